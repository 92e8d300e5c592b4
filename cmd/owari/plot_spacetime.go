package main

import (
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotSpacetimeCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "spacetime PATTERN",
		Short: "draw its orbit: cups across, time down",
		Example: cli.Examples(
			"plot spacetime 3 4 2 1", "plot spacetime 1000 -o heap.pdf", "plot spacetime opening --from 20 --steps 40",
			"plot spacetime 256 @line:sweep", "plot spacetime box-collision",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in, out := patternFlags(c), chartFlags(c, "spacetime")
	part, quiz := stepFlags(c), pictureQuizFlag(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		p, err := in.pattern(arguments)
		if err != nil {
			return err
		}
		run := part.of(p)
		run.Quiz = *quiz
		return out.write(func(w io.Writer, page figure.Page) error {
			return withRemedy(plots.Spacetime(c.Context(), w, page, run))
		})
	}
	return cmd
}
