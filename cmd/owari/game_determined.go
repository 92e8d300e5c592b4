package main

import (
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func gameDeterminedCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "determined",
		Short:   "list the endgames where North captures at every turn",
		Long:    "The pebbles are North's. Give a position to game play, or with its moves to\ngame replay.",
		Example: cli.Examples("game determined"),
		Args:    cli.NoArguments,
	}
	c := cli.NewCall(console, cmd)
	c.WritesTable()
	cmd.RunE = func(*cobra.Command, []string) error {
		type row = game.Determined
		return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
			table.IntColumn("pebbles", func(d row) int { return d.Pebbles }),
			table.TextColumn("position", func(d row) string { return d.Position.String() }),
			table.TextColumn("moves", func(d row) string { return d.Moves.String() }),
		}}, slices.Values(game.DeterminedPositions()))
	}
	return cmd
}
