package main

import (
	"io"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotSpacetimeCommand() cli.Command {
	return cli.Command{
		Name: "plot spacetime", Arguments: "PATTERN", Summary: "draw its orbit: cups across, time down",
		Examples: []string{
			"plot spacetime 3 4 2 1", "plot spacetime 1000 -o heap.pdf", "plot spacetime opening --from 20 --steps 40",
			"plot spacetime 256 @line:sweep", "plot spacetime box-collision",
		},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in, out := patternFlags(c), chartFlags(c, "spacetime")
			part, quiz := stepFlags(c), pictureQuizFlag(c)
			return func(arguments []string) error {
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				run := part.of(p)
				run.Quiz = *quiz
				return out.write(func(w io.Writer, page figure.Page) error {
					return withRemedy(plots.Spacetime(c.Ctx, w, page, run))
				})
			}
		},
	}
}
