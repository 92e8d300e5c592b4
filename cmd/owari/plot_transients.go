package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

// quickCensus is a count whose census on the line takes a moment.
const quickCensus = 60

func plotTransientsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "transients [A..B]",
		Short:   "chart the longest transient of each count",
		Long:    "By default it shows 1..60, or without a law what takes seconds.\nIt runs the census. On the line it also draws the formula, which goes on to 1e6.",
		Example: cli.Examples("plot transients", "plot transients 1..45 --starts sorted -o bulgarian.svg", "plot transients 100..2000"),
	}
	c := cli.NewCall(console, cmd)
	chart := censusChartFlags(c, "transients")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		s, err := chart.survey(arguments, quickCensus)
		if err != nil {
			return err
		}
		hasFormula := s.Board == (automaton.Board{}) && !s.Sorted
		if hasFormula && checkMemory(s, s.Memory) != nil {
			return chart.drawFormula(s)
		}
		return chart.draw(s, plots.Transients)
	}
	return cmd
}

// drawFormula charts the formula over a range that the census cannot finish. The census runs only for the quick counts.
func (c censusChart) drawFormula(s automaton.Survey) error {
	if s.To > plots.MaxRange {
		return fmt.Errorf("%d pebbles are past the limit of %d (1e6): ask for fewer", s.To, plots.MaxRange)
	}
	quick := s
	quick.To = min(quickCensus, s.To)
	var censuses []automaton.Census
	if quick.From <= quick.To && checkMemory(quick, quick.Memory) == nil {
		var err error
		censuses, err = collect(c.in.censuses(quick))
		if err != nil {
			return err
		}
	}
	c.in.Note(fmt.Sprintf("the census of %d pebbles is out of reach, so from %d on the chart has the formula alone", s.To, s.From+len(censuses)))
	return c.out.write(func(w io.Writer, page figure.Page) error {
		return plots.TransientFormula(w, page, s.From, s.To, censuses)
	})
}
