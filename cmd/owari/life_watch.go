package main

import (
	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render"
)

func lifeWatchCommand() cli.Command {
	var names []string
	for _, n := range life.NamedPatterns() {
		names = append(names, n.Name)
	}
	return cli.Command{
		Name: "life watch", Arguments: "[NAME]", Summary: "see Conway's Life beside its sowing cousin",
		Details:  "The names are those of owari life patterns; the default is glider.",
		Examples: []string{"life watch", "life watch blinker --paused"},
		Complete: cli.Words(names...),
		Setup: func(c *cli.Call) cli.Action {
			paused := c.Switch("paused", "start paused")
			display := displayFlags(c, true)
			return func(arguments []string) error {
				name, err := c.One(arguments, "", "glider")
				if err != nil {
					return err
				}
				pattern, err := life.Find(name)
				if err != nil {
					return err
				}
				last, err := render.Life(c.Ctx, render.Comparison{Display: display(), Pattern: pattern, Paused: *paused})
				return leaveScreen(c, err, "owari life patterns", last.Notation())
			}
		},
	}
}
