package main

import (
	"fmt"
	"iter"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func cyclesCommand() cli.Command {
	return cli.Command{
		Name: "cycles", Arguments: "N", Summary: "list every cycle of N pebbles",
		Details: "The greatest name comes first. There can be very many: periods counts them.\n" +
			"On a relay board they are the never-ending moves, and take a search.",
		Examples: []string{"cycles 18", "cycles 128 --period 4", "cycles 48 --board ring:12:skip --format csv", "cycles 11 --board ring:12:relay"},
		Setup: func(c *cli.Call) cli.Action {
			board := boardFlag(c)
			period := c.CountFlag("period", "only the cycles of this period", anyPeriod, 1, automaton.MaxStep)
			c.WritesTable()
			return func(arguments []string) error {
				n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxLawPebbles)
				if err != nil {
					return err
				}
				find, lawful := searchedCycles, board.Value.HasLaw()
				if lawful {
					find = lawfulCycles
				}
				cycles, err := find(c, board.Value, n, period.Value)
				if err != nil {
					return err
				}
				return cli.WriteFallible(c, table.Layout[automaton.Orbit]{Columns: []table.Column[automaton.Orbit]{
					cycleColumn,
					periodColumn,
					extrasColumn.ObviousIf(!lawful),
					boardColumn,
					shiftColumn.ObviousIf(lawful),
					returnColumn.ObviousIf(lawful),
				}}, cycles)
			}
		},
	}
}

const anyPeriod = 0

func lawfulCycles(c *cli.Call, b automaton.Board, n int, period int64) (iter.Seq2[automaton.Orbit, error], error) {
	groups, err := automaton.Cycles(b, n)
	if period != anyPeriod {
		wanted := int(min(period, automaton.MaxLawPebbles))
		groups, err = automaton.CyclesOfPeriod(b, n, wanted)
		noteAbsentPeriod(c, b, n, wanted)
	}
	return func(yield func(automaton.Orbit, error) bool) {
		for g := range groups {
			if !yield(g.Orbit(), nil) {
				return
			}
		}
	}, err
}

func searchedCycles(c *cli.Call, b automaton.Board, n int, period int64) (iter.Seq2[automaton.Orbit, error], error) {
	lists, err := automaton.SearchCycles(c.Ctx, b, n, n, c.Progress("searching"))
	return func(yield func(automaton.Orbit, error) bool) {
		for list, err := range lists {
			if err != nil {
				yield(automaton.Orbit{}, err)
				return
			}
			wanted := slices.DeleteFunc(slices.Clone(list.Cycles), func(o automaton.Orbit) bool { return period != anyPeriod && o.Period != period })
			switch {
			case len(list.Cycles) == 0:
				c.Note(fmt.Sprintf("there is no cycle: every start of %s comes to rest", words.Count(n, "pebble")))
			case len(wanted) == 0:
				c.Note(fmt.Sprintf("no cycle of %s has that period: owari periods lists those that occur", words.Count(n, "pebble")))
			}
			for _, o := range wanted {
				if !yield(o, nil) {
					return
				}
			}
		}
	}, err
}

func noteAbsentPeriod(c *cli.Call, b automaton.Board, n, period int) {
	periods, err := automaton.Periods(b, n)
	if err != nil || slices.Contains(periods, period) {
		return
	}
	c.Note(fmt.Sprintf("no cycle of %s has that period: the law allows %s", words.Count(n, "pebble"), words.List(periods, "or")))
}
