package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/render"
)

// nimFlags declares --misere, and returns the reader of the piles and the convention.
func (c *call) nimFlags(fallback string) func(arguments []string) (nim.Position, nim.Convention, error) {
	misere := c.flags.Bool("misere", false, "the last counter loses")
	return func(arguments []string) (p nim.Position, convention nim.Convention, err error) {
		if *misere {
			convention = nim.Misere
		}
		switch {
		case len(arguments) > 0:
			p, err = nim.Parse(strings.Join(arguments, " "))
		case fallback != "":
			p, err = nim.Parse(fallback)
		default:
			err = c.missing("piles")
		}
		return p, convention, err
	}
}

func nimPlayCommand() command {
	return command{
		name: "nim play", arguments: "[PILES]", summary: "play Nim, against a perfect computer or a friend",
		details:  "Take any number from one pile; by default there are 3 5 7. Quitting prints them.",
		examples: []string{"nim play", "nim play 1 3 5 7 --misere --first you", "nim play --opponent friend"},
		setup: func(c *call) action {
			read, who, display := c.nimFlags("3 5 7"), c.playerFlags(randomStarter), c.displayFlags(false)
			return func(arguments []string) error {
				piles, convention, err := read(arguments)
				if err != nil {
					return err
				}
				if piles.IsOver() {
					return errors.New("there are no counters to play with: type piles such as 3 5 7")
				}
				last, err := render.Nim(c.ctx, render.NimMatch{
					Display: display(), Piles: piles, Convention: convention,
					Friend: who.opponent.value == friend, Seed: uint64(who.seed.value), YouStart: who.toss(),
				})
				return c.leaveScreen(err, "owari nim solve", last.String())
			}
		},
	}
}

func nimSolveCommand() command {
	return command{
		name: "nim solve", arguments: "PILES", summary: "say who wins, how, and why",
		details:  "As CSV or JSON there is a row for each winning move.",
		examples: []string{"nim solve 3 5 7", "nim solve 2 1 1 --misere"},
		setup: func(c *call) action {
			read := c.nimFlags("")
			c.writesTable()
			return func(arguments []string) error {
				p, convention, err := read(arguments)
				if err != nil {
					return err
				}
				e := nimExplanation{p, convention}
				return writeTable(c, table.Layout[nim.Move]{
					Columns: []table.Column[nim.Move]{
						intColumn("pile", func(m nim.Move) int { return m.Pile + 1 }),
						intColumn("take", func(m nim.Move) int64 { return m.Take }),
						numbersColumn("leaves", func(m nim.Move) []int64 { return e.after(m).Piles() }),
					},
					Head: e.head, Prose: e.move, Foot: e.warning,
				}, slices.Values(p.WinningMoves(convention)))
			}
		},
	}
}

func nimSafeCommand() command {
	return command{
		name: "nim safe", arguments: "PILES", summary: "list the safe positions within reach",
		details:  "A position is safe to leave when the player who must move from it loses.",
		examples: []string{"nim safe 3 5 7", "nim safe 3 5 7 --misere"},
		setup: func(c *call) action {
			read := c.nimFlags("")
			c.writesTable()
			return func(arguments []string) error {
				p, convention, err := read(arguments)
				if err != nil {
					return err
				}
				return writeTable(c, table.Layout[nim.Position]{
					Columns: []table.Column[nim.Position]{numbersColumn("position", nim.Position.Piles)},
					Head: func() string {
						return fmt.Sprintf("Leave one of these to win, when %s:\n", convention.Describe())
					},
					Prose: func(safe nim.Position) string {
						if !safe.IsSafe(nim.Normal) {
							return safe.String() + "   (misere only)\n"
						}
						return safe.String() + "\n"
					},
					Foot: func() string { return safeOnlyInNormalPlay(p, convention) },
				}, p.Safe(convention))
			}
		},
	}
}
