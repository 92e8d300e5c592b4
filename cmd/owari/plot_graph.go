package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/stategraph"
)

func plotGraphCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "graph N",
		Short: "draw the basins of attraction of N pebbles",
		Long:  "There may be up to 2^14 starts: 15 pebbles on the line.",
		Example: cli.Examples(
			"plot graph 8", "plot graph 10 --piles", "plot graph 6 --board ring:4 -o graph.svg", "plot graph 8 --basin 4 2 2", "plot graph 21 --starts sorted",
		),
	}
	c := cli.NewCall(console, cmd)
	in, out := statesFlags(c), chartWithoutAxesFlags(c, "graph")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		states, err := in.states(arguments)
		if err != nil {
			return err
		}
		var drawn stategraph.Picture
		err = out.write(func(w io.Writer, page figure.Page) (err error) {
			drawn, err = states.Draw(c.Context(), w, page)
			return err
		})
		if err == nil && drawn.Unlabelled > 0 {
			c.Note(fmt.Sprintf("%d of the %d starts have no room for a label: try a larger --width, or one --basin", drawn.Unlabelled, drawn.Starts))
		}
		return err
	}
	return cmd
}
