package main

import (
	"io"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotPiCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "pi [N]",
		Short:   "chart Tchoukaillon closing in on pi",
		Long:    "It shows pit squared over pebbles up to pit N, by default 1000.",
		Example: cli.Examples("plot pi", "plot pi 1e6 -o pi.pdf"),
	}
	c := cli.NewCall(console, cmd)
	out := chartFlags(c, "pi")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		last, err := c.Count(arguments, "", "1000", tchoukaillon.MaxPit)
		if err != nil {
			return err
		}
		return out.write(func(w io.Writer, page figure.Page) error { return plots.Pi(c.Context(), w, page, last) })
	}
	return cmd
}
