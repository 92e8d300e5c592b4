package main

import (
	"io"

	"example.org/owari/automaton"
	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotTransientsCommand() cli.Command {
	return cli.Command{
		Name: "plot transients", Arguments: "[A..B]", Summary: "chart the longest transient of each count",
		Details:  "By default it shows 1..60. It runs the census.",
		Examples: []string{"plot transients", "plot transients 1..45 --starts sorted -o bulgarian.svg"},
		Setup:    censusChart("transients", "1..60", plots.Transients),
	}
}

func plotBasinsCommand() cli.Command {
	return cli.Command{
		Name: "plot basins", Arguments: "[A..B]", Summary: "chart each cycle's share of the starts",
		Details:  "By default it shows 1..36. It runs the census.",
		Examples: []string{"plot basins", "plot basins 1..48 --board ring:12:skip -o basins.pdf"},
		Setup:    censusChart("basins", "1..36", plots.Basins),
	}
}

func censusChart(kind, defaultSpan string, chart func(io.Writer, plots.Page, []automaton.Census) error) func(*cli.Call) cli.Action {
	return func(c *cli.Call) cli.Action {
		in, out := surveyFlags(c), chartFlags(c, kind)
		return func(arguments []string) error {
			_, censuses, err := in.run(arguments, defaultSpan)
			if err != nil {
				return err
			}
			if err := out.check(); err != nil {
				return err
			}
			var all []automaton.Census
			for census, err := range censuses {
				if err != nil {
					return err
				}
				all = append(all, census)
			}
			return out.write(func(w io.Writer, page plots.Page) error { return chart(w, page, all) })
		}
	}
}

func plotSpacetimeCommand() cli.Command {
	return cli.Command{
		Name: "plot spacetime", Arguments: "PATTERN", Summary: "draw its orbit: cups across, time down",
		Examples: []string{"plot spacetime 3 4 2 1", "plot spacetime 1000 -o heap.pdf", "plot spacetime opening --from 20 --steps 40"},
		Words:    patternNames(),
		Setup: func(c *cli.Call) cli.Action {
			in, out := patternFlags(c), chartFlags(c, "spacetime")
			from, steps := stepFlags(c)
			return func(arguments []string) error {
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page plots.Page) error {
					return plots.Spacetime(c.Ctx, w, page, plots.Run{Start: p, From: from.Value, Steps: steps.Value})
				})
			}
		},
	}
}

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
				return out.write(func(w io.Writer, page plots.Page) error { return plots.Pi(c.Ctx, w, page, last) })
			}
		},
	}
}
