package main

import (
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func plotPatternCommand() cli.Command {
	return cli.Command{
		Name: "plot pattern", Arguments: "PATTERN", Summary: "draw its cups and pebbles, with the extras marked",
		Examples: []string{"plot pattern 4 2 2", "plot pattern opening -o board.svg", "plot pattern 5 3 3 1 --quiz"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in, out := patternFlags(c), chartFlags(c, "pattern")
			quiz := pictureQuizFlag(c)
			return func(arguments []string) error {
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				return out.write(plots.Still{Pattern: p, Quiz: *quiz}.Draw)
			}
		},
	}
}
