package main

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/cmd/owari/internal/table"
)

// These columns are shared by orbit and cycles.
var (
	periodColumn = table.IntColumn("period", func(o automaton.Orbit) int64 { return o.Period }).Only(hasPeriod)
	cycleColumn  = table.CupsColumn("cycle", func(o automaton.Orbit) automaton.Pattern { return o.Cycle }).Only(hasEnd)
	extrasColumn = table.TextColumn("extras", extrasOf).Only(hasExtras)
	boardColumn  = table.BoardColumn(func(o automaton.Orbit) automaton.Board { return o.Start.Board() })
	shiftColumn  = table.IntColumn("shift", func(o automaton.Orbit) int64 { return o.Shift }).Only(hasCycle)
	returnColumn = table.IntColumn("return", automaton.Orbit.Return).Only(hasReturn)
)

func isKnown(o automaton.Orbit) bool   { return o.Fate != automaton.FateUnknown }
func hasCycle(o automaton.Orbit) bool  { return o.Fate == automaton.FateCycle }
func hasReturn(o automaton.Orbit) bool { return o.Return() > 0 }

func hasEnd(o automaton.Orbit) bool    { return o.Cycle.Pebbles() > 0 }
func hasGroups(o automaton.Orbit) bool { return o.FinalGroups != nil }

// hasPeriod reports whether a row shows a period. A pattern at rest shows 0.
func hasPeriod(o automaton.Orbit) bool { return hasCycle(o) || o.Fate == automaton.FateRest }

func hasExtras(o automaton.Orbit) bool { return o.Start.Board().HasLaw() }

func extrasOf(o automaton.Orbit) string {
	g, _ := o.Cycle.Group()
	return g.Word()
}

// groupsColumn has a number for each group, if the cycles of all are known.
func groupsColumn(name string, of func(automaton.FinalGroup) int64) table.Column[automaton.Orbit] {
	numbers := func(o automaton.Orbit) []int64 {
		all := make([]int64, len(o.FinalGroups))
		for i, g := range o.FinalGroups {
			all[i] = of(*g)
		}
		return all
	}
	areKnown := func(o automaton.Orbit) bool {
		return hasGroups(o) && !slices.ContainsFunc(o.FinalGroups, func(g *automaton.FinalGroup) bool { return g.Period == 0 })
	}
	return table.NumbersColumn(name, numbers).Only(areKnown).AfterPiles()
}

func orbitLayout(maxSteps int64, piles bool) table.Layout[automaton.Orbit] {
	type row = automaton.Orbit
	return table.Layout[row]{
		Columns: []table.Column[row]{
			table.CupsColumn("start", func(o row) automaton.Pattern { return o.Start }),
			table.IntColumn("pebbles", func(o row) int { return o.Start.Pebbles() }),
			table.IntColumn("transient", func(o row) int64 { return o.Transient }).Only(isKnown),
			periodColumn,
			cycleColumn,
			extrasColumn,
			boardColumn,
			table.TextColumn("fate", func(o row) string { return o.Fate.String() }),
			shiftColumn,
			returnColumn,
			table.NumbersColumn("groups", func(o row) []int { return o.FinalGroups.Pebbles() }).Only(hasGroups),
			groupsColumn("group_periods", func(g automaton.FinalGroup) int64 { return g.Period }),
			groupsColumn("group_shifts", func(g automaton.FinalGroup) int64 { return g.Shift }),
		},
		Piles: piles,
		Prose: func(o row) string {
			if piles {
				return verdict.OfPiles(o) + "\n"
			}
			return tellOrbit(o, maxSteps) + "\n"
		},
	}
}

func tellOrbit(o automaton.Orbit, maxSteps int64) string {
	const width = 40 + len("@ring:12:skip")
	return o.Start.Caption(width) + " " + verdict.Of(o, verdict.View{Searched: searchLimit(maxSteps, o.Start)}).Predicate
}
