package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotSpreadCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "spread N",
		Short: "chart how many starts take how long",
		Long: "It is exact while that takes seconds: to 25 pebbles on the line. Beyond that,\n" +
			"or with --samples, it draws random starts. Sorted starts are always all counted.",
		Example: cli.Examples("plot spread 20", "plot spread 1000 --samples 2000 --seed 7", "plot spread 12 --board ring:8:relay"),
	}
	c := cli.NewCall(console, cmd)
	chart := censusChartFlags(c, "spread")
	samples := c.CountFlag("samples", "the random starts to draw (default: up to 10000)", 0, 1, automaton.MaxStep)
	seed := seedFlag(c, "makes the random starts repeatable")
	maxSteps := c.CountFlag("max-steps", "without a law, give up on a sample after N (default 1e6)", 1e6, 1, automaton.MaxStep)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
		if err := cmp.Or(err, chart.out.check()); err != nil {
			return err
		}
		var d automaton.Distribution
		switch s := chart.in.survey(chart.board.Value, cli.Range{From: n, To: n}); {
		case s.Sorted && samples.Given:
			return errors.New("sorted starts are counted, not sampled: leave out --samples or --starts")
		case s.Sorted || !samples.Given && visitsInSeconds(s):
			d, err = exactSpread(chart.in, s)
		default:
			sample := automaton.Sample{Board: s.Board, Pebbles: n, Starts: samples.Value, Seed: uint64(seed.Value), MaxSteps: maxSteps.Value}
			d, err = sampledSpread(c, sample)
		}
		if err != nil {
			return err
		}
		return chart.out.write(func(w io.Writer, page figure.Page) error { return plots.Spread(w, page, d) })
	}
	return cmd
}

func exactSpread(in surveyInput, s automaton.Survey) (automaton.Distribution, error) {
	all, err := collect(in.distributions(s, automaton.ByTransient))
	if err != nil {
		return automaton.Distribution{}, err
	}
	return all[0], nil
}

func sampledSpread(c *cli.Call, s automaton.Sample) (automaton.Distribution, error) {
	d, err := s.Transients(c.Context(), c.Progress("sampling"))
	switch {
	case err != nil:
		return d, err
	case d.Unknown == d.Samples:
		return d, fmt.Errorf("no start came to rest or repeated within %d sowings: raise --max-steps", s.MaxSteps)
	}
	c.Note(fmt.Sprintf("it is drawn from random starts: --samples %d --seed %d gives the same again", d.Samples, d.Seed))
	return d, nil
}
