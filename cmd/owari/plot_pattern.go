package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotPatternCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "pattern PATTERN",
		Short:             "draw its cups and pebbles, with holes, extras and strays",
		Example:           cli.Examples("plot pattern 3 4 2 1", "plot pattern random:300:1", "plot pattern opening -o board.svg", "plot pattern 5 3 3 1 --quiz"),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in, out := patternFlags(c), chartFlags(c, "pattern")
	quiz := pictureQuizFlag(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		p, err := in.pattern(arguments)
		if err != nil {
			return err
		}
		still := plots.Still{Pattern: p, Quiz: *quiz}
		labels := figure.LabelOr(out.xLabel.Value, "") + figure.LabelOr(out.yLabel.Value, "")
		if !still.HasAxes() && labels != "" {
			return errors.New("this pattern is drawn as cups, which have no axes to label: leave out --x-label and --y-label")
		}
		return out.write(still.Draw)
	}
	return cmd
}
