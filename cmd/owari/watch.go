package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
	"example.org/owari/render"
)

func watchCommand() command {
	return command{
		name: "watch", arguments: "[PATTERN]", summary: "see it sown, pebble by pebble",
		details:  "Press ? for the keys. Quitting prints the last whole pattern.",
		examples: []string{"watch 3 4 2 1", "watch opening", "watch 4 2 2 --beside 4 3 1 --quiz", "watch --file patterns.csv"},
		words:    patternNames(),
		setup: func(c *call) action {
			in := c.patternFlags()
			in.limit = render.MaxPebbles
			file := c.fileFlag("patterns for the list (key o)")
			splitBeside := c.besideFlag()
			paused, quiz, display := c.flags.Bool("paused", false, "start paused"), c.quizFlag(), c.displayFlags(true)
			return func(arguments []string) error {
				arguments, beside, err := splitBeside(arguments)
				if err != nil {
					return err
				}
				v := render.Viewer{Display: display(), Paused: *paused, Quiz: *quiz}
				if file.given {
					if v.List, err = in.list(file.value); err != nil {
						return err
					}
				}
				switch ring := in.board.value.Cups(); {
				case len(arguments) > 0:
					v.Pattern, err = in.pattern(arguments)
				case file.given:
					v.Pattern = v.List[0].Pattern
				case ring == 2 || ring == 3:
					v.Pattern, err = automaton.New(in.board.value, 3, 7)
				default:
					v.Pattern, err = automaton.New(in.board.value, 3, 4, 2, 1)
				}
				if err == nil && beside != nil {
					v.Beside, err = in.pattern(beside)
				}
				if err != nil {
					return err
				}
				return c.view(v)
			}
		},
	}
}

func labCommand() command {
	return command{
		name: "lab", arguments: "[ORDER]", summary: "find the period law by toggling extra pebbles",
		details:  "It opens on the marching group of that order, by default 3 2 1.",
		examples: []string{"lab", "lab 5 --quiz", "lab 3 --board ring:4"},
		setup: func(c *call) action {
			board, quiz, display := c.boardFlag(), c.quizFlag(), c.displayFlags(true)
			return func(arguments []string) error {
				order, err := c.count(arguments, "", "3", render.MaxPebbles)
				if err != nil {
					return err
				}
				g, err := automaton.Marching(board.value, order)
				if err != nil || g.Pebbles() > render.MaxPebbles {
					return fmt.Errorf("order %d is past the viewer's limit of %d pebbles: type a lower one", order, render.MaxPebbles)
				}
				return c.view(render.Viewer{Display: display(), Pattern: g.Pattern(), Quiz: *quiz, Lab: true})
			}
		},
	}
}

// besideFlag declares --beside. Its pattern may be typed with spaces like any other,
// so the function that it returns shares the arguments out between the two.
func (c *call) besideFlag() func(arguments []string) (first, beside []string, err error) {
	earlier := 0 // the arguments before the flag
	value := declare(c, flagName{"beside", "", "PATTERN"}, "a second pattern, sown in step", "", func(text string) (string, error) {
		earlier = c.flags.NArg()
		return text, nil
	})
	return func(arguments []string) (first, beside []string, err error) {
		_, notOneCup := automaton.ParseCount(value.value, 0, automaton.MaxStep)
		switch {
		case !value.given:
			return arguments, nil, nil
		case earlier > 0:
			return arguments[:earlier], append([]string{value.value}, arguments[earlier:]...), nil
		case len(arguments) > 0 && notOneCup == nil:
			return nil, nil, errors.New("cannot tell where the pattern of --beside ends: type the first pattern before it, as in 4 2 2 --beside 4 3 1")
		}
		return arguments, []string{value.value}, nil
	}
}

func (c *call) quizFlag() *bool {
	return c.flags.Bool("quiz", false, "hide the verdict until v is pressed")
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

func (c *call) view(v render.Viewer) error {
	v.Seed, v.Save = newSeed, saveSpacetime
	c.endProgress()
	last, err := render.Watch(c.ctx, v)
	var lines []string
	for _, p := range slices.Backward(last) {
		lines = append(lines, p.Notation())
	}
	return c.leaveScreen(err, "owari run", lines...)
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
func (c *call) leaveScreen(err error, instead string, lines ...string) error {
	if errors.Is(err, render.ErrNoTerminal) {
		return failure{fmt.Errorf("%w: %s works without one", err, instead)}
	}
	for _, line := range lines {
		if err := c.print(line + "\n"); err != nil {
			return err
		}
	}
	if err != nil {
		return failure{err}
	}
	return nil
}
