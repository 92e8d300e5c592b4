package main

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

func cyclesCommand() command {
	return command{
		name: "cycles", arguments: "N", summary: "list every cycle of N pebbles",
		details:  "The greatest name comes first. There can be very many: periods counts them.",
		examples: []string{"cycles 18", "cycles 128 --period 4", "cycles 48 --board ring:12:skip --format csv"},
		setup: func(c *call) action {
			board, period := c.boardFlag(), c.countFlag("period", "only the cycles of this period", 0, 1, automaton.MaxStep)
			c.writesTable()
			return func(arguments []string) error {
				n, err := c.count(arguments, "a number of pebbles", "", automaton.MaxLawPebbles)
				if err != nil {
					return err
				}
				cycles, err := automaton.Cycles(board.value, n)
				if wanted := int(min(period.value, automaton.MaxLawPebbles)); period.given {
					cycles, err = automaton.CyclesOfPeriod(board.value, n, wanted)
					noteAbsentPeriod(c, board.value, n, wanted)
				}
				if err != nil {
					return err
				}
				type row = automaton.Group
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					cupsColumn("cycle", row.Pattern),
					intColumn("period", row.Period),
					textColumn("extras", row.Word),
					boardColumn(func(row) automaton.Board { return board.value }),
				}}, cycles)
			}
		},
	}
}

func noteAbsentPeriod(c *call, b automaton.Board, n, period int) {
	periods, err := automaton.Periods(b, n)
	if err != nil || slices.Contains(periods, period) {
		return
	}
	words := make([]string, len(periods))
	for i, p := range periods {
		words[i] = strconv.Itoa(p)
	}
	c.note(fmt.Sprintf("no cycle of %s has that period: the law allows %s", plural(n, "pebble"), oneOf(words)))
}
