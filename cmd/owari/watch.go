package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

func watchCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "watch [PATTERN]",
		Short: "see it sown, pebble by pebble",
		Long:  "Press ? for the keys. Quitting prints the last whole pattern.",
		Example: cli.Examples(
			"watch 3 4 2 1", "watch opening", "watch 3 1 0 1 @ring:4:relay",
			"watch sweep-triangle", "watch box-collision", "watch 4 2 2 --beside 4 3 1 --quiz", "watch --file patterns.csv",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternFlags(c)
	in.limit = timeline.MaxPebbles
	file := in.fileFlag("patterns for the list (key o)")
	splitBeside := besideFlag(c)
	paused := c.Switch("paused", "start paused")
	quiz := quizFlag(c)
	display := displayFlags(c, true)
	keep := keepFlag(c)
	maxSteps := maxStepsFlag(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		arguments, beside, err := splitBeside(arguments)
		if err := cmp.Or(err, in.checkCups(file)); err != nil {
			return err
		}
		in.kept = keptNames(c, keep.Value)
		v := viewer.Settings{Display: display(), MaxSteps: maxSteps.Value}
		var first, second automaton.Pattern
		if file.Given {
			v.List, err = in.list(file.Value)
			if err != nil {
				return err
			}
		}
		switch {
		case len(arguments) > 0:
			first, err = in.pattern(arguments)
		case file.Given:
			first = v.List[0].Pattern
		default:
			first, err = firstPattern(in.board.Value)
		}
		if err == nil && beside != nil {
			second, err = in.pattern(beside)
		}
		if err != nil {
			return err
		}
		v.State = timeline.StateOf(timeline.Start{Pattern: first})
		v.State.Starts[1].Pattern = second
		if *paused {
			v.State.Play = timeline.Paused
		}
		return view(c, v, *quiz, keep.Value)
	}
	return cmd
}

// firstPattern is what watch shows on a board when it is given no pattern.
func firstPattern(b automaton.Board) (automaton.Pattern, error) {
	switch {
	case b.StepIsAPass():
		return b.Rule().First, nil
	case b.Cups() == 2 || b.Cups() == 3:
		return automaton.New(b, 3, 7)
	}
	return automaton.New(b, 3, 4, 2, 1)
}

// besideFlag declares --beside. Its pattern may be typed with spaces like any other,
// so the function that it returns shares the arguments out between the two.
func besideFlag(c *cli.Call) func(arguments []string) (first, beside []string, err error) {
	earlier := 0 // the arguments before the flag
	value := cli.Declare(c, cli.Flag{Name: "beside", Kind: "PATTERN", Usage: "a second pattern, sown in step"}, "", func(text string) (string, error) {
		earlier = c.ArgumentsSoFar()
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

// list reads a file for the viewer, which holds all of its patterns at once.
func (in *patternInput) list(name string) (all []automaton.Named, err error) {
	const mostCups = 10_000_000
	patterns, _, err := in.file(name)
	if err != nil {
		return nil, err
	}
	cups := 0
	for label, p := range patterns {
		cups += p.Len()
		if cups > mostCups {
			return nil, fmt.Errorf("%s: the viewer's list is limited to %d cups in all: split the file", name, mostCups)
		}
		all = append(all, automaton.Named{Name: label, Pattern: p})
	}
	return all, nil
}
