package main

import (
	"github.com/spf13/cobra"

	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/lifescreen"
	"example.org/owari/render/timeline"
)

func lifeWatchCommand(console *cli.Console) *cobra.Command {
	var names []string
	for _, n := range life.NamedPatterns() {
		names = append(names, n.Name)
	}
	cmd := &cobra.Command{
		Use:               "watch [NAME]",
		Short:             "see Conway's Life beside its sowing cousin",
		Long:              "The names are those of owari life patterns; the default is glider.",
		Example:           cli.Examples("life watch", "life watch blinker --paused"),
		ValidArgsFunction: cli.Words(names...),
	}
	c := cli.NewCall(console, cmd)
	paused := c.Switch("paused", "start paused")
	display := displayFlags(c, true)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		name, err := c.One(arguments, "", "glider")
		if err != nil {
			return err
		}
		pattern, err := life.Find(name)
		if err != nil {
			return err
		}
		state := lifescreen.StateOf(pattern)
		if *paused {
			state.Play = timeline.Paused
		}
		last, err := lifescreen.Watch(c.Context(), lifescreen.Settings{Display: display(), State: state})
		return leaveScreen(c, err, "owari life patterns", last.Notation())
	}
	return cmd
}
