package main

import (
	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotBasinsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "basins [A..B]",
		Short:   "chart each cycle's share of the starts",
		Long:    "By default it shows 1..36, or without a law what takes seconds.\nIt runs the census.",
		Example: cli.Examples("plot basins", "plot basins 1..48 --board ring:12:skip -o basins.pdf"),
	}
	c := cli.NewCall(console, cmd)
	chart := censusChartFlags(c, "basins")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		s, err := chart.survey(arguments, 36)
		if err != nil {
			return err
		}
		return chart.draw(s, plots.Basins)
	}
	return cmd
}
