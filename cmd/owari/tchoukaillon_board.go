package main

import (
	"github.com/spf13/cobra"

	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func tchoukaillonBoardCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "board A..B",
		Short: "the solitaire's winning board for each count",
		Long: "Pit i may be played when it holds exactly i: one pebble falls in each pit below\n" +
			"it, and the last in the store. The pits are listed from pit 1.",
		Example: cli.Examples("tchoukaillon board 1..12", "tchoukaillon board 1000 --format json"),
	}
	c := cli.NewCall(console, cmd)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		counts, err := c.Range(arguments, "", cli.RangeLimits{Alone: tchoukaillon.MaxPebbles, End: tchoukaillon.MaxPebbles})
		if err != nil {
			return err
		}
		type row struct {
			pebbles int
			tchoukaillon.Board
		}
		progress := c.Progress("boards")
		boards := func(yield func(row, error) bool) {
			for n := counts.From; n <= counts.To; n++ {
				progress(int64(n-counts.From), int64(counts.To-counts.From+1))
				b, err := tchoukaillon.Winning(n)
				if !yield(row{n, b}, err) {
					return
				}
			}
		}
		return cli.WriteFallible(c, table.Layout[row]{Columns: []table.Column[row]{
			table.IntColumn("pebbles", func(r row) int { return r.pebbles }),
			table.NumbersColumn("pits", row.Pits),
			table.NumbersColumn("moves", row.Moves),
		}}, boards)
	}
	return cmd
}
