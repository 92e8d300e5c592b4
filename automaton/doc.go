// Package automaton treats sowing as a one-dimensional cellular automaton.
//
// A [Pattern] is a row of cups on a [Board]. One sowing, [Pattern.Step], scoops
// the rear cup and drops its pebbles one by one into the cups that follow:
//
//	3 4 2 1 > 5 3 2 > 4 3 1 1 1 > ... > 4 3 2 1 > 4 3 2 1
//
// Under plain sowing every pattern ends in a cycle, which [Pattern.Orbit] finds. The
// patterns on cycles are the augmented marching groups ([Group]), so the cycles of a
// pebble count follow a law: see [Periods], [Law] and [Cycles]. A [Census] counts the
// starts that end in each.
//
// A ring may have another rule, as ring:12:relay does. There a pattern may also come to
// rest, there is no law ([Board.HasLaw]), and [SearchCycles] finds the cycles.
//
// Under line:sweep and line:boxball a step is one pass of the hand along the whole line
// ([Board.StepIsAPass]), so every group moves at once. An orbit then has [FinalGroups].
//
// Values are immutable and may be shared between goroutines; only a [Sower]
// changes. Nothing here does I/O or reads a clock or a global random source.
package automaton
