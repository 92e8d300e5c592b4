package main

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/table"
)

// A ply is a move, and the game after it.
type ply struct {
	number int
	game.Move
	after game.Game
}

func (p ply) result() string {
	if p.after.End() == game.NotOver {
		return ""
	}
	return fmt.Sprintf("%d-%d", p.after.Score(game.South), p.after.Score(game.North))
}

func gameReplayCommand() command {
	return command{
		name: "game replay", arguments: "[POSITION]", summary: "show a game move by move",
		details:  "The result is South's pebbles, then North's, after each has taken its own row.\n" + positionHelp,
		examples: []string{"game replay --moves FfBe", "game replay 0-0-0-2-1-0-0-0-0-0-0-1-22-22-S --moves DfEaF --play-out"},
		setup: func(c *call) action {
			in := c.gameFlags()
			c.writesTable()
			return func(arguments []string) error {
				if !in.moves.given {
					return c.missing("--moves")
				}
				whole, err := in.game(arguments, game.Opening())
				if err != nil {
					return err
				}
				return writeTable(c, table.Layout[ply]{Columns: []table.Column[ply]{
					intColumn("ply", func(p ply) int { return p.number }),
					textColumn("move", func(p ply) string { return p.Cup.String() }),
					intColumn("captured", func(p ply) int { return p.Captured }),
					textColumn("position", func(p ply) string { return p.after.Position().String() }),
					textColumn("end", func(p ply) string { return p.after.End().String() }),
					textColumn("result", ply.result),
				}}, func(yield func(ply) bool) {
					g := game.New(whole.Rules(), whole.Start())
					for i, m := range whole.Played() {
						if g, _, _ = g.Play(m.Cup); !yield(ply{i + 1, m, g}) {
							return
						}
					}
				})
			}
		},
	}
}

func gameTempoCommand() command {
	return command{
		name: "game tempo", arguments: "ROW", summary: "slow motion: a row's longest run of quiet moves",
		details: "A quiet move passes no pebble to the opponent. The best run stands beside what\n" +
			"always playing the smallest cup gives, as Bennett advised, and the largest.",
		examples: []string{"game tempo 3 2 1 0 0 0", "game tempo 0 0 1 2 0 0 --format csv"},
		setup: func(c *call) action {
			c.writesTable()
			return func(arguments []string) error {
				if len(arguments) == 0 {
					return c.missing("cups A to F")
				}
				cups, err := game.ParseRow(strings.Join(arguments, " "))
				if err != nil {
					return err
				}
				type row = game.Strategy
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					textColumn("strategy", row.String),
					intColumn("moves", func(s row) int { return len(cups.QuietRun(s)) }),
					textColumn("line", func(s row) string { return cups.QuietRun(s).String() }),
				}}, slices.Values([]row{game.Best, game.Smallest, game.Largest}))
			}
		},
	}
}

func gameDeterminedCommand() command {
	return command{
		name: "game determined", summary: "list the endgames where North captures at every turn",
		details:  "The pebbles are North's. Give a position to game play, or with its moves to\ngame replay.",
		examples: []string{"game determined"},
		setup: func(c *call) action {
			c.writesTable()
			return func([]string) error {
				type row = game.Determined
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					intColumn("pebbles", func(d row) int { return d.Pebbles }),
					textColumn("position", func(d row) string { return d.Position.String() }),
					textColumn("moves", func(d row) string { return d.Moves.String() }),
				}}, slices.Values(game.DeterminedPositions()))
			}
		},
	}
}
