package main

import (
	"example.org/owari/cmd/owari/internal/cli"
)

func exportDotCommand() cli.Command {
	return cli.Command{
		Name: "export dot", Arguments: "N", Summary: "print the state graph of N pebbles, for Graphviz",
		Details:  "There may be up to 2^20 starts: 21 pebbles on the line.",
		Examples: []string{"export dot 5", "export dot 10 --piles", "export dot 6 --board ring:4", "export dot 8 --starts sorted --basin 4 2 2"},
		Setup: func(c *cli.Call) cli.Action {
			in := statesFlags(c)
			return func(arguments []string) error {
				states, err := in.states(arguments)
				if err != nil {
					return err
				}
				return states.Dot(c.Ctx, c.Console, c.Progress("graph"))
			}
		},
	}
}
