package main

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// These columns are shared by orbit and cycles.
var (
	periodColumn = table.IntColumn("period", func(o automaton.Orbit) int64 { return o.Period }).Only(isKnown)
	cycleColumn  = table.CupsColumn("cycle", func(o automaton.Orbit) automaton.Pattern { return o.Cycle }).Only(isKnown)
	extrasColumn = table.TextColumn("extras", extrasOf).Only(hasExtras)
	boardColumn  = table.BoardColumn(func(o automaton.Orbit) automaton.Board { return o.Start.Board() })
	shiftColumn  = table.IntColumn("shift", func(o automaton.Orbit) int64 { return o.Shift }).Only(hasCycle)
	returnColumn = table.IntColumn("return", automaton.Orbit.Return).Only(hasReturn)
)

func isKnown(o automaton.Orbit) bool   { return o.Fate != automaton.FateUnknown }
func hasCycle(o automaton.Orbit) bool  { return o.Fate == automaton.FateCycle }
func hasReturn(o automaton.Orbit) bool { return o.Return() > 0 }

func hasExtras(o automaton.Orbit) bool { return o.Start.Board().HasLaw() }

func extrasOf(o automaton.Orbit) string {
	g, _ := o.Cycle.Group()
	return g.Word()
}

func orbitLayout(maxSteps int64) table.Layout[automaton.Orbit] {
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
		},
		Prose: func(o row) string { return tellOrbit(o, maxSteps) + "\n" },
	}
}

func tellOrbit(o automaton.Orbit, maxSteps int64) string {
	const width = 40
	start := o.Start.Caption(width + len("@ring:12:skip"))
	cycle := o.Cycle.Abridged(width)
	transient := cli.Plural(o.Transient, "sowing")
	switch {
	case o.Fate == automaton.FateUnknown:
		return fmt.Sprintf("%s neither rests nor repeats within %s.", start, cli.Plural(maxSteps, "sowing"))
	case o.Fate == automaton.FateRest && o.Transient == 0:
		return start + " is at rest."
	case o.Fate == automaton.FateRest:
		return fmt.Sprintf("%s comes to rest after %s, as %s.", start, transient, cycle)
	case !o.Start.Board().HasLaw() && o.Transient == 0:
		return fmt.Sprintf("%s never ends: it is on the cycle %s, with period %d. %s", start, cycle, o.Period, tellReturn(o))
	case !o.Start.Board().HasLaw():
		return fmt.Sprintf("%s never ends: after %s it is on the cycle %s, with period %d. %s", start, transient, cycle, o.Period, tellReturn(o))
	case o.Period == 1 && o.Transient == 0:
		return start + " is a marching group: it moves on unchanged, with period 1."
	case o.Period == 1:
		return fmt.Sprintf("%s settles after %s into the marching group %s, with period 1.", start, transient, cycle)
	case o.Transient == 0:
		return fmt.Sprintf("%s is already on the cycle %s, with period %d.", start, cycle, o.Period)
	}
	return fmt.Sprintf("%s settles after %s into the cycle %s, with period %d.", start, transient, cycle, o.Period)
}

func tellReturn(o automaton.Orbit) string {
	if o.Shift == 0 {
		return "Each period brings the hand back to the same cup."
	}
	return fmt.Sprintf("Each period moves the hand on %s, so all returns after %d sowings.", cli.Plural(o.Shift, "cup"), o.Return())
}
