package main

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func lifePatternsCommand() cli.Command {
	return cli.Command{
		Name: "life patterns", Summary: "list the patterns of Life, and their cousins",
		Details:  "dx and dy are how far a pattern moves in a period, rightwards and downwards.",
		Examples: []string{"life patterns"},
		Setup: func(c *cli.Call) cli.Action {
			c.WritesTable()
			return func([]string) error {
				type row struct {
					life.Named
					life.Orbit
				}
				var rows []row
				for _, n := range life.NamedPatterns() {
					orbit, err := n.Grid.Orbit(c.Ctx)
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
		},
	}
}
