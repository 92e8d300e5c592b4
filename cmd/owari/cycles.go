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
			"Under line:sweep they are those of the linked patterns, which are one group.\n" +
			"Under a typed rule they are the groups that some gapless start ends in whole.\n" +
			"A group moves on by its shift in each period.",
		Example: cli.Examples(
			"cycles 18", "cycles 8 --piles", "cycles 128 --period 4", "cycles 48 --board ring:12:skip --format csv", "cycles 11 --board ring:12:relay",
			"cycles 10 --board line:S1+/T3",
		),
	}
	c := cli.NewCall(console, cmd)
	board, piles := boardFlag(c), pilesFlag(c)
	period := c.CountFlag("period", "only the cycles of this period", anyPeriod, 1, automaton.MaxStep)
	groups := groupSearchFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		n, err := c.Count(arguments, "a number of pebbles", "", automaton.MaxLawPebbles)
		if err := cmp.Or(err, checkPiles(*piles, board.Value)); err != nil {
			return err
		}
		find, lawful := searchedCycles, board.Value.HasLaw()
		isRelay, isTyped := board.Value.Motion() == automaton.RelaySowing, board.Value.Motion() == automaton.TypedPasses
		switch {
		case lawful:
			find = lawfulCycles
		case isTyped:
			find = groups.cycles
		}
		layout := table.Layout[automaton.Orbit]{Piles: *piles, Columns: []table.Column[automaton.Orbit]{
			cycleColumn,
			periodColumn,
			extrasColumn.ObviousIf(!lawful),
			boardColumn,
			shiftColumn.ObviousIf(!isRelay && !isTyped),
			returnColumn.ObviousIf(!isRelay),
		}}
		cycles, err := find(c, board.Value, n, period.Value)
		if err != nil {
			return cli.WriteNoRows(c, layout, err)
		}
		return groups.conclude(cli.WriteTable(c, layout, cycles))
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
			noteUnfoundPeriod(c, n)
		}
	}, err
}

func (g *groupSearch) cycles(c *cli.Call, b automaton.Board, n int, period int64) (iter.Seq[automaton.Orbit], error) {
	censuses, err := collect(g.censuses(b, cli.Range{From: n, To: n}))
	if err != nil {
		return nil, err
	}
	var cycles []automaton.Orbit
	for _, basin := range censuses[0].Basins {
		if period == anyPeriod || basin.Period == period {
			cycles = append(cycles, automaton.Orbit{Start: basin.Cycle, Cycle: basin.Cycle, Period: basin.Period, Shift: basin.Shift})
		}
	}
	if cycles == nil && len(censuses[0].Basins) > 0 && isExact(censuses[0]) {
		noteUnfoundPeriod(c, n)
	}
	return slices.Values(cycles), nil
}

func noteUnfoundPeriod(c *cli.Call, n int) {
	c.Note(fmt.Sprintf("no cycle of %s has that period: owari periods lists those that occur", words.Count(n, "pebble")))
}

func noteAbsentPeriod(c *cli.Call, b automaton.Board, n, period int) {
	periods, err := automaton.Periods(b, n)
	if err != nil || slices.Contains(periods, period) {
		return
	}
	c.Note(fmt.Sprintf("no cycle of %s has that period: the law allows %s", words.Count(n, "pebble"), words.List(periods, "or")))
}
