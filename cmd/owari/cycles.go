package main

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func cyclesCommand() cli.Command {
	return cli.Command{
		Name: "cycles", Arguments: "N", Summary: "list every cycle of N pebbles",
		Details:  "The greatest name comes first. There can be very many: periods counts them.",
		Examples: []string{"cycles 18", "cycles 128 --period 4", "cycles 48 --board ring:12:skip --format csv"},
		Setup: func(c *cli.Call) cli.Action {
			board := boardFlag(c)
			period := c.CountFlag("period", "only the cycles of this period", 0, 1, automaton.MaxStep)
			c.WritesTable()
			return func(arguments []string) error {
				n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxLawPebbles)
				if err != nil {
					return err
				}
				cycles, err := automaton.Cycles(board.Value, n)
				if wanted := int(min(period.Value, automaton.MaxLawPebbles)); period.Given {
					cycles, err = automaton.CyclesOfPeriod(board.Value, n, wanted)
					noteAbsentPeriod(c, board.Value, n, wanted)
				}
				if err != nil {
					return err
				}
				type row = automaton.Group
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.CupsColumn("cycle", row.Pattern),
					table.IntColumn("period", row.Period),
					table.TextColumn("extras", row.Word),
					table.BoardColumn(func(row) automaton.Board { return board.Value }),
				}}, cycles)
			}
		},
	}
}

func noteAbsentPeriod(c *cli.Call, b automaton.Board, n, period int) {
	periods, err := automaton.Periods(b, n)
	if err != nil || slices.Contains(periods, period) {
		return
	}
	words := make([]string, len(periods))
	for i, p := range periods {
		words[i] = strconv.Itoa(p)
	}
	c.Note(fmt.Sprintf("no cycle of %s has that period: the law allows %s", cli.Plural(n, "pebble"), cli.OneOf(words)))
}
