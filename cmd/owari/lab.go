package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

func labCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "lab [ORDER]",
		Short:   "find the period law by toggling extra pebbles",
		Long:    "It opens on the marching group of that order, by default 3 2 1.",
		Example: cli.Examples("lab", "lab 5 --quiz", "lab 3 --board ring:4"),
	}
	c := cli.NewCall(console, cmd)
	board := boardFlag(c)
	quiz := quizFlag(c)
	display := displayFlags(c, true)
	keep := keepFlag(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		order, err := c.Count(arguments, "", "3", timeline.MaxPebbles)
		if err != nil {
			return err
		}
		b := board.Value.LawBoard()
		g, err := automaton.Marching(b, order)
		if !b.HasLaw() {
			return fmt.Errorf("the lab is for marching groups, but %w", err)
		}
		if err != nil || g.Pebbles() > timeline.MaxPebbles {
			return fmt.Errorf("order %d is past the viewer's limit of %d pebbles: type a lower one", order, timeline.MaxPebbles)
		}
		p, err := automaton.New(board.Value, g.Pattern().Cups()...)
		if err != nil {
			return err
		}
		return view(c, viewer.Settings{Display: display(), State: timeline.StateOf(timeline.Start{Pattern: p}).InTheLab()}, *quiz, keep.Value)
	}
	return cmd
}
