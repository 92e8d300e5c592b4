package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
	"example.org/owari/render"
)

func watchCommand() cli.Command {
	return cli.Command{
		Name: "watch", Arguments: "[PATTERN]", Summary: "see it sown, pebble by pebble",
		Details:  "Press ? for the keys. Quitting prints the last whole pattern.",
		Examples: []string{"watch 3 4 2 1", "watch opening", "watch 4 2 2 --beside 4 3 1 --quiz", "watch --file patterns.csv"},
		Words:    patternNames(),
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			in.limit = render.MaxPebbles
			file := fileFlag(c, "patterns for the list (key o)")
			splitBeside := besideFlag(c)
			paused, quiz, display := c.Flags.Bool("paused", false, "start paused"), quizFlag(c), displayFlags(c, true)
			return func(arguments []string) error {
				arguments, beside, err := splitBeside(arguments)
				if err != nil {
					return err
				}
				v := render.Viewer{Display: display(), Paused: *paused, Quiz: *quiz}
				if file.Given {
					if v.List, err = in.list(file.Value); err != nil {
						return err
					}
				}
				switch ring := in.board.Value.Cups(); {
				case len(arguments) > 0:
					v.Pattern, err = in.pattern(arguments)
				case file.Given:
					v.Pattern = v.List[0].Pattern
				case ring == 2 || ring == 3:
					v.Pattern, err = automaton.New(in.board.Value, 3, 7)
				default:
					v.Pattern, err = automaton.New(in.board.Value, 3, 4, 2, 1)
				}
				if err == nil && beside != nil {
					v.Beside, err = in.pattern(beside)
				}
				if err != nil {
					return err
				}
				return view(c, v)
			}
		},
	}
}

func labCommand() cli.Command {
	return cli.Command{
		Name: "lab", Arguments: "[ORDER]", Summary: "find the period law by toggling extra pebbles",
		Details:  "It opens on the marching group of that order, by default 3 2 1.",
		Examples: []string{"lab", "lab 5 --quiz", "lab 3 --board ring:4"},
		Setup: func(c *cli.Call) cli.Action {
			board, quiz, display := boardFlag(c), quizFlag(c), displayFlags(c, true)
			return func(arguments []string) error {
				order, err := c.Count(arguments, "", "3", render.MaxPebbles)
				if err != nil {
					return err
				}
				g, err := automaton.Marching(board.Value, order)
				if err != nil || g.Pebbles() > render.MaxPebbles {
					return fmt.Errorf("order %d is past the viewer's limit of %d pebbles: type a lower one", order, render.MaxPebbles)
				}
				return view(c, render.Viewer{Display: display(), Pattern: g.Pattern(), Quiz: *quiz, Lab: true})
			}
		},
	}
}

// besideFlag declares --beside. Its pattern may be typed with spaces like any other,
// so the function that it returns shares the arguments out between the two.
func besideFlag(c *cli.Call) func(arguments []string) (first, beside []string, err error) {
	earlier := 0 // the arguments before the flag
	value := cli.Declare(c, cli.FlagName{Long: "beside", Kind: "PATTERN"}, "a second pattern, sown in step", "", func(text string) (string, error) {
		earlier = c.Flags.NArg()
		return text, nil
	})
	return func(arguments []string) (first, beside []string, err error) {
		_, notOneCup := automaton.ParseCount(value.Value, 0, automaton.MaxStep)
		switch {
		case !value.Given:
			return arguments, nil, nil
		case earlier > 0:
			return arguments[:earlier], append([]string{value.Value}, arguments[earlier:]...), nil
		case len(arguments) > 0 && notOneCup == nil:
			return nil, nil, errors.New("cannot tell where the pattern of --beside ends: type the first pattern before it, as in 4 2 2 --beside 4 3 1")
		}
		return arguments, []string{value.Value}, nil
	}
}

func quizFlag(c *cli.Call) *bool {
	return c.Flags.Bool("quiz", false, "hide the verdict until v is pressed")
}

// list reads a file for the viewer, which holds all of its patterns at once.
func (in *patternInput) list(name string) (all []automaton.Named, err error) {
	const mostCups = 10_000_000
	patterns, _, err := in.file(name)
	if err != nil {
		return nil, err
	}
	cups := 0
	for label, p := range patterns {
		if cups += p.Len(); cups > mostCups {
			return nil, fmt.Errorf("%s: the viewer's list is limited to %d cups in all: split the file", name, mostCups)
		}
		all = append(all, automaton.Named{Name: label, Pattern: p})
	}
	return all, nil
}

func view(c *cli.Call, v render.Viewer) error {
	v.Seed, v.Save = newSeed, saveSpacetime
	c.EndProgress()
	last, err := render.Watch(c.Ctx, v)
	var lines []string
	for _, p := range slices.Backward(last) {
		lines = append(lines, p.Notation())
	}
	return leaveScreen(c, err, "owari run", lines...)
}

func saveSpacetime(ctx context.Context, start automaton.Pattern) (string, error) {
	var png bytes.Buffer
	if err := plots.Spacetime(ctx, &png, plots.Page{}, plots.Run{Start: start, Steps: -1}); err != nil {
		return "", err
	}
	return safefile.WriteNew(safefile.File{Name: "spacetime.png", Data: png.Bytes()})
}

// leaveScreen prints what a screen leaves behind, however it ended. If it could not
// start, the error names the command to use instead.
func leaveScreen(c *cli.Call, err error, instead string, lines ...string) error {
	if errors.Is(err, render.ErrNoTerminal) {
		return cli.Failure(fmt.Errorf("%w: %s works without one", err, instead))
	}
	for _, line := range lines {
		if err := c.Print(line + "\n"); err != nil {
			return err
		}
	}
	if err != nil {
		return cli.Failure(err)
	}
	return nil
}
