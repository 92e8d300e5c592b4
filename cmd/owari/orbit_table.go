package main

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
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

// An orbitRow is an orbit, and the member of a family that it began with, if any.
type orbitRow struct {
	automaton.Orbit
	member automaton.Member
}

// ofOrbits lets columns of orbits serve for rows.
func ofOrbits(columns ...table.Column[automaton.Orbit]) []table.Column[orbitRow] {
	return table.Through(columns, func(r orbitRow) automaton.Orbit { return r.Orbit })
}

var (
	startColumn     = table.CupsColumn("start", func(o automaton.Orbit) automaton.Pattern { return o.Start })
	pebblesColumn   = table.IntColumn("pebbles", func(o automaton.Orbit) int { return o.Start.Pebbles() })
	transientColumn = table.IntColumn("transient", func(o automaton.Orbit) int64 { return o.Transient }).Only(isKnown)
	fateColumn      = table.TextColumn("fate", func(o automaton.Orbit) string { return o.Fate.String() })
	memberColumn    = table.TextColumn("member", func(r orbitRow) string { return r.member.Name })
)

func orbitLayout(isFamily, piles bool) table.Layout[orbitRow] {
	columns := ofOrbits(startColumn, pebblesColumn, transientColumn, periodColumn, cycleColumn, extrasColumn, boardColumn, fateColumn, shiftColumn, returnColumn,
		table.NumbersColumn("groups", func(o automaton.Orbit) []int { return o.FinalGroups.Pebbles() }).Only(hasGroups),
		groupsColumn("group_periods", func(g automaton.FinalGroup) int64 { return g.Period }),
		groupsColumn("group_shifts", func(g automaton.FinalGroup) int64 { return g.Shift }))
	isMember := func(orbitRow) bool { return isFamily }
	k := table.IntColumn("k", func(r orbitRow) int64 { return r.member.K })
	return table.Layout[orbitRow]{Columns: append(columns, memberColumn.Only(isMember).AfterPiles(), k.Only(isMember).AfterPiles()), Piles: piles}
}

// orbitLayoutForPeople has a sentence for one pattern, and a short row for each of several.
func orbitLayoutForPeople(starts patternStream, maxSteps int64, piles bool) table.Layout[orbitRow] {
	const width = 40 + len("@ring:12:skip")
	if starts.total == 1 {
		return table.Layout[orbitRow]{Prose: func(r orbitRow) string {
			if piles {
				return verdict.OfPiles(r.Orbit) + "\n"
			}
			return r.Start.Caption(width) + " " + verdict.Of(r.Orbit, verdict.View{Searched: searchLimit(maxSteps, r.Start)}).Predicate + "\n"
		}}
	}
	first := table.TextColumn("start", func(r orbitRow) string { return r.Start.Caption(width) })
	end := table.TextColumn("ends in", endInWords)
	switch {
	case starts.isFamily:
		first = memberColumn
	case piles:
		first = ofOrbits(startColumn)[0]
	}
	if piles {
		end = cycleColumn
	}
	columns := ofOrbits(pebblesColumn, transientColumn, periodColumn, fateColumn, end)
	return table.Layout[orbitRow]{Columns: slices.Insert(columns, 0, first), Piles: piles}
}

// endInWords names a cycle, or the sizes of several groups.
func endInWords(o automaton.Orbit) string {
	const width, mostListed = 40, 12
	switch groups := len(o.FinalGroups); {
	case groups > mostListed:
		return words.Count(groups, "group")
	case groups > 1:
		return "groups of " + words.List(o.FinalGroups.Pebbles(), "and")
	case hasEnd(o):
		return o.Cycle.Abridged(width)
	}
	return ""
}
