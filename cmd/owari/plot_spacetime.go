package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotSpacetimeCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "spacetime PATTERN",
		Short: "draw its orbit: cups across, time down",
		Long: "With --tracks the picture turns with the necklace, so that holes and strays run\n" +
			"along straight lines. By default it then begins where those can be told apart,\n" +
			"and ends a little after the cycle begins.\n" +
			"Under a typed rule the view moves with the pattern, so that tracks are steep.",
		Example: cli.Examples(
			"plot spacetime 3 4 2 1", "plot spacetime 1000 -o heap.pdf", "plot spacetime opening --from 20 --steps 40",
			"plot spacetime 256 @line:sweep", "plot spacetime box-collision", "plot spacetime random:1000:5 --tracks",
			"plot spacetime random:300:1 @line:S1+/T3",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in, out := patternFlags(c), chartFlags(c, "spacetime")
	part, quiz := stepFlags(c), pictureQuizFlag(c)
	tracks := c.Switch("tracks", "the tracks of holes, extras and strays; on the plain line")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		r, err := in.reading(arguments)
		if err != nil {
			return err
		}
		keepMemoryWithin(memoryForOnePattern)
		in.remark(r)
		run := part.of(r.Pattern)
		run.Name, run.Quiz = r.NameOfCups(strings.Join(arguments, " ")), *quiz
		chart := plots.Spacetime
		if *tracks {
			chart = plots.Tracks
		}
		if *tracks && !part.from.Given {
			const afterTheSwarm = -1
			run.From = afterTheSwarm
		}
		return out.write(func(w io.Writer, page figure.Page) error {
			return withRemedy(chart(c.Context(), w, page, run))
		})
	}
	return cmd
}
