package main

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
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

func gameReplayCommand() cli.Command {
	return cli.Command{
		Name: "game replay", Arguments: "[POSITION]", Summary: "show a game move by move",
		Details:  "The result is South's pebbles, then North's, after each has taken its own row.\n" + positionHelp,
		Examples: []string{"game replay --moves FfBe", "game replay 0-0-0-2-1-0-0-0-0-0-0-1-22-22-S --moves DfEaF --play-out"},
		Setup: func(c *cli.Call) cli.Action {
			in := gameFlags(c)
			c.WritesTable()
			return func(arguments []string) error {
				if !in.moves.Given {
					return c.Missing("--moves")
				}
				whole, err := in.game(arguments, game.Opening())
				if err != nil {
					return err
				}
				return cli.WriteTable(c, table.Layout[ply]{Columns: []table.Column[ply]{
					table.IntColumn("ply", func(p ply) int { return p.number }),
					table.TextColumn("move", func(p ply) string { return p.Cup.String() }),
					table.IntColumn("captured", func(p ply) int { return p.Captured }),
					table.TextColumn("position", func(p ply) string { return p.after.Position().String() }),
					table.TextColumn("end", func(p ply) string { return p.after.End().String() }),
					table.TextColumn("result", ply.result),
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

func gameTempoCommand() cli.Command {
	return cli.Command{
		Name: "game tempo", Arguments: "ROW", Summary: "slow motion: a row's longest run of quiet moves",
		Details: "A quiet move passes no pebble to the opponent. The best run stands beside what\n" +
			"always playing the smallest cup gives, as Bennett advised, and the largest.",
		Examples: []string{"game tempo 3 2 1 0 0 0", "game tempo 0 0 1 2 0 0 --format csv"},
		Setup: func(c *cli.Call) cli.Action {
			c.WritesTable()
			return func(arguments []string) error {
				if len(arguments) == 0 {
					return c.Missing("cups A to F")
				}
				cups, err := game.ParseRow(strings.Join(arguments, " "))
				if err != nil {
					return err
				}
				type row = game.Strategy
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.TextColumn("strategy", row.String),
					table.IntColumn("moves", func(s row) int { return len(cups.QuietRun(s)) }),
					table.TextColumn("line", func(s row) string { return cups.QuietRun(s).String() }),
				}}, slices.Values([]row{game.Best, game.Smallest, game.Largest}))
			}
		},
	}
}

func gameDeterminedCommand() cli.Command {
	return cli.Command{
		Name: "game determined", Summary: "list the endgames where North captures at every turn",
		Details:  "The pebbles are North's. Give a position to game play, or with its moves to\ngame replay.",
		Examples: []string{"game determined"},
		Setup: func(c *cli.Call) cli.Action {
			c.WritesTable()
			return func([]string) error {
				type row = game.Determined
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.IntColumn("pebbles", func(d row) int { return d.Pebbles }),
					table.TextColumn("position", func(d row) string { return d.Position.String() }),
					table.TextColumn("moves", func(d row) string { return d.Moves.String() }),
				}}, slices.Values(game.DeterminedPositions()))
			}
		},
	}
}
