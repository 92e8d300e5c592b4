package main

import (
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func lifePatternsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "patterns",
		Short:   "list the patterns of Life, and their cousins",
		Long:    "dx and dy are how far a pattern moves in a period, rightwards and downwards.",
		Example: cli.Examples("life patterns"),
		Args:    cli.NoArguments,
	}
	c := cli.NewCall(console, cmd)
	c.WritesTable()
	cmd.RunE = func(*cobra.Command, []string) error {
		type row struct {
			life.Named
			life.Orbit
		}
		var rows []row
		for _, n := range life.NamedPatterns() {
			orbit, err := n.Grid.Orbit(c.Context())
			if err != nil {
				return err
			}
			rows = append(rows, row{n, orbit})
		}
		return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
			table.TextColumn("name", func(r row) string { return r.Name }),
			table.IntColumn("period", func(r row) int64 { return r.Period }),
			table.IntColumn("dx", func(r row) int64 { return r.Shift.X }),
			table.IntColumn("dy", func(r row) int64 { return r.Shift.Y }),
			table.CupsColumn("cousin", func(r row) automaton.Pattern { return r.Cousin }),
		}}, slices.Values(rows))
	}
	return cmd
}
