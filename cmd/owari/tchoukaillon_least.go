package main

import (
	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func tchoukaillonLeastCommand() cli.Command {
	return cli.Command{
		Name: "tchoukaillon least", Arguments: "A..B", Summary: "the fewest pebbles that need each pit",
		Details:  "In Owari, pit 2 is North's last cup, f, and north_cup counts back from there.\nThe ratio, pit squared over pebbles, tends to pi.",
		Examples: []string{"tchoukaillon least 1..10", "tchoukaillon least 1e8"},
		Setup: func(c *cli.Call) cli.Action {
			c.WritesTable()
			return func(arguments []string) error {
				pits, err := c.Range(arguments, "", cli.RangeLimits{Alone: tchoukaillon.MaxPit, End: tchoukaillon.MaxPit})
				if err != nil {
					return err
				}
				thresholds, err := tchoukaillon.Least(pits.From, pits.To)
				if err != nil {
					return err
				}
				type row = tchoukaillon.Threshold
				pit := func(t row) int { return t.Pit }
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.IntColumn("pit", pit),
					table.IntColumn("pebbles", func(t row) int64 { return t.Pebbles }),
					table.IntColumn("north_cup", func(t row) int { return t.Pit - 1 }),
					{Name: "ratio", Cell: func(t row) table.Cell { return table.Float(t.Ratio()) }},
				}}, cli.Tracked(c, pits, thresholds, pit))
			}
		},
	}
}
