package main

import (
	"fmt"
	"io"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/stategraph"
)

func plotGraphCommand() cli.Command {
	return cli.Command{
		Name: "plot graph", Arguments: "N", Summary: "draw the basins of attraction of N pebbles",
		Details: "There may be up to 2^14 starts: 15 pebbles on the line.",
		Examples: []string{
			"plot graph 8", "plot graph 10 --piles", "plot graph 6 --board ring:4 -o graph.svg", "plot graph 8 --basin 4 2 2", "plot graph 21 --starts sorted",
		},
		Setup: func(c *cli.Call) cli.Action {
			in, out := statesFlags(c), chartFlags(c, "graph")
			return func(arguments []string) error {
				states, err := in.states(arguments)
				if err != nil {
					return err
				}
				var drawn stategraph.Picture
				err = out.write(func(w io.Writer, page figure.Page) (err error) {
					drawn, err = states.Draw(c.Ctx, w, page)
					return err
				})
				if err == nil && drawn.Unlabelled > 0 {
					c.Note(fmt.Sprintf("%d of the %d starts have no room for a label: try a larger --width, or one --basin", drawn.Unlabelled, drawn.Starts))
				}
				return err
			}
		},
	}
}
