package main

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func cyclesCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cycles N",
		Short: "list every cycle of N pebbles",
		Long: "The greatest name comes first. There can be very many: periods counts them.\n" +
			"On a relay board they are the never-ending moves, and take a search.\n" +
			"Under line:sweep they are those of the linked patterns, which are one group.",
		Example: cli.Examples("cycles 18", "cycles 8 --piles", "cycles 128 --period 4", "cycles 48 --board ring:12:skip --format csv", "cycles 11 --board ring:12:relay"),
	}
	c := cli.NewCall(console, cmd)
	board, piles := boardFlag(c), pilesFlag(c)
	period := c.CountFlag("period", "only the cycles of this period", anyPeriod, 1, automaton.MaxStep)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxLawPebbles)
		if err := cmp.Or(err, checkPiles(*piles, board.Value)); err != nil {
			return err
		}
		find, lawful := searchedCycles, board.Value.HasLaw()
		if lawful {
			find = lawfulCycles
		}
		isRelay := board.Value.IsRelay()
		layout := table.Layout[automaton.Orbit]{Piles: *piles, Columns: []table.Column[automaton.Orbit]{
			cycleColumn,
			periodColumn,
			extrasColumn.ObviousIf(!lawful),
			boardColumn,
			shiftColumn.ObviousIf(!isRelay),
			returnColumn.ObviousIf(!isRelay),
		}}
		cycles, err := find(c, board.Value, n, period.Value)
		if err != nil {
			return cli.WriteNoRows(c, layout, err)
		}
		return cli.WriteTable(c, layout, cycles)
	}
	return cmd
}

const anyPeriod = 0

func lawfulCycles(c *cli.Call, b automaton.Board, n int, period int64) (iter.Seq[automaton.Orbit], error) {
	groups, err := automaton.Cycles(b, n)
	if period != anyPeriod {
		wanted := int(min(period, automaton.MaxLawPebbles))
		groups, err = automaton.CyclesOfPeriod(b, n, wanted)
		noteAbsentPeriod(c, b, n, wanted)
	}
	return func(yield func(automaton.Orbit) bool) {
		for g := range groups {
			if !yield(g.Orbit()) {
				return
			}
		}
	}, err
}

func searchedCycles(c *cli.Call, b automaton.Board, n int, period int64) (iter.Seq[automaton.Orbit], error) {
	cycles, err := automaton.SearchCycles(c.Context(), b, n, c.Progress("searching"))
	return func(yield func(automaton.Orbit) bool) {
		var found, wanted int
		for o := range cycles {
			found++
			if period != anyPeriod && o.Period != period {
				continue
			}
			wanted++
			if !yield(o) {
				return
			}
		}
		switch {
		case found == 0:
			c.Note(fmt.Sprintf("there is no cycle: every start of %s comes to rest", words.Count(n, "pebble")))
		case wanted == 0:
			c.Note(fmt.Sprintf("no cycle of %s has that period: owari periods lists those that occur", words.Count(n, "pebble")))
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
