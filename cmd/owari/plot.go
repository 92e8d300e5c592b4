package main

import (
	"io"

	"example.org/owari/automaton"
	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/plots"
)

func plotTransientsCommand() command {
	return command{
		name: "plot transients", arguments: "[A..B]", summary: "chart the longest transient of each count",
		details:  "By default it shows 1..60. It runs the census.",
		examples: []string{"plot transients", "plot transients 1..45 --starts sorted -o bulgarian.svg"},
		setup:    censusChart("transients", "1..60", plots.Transients),
	}
}

func plotBasinsCommand() command {
	return command{
		name: "plot basins", arguments: "[A..B]", summary: "chart each cycle's share of the starts",
		details:  "By default it shows 1..36. It runs the census.",
		examples: []string{"plot basins", "plot basins 1..48 --board ring:12:skip -o basins.pdf"},
		setup:    censusChart("basins", "1..36", plots.Basins),
	}
}

func censusChart(kind, defaultSpan string, chart func(io.Writer, plots.Page, []automaton.Census) error) func(*call) action {
	return func(c *call) action {
		in, out := c.surveyFlags(), c.chartFlags(kind)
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

func plotSpacetimeCommand() command {
	return command{
		name: "plot spacetime", arguments: "PATTERN", summary: "draw its orbit: cups across, time down",
		examples: []string{"plot spacetime 3 4 2 1", "plot spacetime 1000 -o heap.pdf", "plot spacetime opening --from 20 --steps 40"},
		words:    patternNames(),
		setup: func(c *call) action {
			in, out := c.patternFlags(), c.chartFlags("spacetime")
			from, steps := c.stepFlags()
			return func(arguments []string) error {
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page plots.Page) error {
					return plots.Spacetime(c.ctx, w, page, plots.Run{Start: p, From: from.value, Steps: steps.value})
				})
			}
		},
	}
}

func plotGraphCommand() command {
	return command{
		name: "plot graph", arguments: "N", summary: "draw the basins of attraction of N pebbles",
		details:  "There may be up to 512 starts: 10 pebbles on the line.",
		examples: []string{"plot graph 8", "plot graph 6 --board ring:4 -o graph.svg"},
		setup: func(c *call) action {
			board, out := c.boardFlag(), c.chartFlags("graph")
			return func(arguments []string) error {
				n, err := c.count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page plots.Page) error { return plots.Graph(w, page, board.value, n) })
			}
		},
	}
}

func plotPiCommand() command {
	return command{
		name: "plot pi", arguments: "[N]", summary: "chart Tchoukaillon closing in on pi",
		details:  "It shows pit squared over pebbles up to pit N, by default 1000.",
		examples: []string{"plot pi", "plot pi 1e6 -o pi.pdf"},
		setup: func(c *call) action {
			out := c.chartFlags("pi")
			return func(arguments []string) error {
				last, err := c.count(arguments, "", "1000", tchoukaillon.MaxPit)
				if err != nil {
					return err
				}
				return out.write(func(w io.Writer, page plots.Page) error { return plots.Pi(c.ctx, w, page, last) })
			}
		},
	}
}
