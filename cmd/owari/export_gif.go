package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/film"
)

func exportGIFCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gif PATTERN",
		Short: "animate its sowing, for slides and web pages",
		Long: "It shows the transient and then the cycle; a pattern on its cycle loops without\n" +
			fmt.Sprintf("a jump. A long run is cut at %d frames. Under the sweep rule and box-ball,\n", film.MaxFrames) +
			"a long run, or a --speed of 25 or more, goes pass by pass.",
		Example: cli.Examples(
			"export gif 3 4 2 1", "export gif 4 2 2 -o two-step.gif", "export gif opening --steps 5",
			"export gif 4 3 1 --quiz --pixels 1280 --speed 2",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternFlags(c)
	name := outputFlag(c, "FILE", "the file to write (default owari.gif)", "owari.gif")
	part := stepFlags(c)
	pixels := c.CountFlag("pixels", "its width (default 720, or 480 for a small ring)", 0, film.MinPixels, film.MaxPixels)
	speed := c.NumberFlag(cli.Flag{Name: "speed", Kind: "N", Usage: "pebbles a second (default 4.5)"}, film.MinSpeed, film.MaxSpeed)
	quiz := pictureQuizFlag(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		if hasOtherEnding(name.Value, ".gif") {
			return fmt.Errorf("%q is no name for an animation: end it in .gif", name.Value)
		}
		p, err := in.pattern(arguments)
		if err != nil {
			return err
		}
		f := film.Film{Run: part.of(p), Pixels: int(pixels.Value), Speed: speed.Value}
		f.Quiz = *quiz
		var made film.Animation
		file, err := draw(c, name, func(w io.Writer) (err error) {
			made, err = f.GIF(c.Context(), w)
			return withRemedy(err)
		})
		if err != nil {
			return err
		}
		if made.Cut {
			c.Note(cutNote(made, p.Board().StepName()))
		}
		return save(c, file)
	}
	return cmd
}

func cutNote(made film.Animation, step string) string {
	cut := fmt.Sprintf("cut at the limit of %d frames", made.Frames)
	if made.Steps == 0 {
		return cut + ", within the first " + step + ", as each pebble takes one: begin later with --from, or use fewer pebbles"
	}
	return cut + ", after " + words.Count(made.Steps, "whole "+step) + ": choose a part with --from and --steps"
}
