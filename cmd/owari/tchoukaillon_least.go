package main

import (
	"github.com/spf13/cobra"

	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func tchoukaillonLeastCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "least A..B",
		Short:   "the fewest pebbles that need each pit",
		Long:    "In Owari, pit 2 is North's last cup, f, and north_cup counts back from there.\nThe ratio, pit squared over pebbles, tends to pi.",
		Example: cli.Examples("tchoukaillon least 1..10", "tchoukaillon least 1e8"),
	}
	c := cli.NewCall(console, cmd)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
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
		}}, cli.WithProgress(c, pits, thresholds, pit))
	}
	return cmd
}
