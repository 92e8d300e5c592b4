package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func nimSafeCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "safe PILES",
		Short:   "list the safe positions within reach",
		Long:    "A position is safe to leave when the player who must move from it loses.",
		Example: cli.Examples("nim safe 3 5 7", "nim safe 3 5 7 --misere"),
	}
	c := cli.NewCall(console, cmd)
	read := nimFlags(c, "")
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		p, convention, err := read(arguments)
		if err != nil {
			return err
		}
		return cli.WriteTable(c, table.Layout[nim.Position]{
			Columns: []table.Column[nim.Position]{table.NumbersColumn("position", nim.Position.Piles)},
			Head: func() string {
				return fmt.Sprintf("Leave one of these to win, when %s:\n", convention.Describe())
			},
			Prose: func(safe nim.Position) string {
				if !safe.IsSafe(nim.Normal) {
					return safe.String() + "   (misere only)\n"
				}
				return safe.String() + "\n"
			},
			Foot: func() string { return safeOnlyInNormalPlay(p, convention) },
		}, p.Safe(convention))
	}
	return cmd
}

// safeOnlyInNormalPlay lists what the misère list lacks: even numbers of lone counters.
func safeOnlyInNormalPlay(p nim.Position, c nim.Convention) string {
	if c != nim.Misere {
		return ""
	}
	for pile, n := range p.Piles() {
		// Cut each pile down to one counter. For a pile of 0 or 1 that is no legal move.
		if cut, err := p.Play(nim.Move{Pile: pile, Take: n - 1}); err == nil {
			p = cut
		}
	}
	var lost []string
	for safe := range p.Safe(nim.Normal) {
		lost = append(lost, safe.String())
	}
	return "Safe in normal play, but not here: " + strings.Join(lost, ", ") + ".\n"
}
