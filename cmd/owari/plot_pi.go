package main

import (
	"io"

	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotPiCommand() cli.Command {
	return cli.Command{
		Name: "plot pi", Arguments: "[N]", Summary: "chart Tchoukaillon closing in on pi",
		Details:  "It shows pit squared over pebbles up to pit N, by default 1000.",
		Examples: []string{"plot pi", "plot pi 1e6 -o pi.pdf"},
		Setup: func(c *cli.Call) cli.Action {
			out := chartFlags(c, "pi")
			return func(arguments []string) error {
				last, err := c.Count(arguments, "", "1000", tchoukaillon.MaxPit)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page figure.Page) error { return plots.Pi(c.Ctx, w, page, last) })
			}
		},
	}
}
