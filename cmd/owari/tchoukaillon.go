package main

import (
	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/table"
)

func tchoukaillonBoardCommand() command {
	return command{
		name: "tchoukaillon board", arguments: "A..B", summary: "the solitaire's winning board for each count",
		details: "Pit i may be played when it holds exactly i: one pebble falls in each pit below\n" +
			"it, and the last in the store. The pits are listed from pit 1.",
		examples: []string{"tchoukaillon board 1..12", "tchoukaillon board 1000 --format json"},
		setup: func(c *call) action {
			c.writesTable()
			return func(arguments []string) error {
				s, err := c.span(arguments, "", spanLimits{tchoukaillon.MaxPebbles, tchoukaillon.MaxPebbles})
				if err != nil {
					return err
				}
				type row struct {
					pebbles int
					tchoukaillon.Board
				}
				boards := func(yield func(row) bool) {
					for n := s.from; n <= s.to; n++ {
						if b, _ := tchoukaillon.Winning(n); !yield(row{n, b}) { // the span is within its limits
							return
						}
					}
				}
				pebbles := func(r row) int { return r.pebbles }
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					intColumn("pebbles", pebbles), numbersColumn("pits", row.Pits), numbersColumn("moves", row.Moves),
				}}, tracked(c, s, boards, pebbles))
			}
		},
	}
}

func tchoukaillonLeastCommand() command {
	return command{
		name: "tchoukaillon least", arguments: "A..B", summary: "the fewest pebbles that need each pit",
		details:  "In Owari, pit 2 is North's first cup, f. The ratio, pit squared over pebbles,\ntends to pi.",
		examples: []string{"tchoukaillon least 1..10", "tchoukaillon least 1e8"},
		setup: func(c *call) action {
			c.writesTable()
			return func(arguments []string) error {
				s, err := c.span(arguments, "", spanLimits{tchoukaillon.MaxPit, tchoukaillon.MaxPit})
				if err != nil {
					return err
				}
				thresholds, err := tchoukaillon.Least(s.from, s.to)
				if err != nil {
					return err
				}
				type row = tchoukaillon.Threshold
				pit := func(t row) int { return t.Pit }
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					intColumn("pit", pit),
					intColumn("pebbles", func(t row) int64 { return t.Pebbles }),
					intColumn("north_cup", func(t row) int { return t.Pit - 1 }),
					{Name: "ratio", Cell: func(t row) table.Cell { return table.Float(t.Ratio()) }},
				}}, tracked(c, s, thresholds, pit))
			}
		},
	}
}
