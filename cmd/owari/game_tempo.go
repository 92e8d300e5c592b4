package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func gameTempoCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tempo ROW",
		Short: "slow motion: a row's longest run of quiet moves",
		Long: "A quiet move passes no pebble to the opponent. The best run stands beside what\n" +
			"always playing the smallest cup gives, as Bennett advised, and the largest.",
		Example: cli.Examples("game tempo 3 2 1 0 0 0", "game tempo 0 0 1 2 0 0 --format csv"),
	}
	c := cli.NewCall(console, cmd)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		if len(arguments) == 0 {
			return c.Missing("cups A to F")
		}
		cups, err := game.ParseRow(strings.Join(arguments, " "))
		if err != nil {
			return err
		}
		type row = game.Strategy
		return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
			table.TextColumn("strategy", row.String),
			table.IntColumn("moves", func(s row) int { return len(cups.QuietRun(s)) }),
			table.TextColumn("line", func(s row) string { return cups.QuietRun(s).String() }),
		}}, slices.Values([]row{game.Best, game.Smallest, game.Largest}))
	}
	return cmd
}
