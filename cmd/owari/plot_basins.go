package main

import (
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotBasinsCommand() cli.Command {
	return cli.Command{
		Name: "plot basins", Arguments: "[A..B]", Summary: "chart each cycle's share of the starts",
		Details:  "By default it shows 1..36, or without a law what takes seconds.\nIt runs the census.",
		Examples: []string{"plot basins", "plot basins 1..48 --board ring:12:skip -o basins.pdf"},
		Setup: func(c *cli.Call) cli.Action {
			chart := censusChartFlags(c, "basins")
			return func(arguments []string) error {
				s, err := chart.survey(arguments, 36)
				if err != nil {
					return err
				}
				return chart.draw(s, plots.Basins)
			}
		},
	}
}
