package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func startsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "starts N",
		Short: "list every start of N pebbles",
		Long: "They come greatest first, as they are made; on the line there are 2^(N-1).\n" +
			"As CSV they can go straight into orbit --file -.\n" +
			"Under line:sweep they are the linked patterns: those that are one group.\n" +
			"Under a typed rule they are those of the plain line.",
		Example: cli.Examples("starts 4", "starts 10 --starts sorted", "starts 6 --piles", "starts 6 --board ring:4:relay --format csv"),
	}
	c := cli.NewCall(console, cmd)
	board, which := boardFlag(c), startsAndPilesFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
		if err := cmp.Or(err, which.check(board.Value)); err != nil {
			return err
		}
		list := automaton.Starts
		if which.areSorted() {
			list = automaton.SortedStarts
		}
		starts, err := list(board.Value, n)
		if err != nil {
			return err
		}
		type row = automaton.Pattern
		return cli.WriteTable(c, table.Layout[row]{Piles: *which.piles, Columns: []table.Column[row]{
			table.CupsColumn("pattern", func(p row) row { return p }),
			table.BoardColumn(row.Board),
		}}, starts)
	}
	return cmd
}
