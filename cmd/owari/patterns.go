package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func patternNames() (names []string) {
	for _, n := range automaton.NamedPatterns() {
		names = append(names, n.Name)
	}
	return names
}

func patternsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "patterns",
		Short:   "list the named patterns",
		Long:    "A name can stand wherever a pattern does. --board keeps those of one board.",
		Example: cli.Examples("patterns", "patterns --board ring:12:skip --format csv"),
		Args:    cli.NoArguments,
	}
	c := cli.NewCall(console, cmd)
	board := boardFlag(c)
	c.WritesTable()
	cmd.RunE = func(*cobra.Command, []string) error {
		type row = automaton.Named
		named := slices.DeleteFunc(automaton.NamedPatterns(), func(n row) bool { return board.Given && n.Pattern.Board() != board.Value })
		if len(named) == 0 {
			c.Note("no named pattern is on " + board.Value.String())
		}
		return cli.WriteTable(c, table.Layout[row]{
			Columns: []table.Column[row]{
				table.TextColumn("name", func(n row) string { return n.Name }),
				table.CupsColumn("pattern", func(n row) automaton.Pattern { return n.Pattern }),
				table.BoardColumn(func(n row) automaton.Board { return n.Pattern.Board() }),
				table.TextColumn("about", func(n row) string { return n.About }),
			},
			Prose: func(n row) string {
				return fmt.Sprintf("%-16s%s\n%16s%s.\n", n.Name, n.Pattern.Caption(63), "", n.About)
			},
		}, slices.Values(named))
	}
	return cmd
}
