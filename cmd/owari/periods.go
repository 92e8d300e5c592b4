package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

var lawLimits = spanLimits{alone: automaton.MaxLawPebbles, inRange: plots.MaxRange}

func periodsCommand() command {
	return command{
		name: "periods", arguments: "A..B", summary: "the law: each count's periods, and their cycles",
		details:  "A count can have several periods. One count may be up to 1e9, a range up to 1e6.",
		examples: []string{"periods 1..20", "periods 128", "periods 48 --board ring:12:skip --format json"},
		setup: func(c *call) action {
			board := c.boardFlag()
			c.writesTable()
			return func(arguments []string) error {
				s, err := c.span(arguments, "", lawLimits)
				if err != nil {
					return err
				}
				families, err := automaton.Law(board.value, s.from, s.to)
				if err != nil {
					return err
				}
				type row = automaton.Family
				pebbles := func(f row) int { return f.Pebbles }
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					intColumn("pebbles", pebbles),
					intColumn("period", func(f row) int { return f.Period }),
					digitsColumn("cycles", func(f row) string { return f.Cycles.String() }),
				}}, tracked(c, s, families, pebbles))
			}
		},
	}
}
