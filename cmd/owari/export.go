package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/local"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
)

func exportGIFCommand() cli.Command {
	return cli.Command{
		Name: "export gif", Arguments: "PATTERN", Summary: "animate its sowing, for slides and web pages",
		Details: "It shows the transient and then the cycle; a pattern on its cycle loops without\n" +
			fmt.Sprintf("a jump. A long run is cut at %d frames.", plots.MaxFrames),
		Examples: []string{"export gif 3 4 2 1", "export gif 4 2 2 -o two-step.gif", "export gif opening --steps 5"},
		Words:    patternNames(),
		Setup: func(c *cli.Call) cli.Action {
			in, name := patternFlags(c), c.TextFlag(cli.FlagName{Long: "output", Short: "o", Kind: "FILE"}, "the file to write (default owari.gif)", "owari.gif")
			from, steps := stepFlags(c)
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
					made, err = plots.GIF(c.Ctx, w, plots.Run{Start: p, From: from.Value, Steps: steps.Value})
					return err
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

func exportDotCommand() cli.Command {
	return cli.Command{
		Name: "export dot", Arguments: "N", Summary: "print the state graph of N pebbles, for Graphviz",
		Details:  "There may be up to 2^20 starts: 21 pebbles on the line.",
		Examples: []string{"export dot 5", "export dot 6 --board ring:4"},
		Setup: func(c *cli.Call) cli.Action {
			board := boardFlag(c)
			return func(arguments []string) error {
				n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
				if err != nil {
					return err
				}
				return plots.Dot(c.Ctx, c.Console, board.Value, n)
			}
		},
	}
}

func exportGollyCommand() cli.Command {
	return cli.Command{
		Name: "export golly", Arguments: "PATTERN", Summary: "write it and a rule table, for Golly",
		Details: "It writes Owari.rule and pattern.rle. The pattern must be on the line, and no\n" +
			fmt.Sprintf("cup may ever hold more than %d pebbles.", local.MaxCup),
		Examples: []string{"export golly 3 4 2 1 -o golly"},
		Words:    patternNames(),
		Setup: func(c *cli.Call) cli.Action {
			in, folder := patternFlags(c), c.TextFlag(cli.FlagName{Long: "output", Short: "o", Kind: "DIR"}, "the folder to make or reuse", "")
			return func(arguments []string) error {
				if !folder.Given {
					return c.Missing("a folder")
				}
				r, err := in.reading(arguments)
				if err != nil {
					return err
				}
				cells, err := local.Encode(c.Ctx, r.Pattern)
				if err != nil {
					return err
				}
				in.remark(r)
				if err := os.MkdirAll(folder.Value, 0o777); err != nil {
					return outputError(err)
				}
				return save(c,
					safefile.File{Name: filepath.Join(folder.Value, local.RuleName+".rule"), Data: []byte(local.GollyRule())},
					safefile.File{Name: filepath.Join(folder.Value, "pattern.rle"), Data: []byte(local.GollyRLE(cells))})
			}
		},
	}
}
