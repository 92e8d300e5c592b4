package main

import (
	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
)

func exportDotCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "dot N",
		Short:   "print the state graph of N pebbles, for Graphviz",
		Long:    "There may be up to 2^20 starts: 21 pebbles on the line.",
		Example: cli.Examples("export dot 5", "export dot 10 --piles", "export dot 6 --board ring:4", "export dot 8 --starts sorted --basin 4 2 2"),
	}
	c := cli.NewCall(console, cmd)
	in := statesFlags(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		states, err := in.states(arguments)
		if err != nil {
			return err
		}
		return states.Dot(c.Context(), c.Console, c.Progress("graph"))
	}
	return cmd
}
