package main

import (
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

func patternNames() (names []string) {
	for _, n := range automaton.NamedPatterns() {
		names = append(names, n.Name)
	}
	return names
}

func patternsCommand() command {
	return command{
		name: "patterns", summary: "list the named patterns",
		details:  "A name can stand wherever a pattern does. --board keeps those of one board.",
		examples: []string{"patterns", "patterns --board ring:12:skip --format csv"},
		setup: func(c *call) action {
			board := c.boardFlag()
			c.writesTable()
			return func([]string) error {
				type row = automaton.Named
				named := slices.DeleteFunc(automaton.NamedPatterns(), func(n row) bool { return board.given && n.Pattern.Board() != board.value })
				if len(named) == 0 {
					c.note("no named pattern is on " + board.value.String())
				}
				return writeTable(c, table.Layout[row]{
					Columns: []table.Column[row]{
						textColumn("name", func(n row) string { return n.Name }),
						cupsColumn("pattern", func(n row) automaton.Pattern { return n.Pattern }),
						boardColumn(func(n row) automaton.Board { return n.Pattern.Board() }),
						textColumn("about", func(n row) string { return n.About }),
					},
					Prose: func(n row) string {
						return fmt.Sprintf("%-13s%s\n%13s%s.\n", n.Name, n.Pattern.Notation(), "", n.About)
					},
				}, slices.Values(named))
			}
		},
	}
}
