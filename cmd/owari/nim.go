package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/render"
)

// nimFlags declares --misere, and returns the reader of the piles and the convention.
func nimFlags(c *cli.Call, fallback string) func(arguments []string) (nim.Position, nim.Convention, error) {
	misere := c.Flags.Bool("misere", false, "the last counter loses")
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
			err = c.Missing("piles")
		}
		return p, convention, err
	}
}

func nimPlayCommand() cli.Command {
	return cli.Command{
		Name: "nim play", Arguments: "[PILES]", Summary: "play Nim, against a perfect computer or a friend",
		Details:  "Take any number from one pile; by default there are 3 5 7. Quitting prints them.",
		Examples: []string{"nim play", "nim play 1 3 5 7 --misere --first you", "nim play --opponent friend"},
		Setup: func(c *cli.Call) cli.Action {
			read, who, display := nimFlags(c, "3 5 7"), playerFlags(c, randomStarter), displayFlags(c, false)
			return func(arguments []string) error {
				piles, convention, err := read(arguments)
				if err != nil {
					return err
				}
				if piles.IsOver() {
					return errors.New("there are no counters to play with: type piles such as 3 5 7")
				}
				last, err := render.Nim(c.Ctx, render.NimMatch{
					Display: display(), Piles: piles, Convention: convention,
					Friend: who.opponent.Value == friend, Seed: uint64(who.seed.Value), YouStart: who.toss(),
				})
				return leaveScreen(c, err, "owari nim solve", last.String())
			}
		},
	}
}

func nimSolveCommand() cli.Command {
	return cli.Command{
		Name: "nim solve", Arguments: "PILES", Summary: "say who wins, how, and why",
		Details:  "As CSV or JSON there is a row for each winning move.",
		Examples: []string{"nim solve 3 5 7", "nim solve 2 1 1 --misere"},
		Setup: func(c *cli.Call) cli.Action {
			read := nimFlags(c, "")
			c.WritesTable()
			return func(arguments []string) error {
				p, convention, err := read(arguments)
				if err != nil {
					return err
				}
				e := nimExplanation{p, convention}
				return cli.WriteTable(c, table.Layout[nim.Move]{
					Columns: []table.Column[nim.Move]{
						table.IntColumn("pile", func(m nim.Move) int { return m.Pile + 1 }),
						table.IntColumn("take", func(m nim.Move) int64 { return m.Take }),
						table.NumbersColumn("leaves", func(m nim.Move) []int64 { return e.after(m).Piles() }),
					},
					Head: e.head, Prose: e.move, Foot: e.warning,
				}, slices.Values(p.WinningMoves(convention)))
			}
		},
	}
}

func nimSafeCommand() cli.Command {
	return cli.Command{
		Name: "nim safe", Arguments: "PILES", Summary: "list the safe positions within reach",
		Details:  "A position is safe to leave when the player who must move from it loses.",
		Examples: []string{"nim safe 3 5 7", "nim safe 3 5 7 --misere"},
		Setup: func(c *cli.Call) cli.Action {
			read := nimFlags(c, "")
			c.WritesTable()
			return func(arguments []string) error {
				p, convention, err := read(arguments)
				if err != nil {
					return err
				}
				return cli.WriteTable(c, table.Layout[nim.Position]{
					Columns: []table.Column[nim.Position]{table.NumbersColumn("position", nim.Position.Piles)},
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
