package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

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
