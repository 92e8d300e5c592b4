package main

import (
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotTransientsCommand() cli.Command {
	return cli.Command{
		Name: "plot transients", Arguments: "[A..B]", Summary: "chart the longest transient of each count",
		Details:  "By default it shows 1..60, or without a law what takes seconds.\nIt runs the census.",
		Examples: []string{"plot transients", "plot transients 1..45 --starts sorted -o bulgarian.svg"},
		Setup:    censusChart("transients", 60, plots.Transients),
	}
}
