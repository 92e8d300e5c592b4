package main

import (
	"slices"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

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
