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
		Setup:    censusChart("basins", 36, plots.Basins),
	}
}
