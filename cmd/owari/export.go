package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/local"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
)

func exportGIFCommand() command {
	return command{
		name: "export gif", arguments: "PATTERN", summary: "animate its sowing, for slides and web pages",
		details: "It shows the transient and then the cycle; a pattern on its cycle loops without\n" +
			fmt.Sprintf("a jump. A long run is cut at %d frames.", plots.MaxFrames),
		examples: []string{"export gif 3 4 2 1", "export gif 4 2 2 -o two-step.gif", "export gif opening --steps 5"},
		words:    patternNames(),
		setup: func(c *call) action {
			in, name := c.patternFlags(), c.textFlag(flagName{"output", "o", "FILE"}, "the file to write (default owari.gif)", "owari.gif")
			from, steps := c.stepFlags()
			return func(arguments []string) error {
				if ending := filepath.Ext(name.value); ending != "" && !strings.EqualFold(ending, ".gif") {
					return fmt.Errorf("%q is no name for an animation: end it in .gif", name.value)
				}
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				var made plots.Animation
				f, err := c.draw(name.value, func(w io.Writer) (err error) {
					made, err = plots.GIF(c.ctx, w, plots.Run{Start: p, From: from.value, Steps: steps.value})
					return err
				})
				if err != nil {
					return err
				}
				if made.Cut {
					c.note(fmt.Sprintf("cut at the limit of %d frames, after %s: choose a part with --from and --steps",
						made.Frames, plural(made.Steps, "whole sowing")))
				}
				return c.save(f)
			}
		},
	}
}

func exportDotCommand() command {
	return command{
		name: "export dot", arguments: "N", summary: "print the state graph of N pebbles, for Graphviz",
		details:  "There may be up to 2^20 starts: 21 pebbles on the line.",
		examples: []string{"export dot 5", "export dot 6 --board ring:4"},
		setup: func(c *call) action {
			board := c.boardFlag()
			return func(arguments []string) error {
				n, err := c.count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
				if err != nil {
					return err
				}
				return plots.Dot(c.ctx, c.console, board.value, n)
			}
		},
	}
}

func exportGollyCommand() command {
	return command{
		name: "export golly", arguments: "PATTERN", summary: "write it and a rule table, for Golly",
		details: "It writes Owari.rule and pattern.rle. The pattern must be on the line, and no\n" +
			fmt.Sprintf("cup may ever hold more than %d pebbles.", local.MaxCup),
		examples: []string{"export golly 3 4 2 1 -o golly"},
		words:    patternNames(),
		setup: func(c *call) action {
			in, folder := c.patternFlags(), c.textFlag(flagName{"output", "o", "DIR"}, "the folder to make or reuse", "")
			return func(arguments []string) error {
				if !folder.given {
					return c.missing("a folder")
				}
				r, err := in.reading(arguments)
				if err != nil {
					return err
				}
				cells, err := local.Encode(c.ctx, r.Pattern)
				if err != nil {
					return err
				}
				in.remark(r)
				if err := os.MkdirAll(folder.value, 0o777); err != nil {
					return outputError(err)
				}
				return c.save(
					safefile.File{Name: filepath.Join(folder.value, local.RuleName+".rule"), Data: []byte(local.GollyRule())},
					safefile.File{Name: filepath.Join(folder.value, "pattern.rle"), Data: []byte(local.GollyRLE(cells))})
			}
		},
	}
}
