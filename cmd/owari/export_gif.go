package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func exportGIFCommand() cli.Command {
	return cli.Command{
		Name: "export gif", Arguments: "PATTERN", Summary: "animate its sowing, for slides and web pages",
		Details: "It shows the transient and then the cycle; a pattern on its cycle loops without\n" +
			fmt.Sprintf("a jump. A long run is cut at %d frames.", plots.MaxFrames),
		Examples: []string{"export gif 3 4 2 1", "export gif 4 2 2 -o two-step.gif", "export gif opening --steps 5"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			name := outputFlag(c, "FILE", "the file to write (default owari.gif)", "owari.gif")
			part := stepFlags(c)
			return func(arguments []string) error {
				if ending := filepath.Ext(name.Value); ending != "" && !strings.EqualFold(ending, ".gif") {
					return fmt.Errorf("%q is no name for an animation: end it in .gif", name.Value)
				}
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				var made plots.Animation
				f, err := draw(c, name.Value, func(w io.Writer) (err error) {
					made, err = plots.GIF(c.Ctx, w, part.of(p))
					return withRemedy(err)
				})
				if err != nil {
					return err
				}
				if made.Cut {
					c.Note(fmt.Sprintf("cut at the limit of %d frames, after %s: choose a part with --from and --steps",
						made.Frames, cli.Plural(made.Steps, "whole sowing")))
				}
				return save(c, f)
			}
		},
	}
}
