package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func predecessorsCommand() cli.Command {
	return cli.Command{
		Name: "predecessors", Arguments: "PATTERN", Summary: "list the patterns that one step turns into it",
		Details: "A Garden of Eden can only be a start: on a ring it has no predecessor, and on\n" +
			"the line it is gapless and has no gapless one. A pass has just one predecessor.",
		Examples: []string{"predecessors 4 3 2", "predecessors eden", "predecessors 3 3 2 2 @ring:4"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			c.WritesTable()
			return func(arguments []string) error {
				p, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				type row = automaton.Predecessor
				cups := table.CupsColumn("pattern", row.Pattern)
				if c.Format.Value == table.ForPeople { // who see so few of the cups that laying them out would be the whole cost
					cups = table.TextColumn("pattern", func(before row) string { return before.Abridged(table.WidestAligned) })
				}
				return cli.WriteTable(c, table.Layout[row]{
					Columns: []table.Column[row]{
						cups,
						table.BoolColumn("gapless", row.IsGapless),
						table.BoardColumn(func(row) automaton.Board { return p.Board() }),
					},
					Foot: func() string {
						switch {
						case !p.IsGardenOfEden():
							return ""
						case p.Board().IsRing():
							return p.Abridged(40) + " is a Garden of Eden: it can only be a start.\n"
						}
						return p.Abridged(40) + " is a Garden of Eden: no pattern without gaps leads to it.\n"
					},
				}, p.Predecessors())
			}
		},
	}
}
