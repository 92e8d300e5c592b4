package main

import (
	"io"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotGraphCommand() cli.Command {
	return cli.Command{
		Name: "plot graph", Arguments: "N", Summary: "draw the basins of attraction of N pebbles",
		Details:  "There may be up to 512 starts: 10 pebbles on the line.",
		Examples: []string{"plot graph 8", "plot graph 6 --board ring:4 -o graph.svg"},
		Setup: func(c *cli.Call) cli.Action {
			board, out := boardFlag(c), chartFlags(c, "graph")
			return func(arguments []string) error {
				n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page plots.Page) error { return plots.Graph(w, page, board.Value, n) })
			}
		},
	}
}
