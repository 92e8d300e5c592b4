package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

var lawLimits = cli.RangeLimits{Alone: automaton.MaxLawPebbles, End: plots.MaxRange}

func periodsCommand() cli.Command {
	return cli.Command{
		Name: "periods", Arguments: "A..B", Summary: "the law: each count's periods, and their cycles",
		Details:  "A count can have several periods. One count may be up to 1e9, a range up to 1e6.",
		Examples: []string{"periods 1..20", "periods 128", "periods 48 --board ring:12:skip --format json"},
		Setup: func(c *cli.Call) cli.Action {
			board := boardFlag(c)
			c.WritesTable()
			return func(arguments []string) error {
				s, err := c.Range(arguments, "", lawLimits)
				if err != nil {
					return err
				}
				families, err := automaton.Law(board.Value, s.From, s.To)
				if err != nil {
					return err
				}
				type row = automaton.Family
				pebbles := func(f row) int { return f.Pebbles }
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.IntColumn("pebbles", pebbles),
					table.IntColumn("period", func(f row) int { return f.Period }),
					table.DigitsColumn("cycles", func(f row) string { return f.Cycles.String() }),
				}}, cli.Tracked(c, s, families, pebbles))
			}
		},
	}
}
