package automaton

import (
	"context"
	"fmt"
	"math/big"
)

// A Fate is how an orbit ends.
type Fate uint8

// The fates. Where there is a law, every pattern ends in a cycle.
const (
	FateCycle   Fate = iota
	FateRest         // the move comes to an end
	FateUnknown      // neither happened within the sowings that were allowed
	FateApart        // the groups have passed each other, and part for ever
)

// String returns "cycle", "rest", "apart" or "unknown".
func (f Fate) String() string {
	switch f {
	case FateCycle:
		return "cycle"
	case FateRest:
		return "rest"
	case FateApart:
		return "apart"
	}
	return "unknown"
}

// An Orbit says what becomes of a pattern. With FateUnknown it has only its Start, its FinalGroups, and any LongPeriod with its Transient.
type Orbit struct {
	Start     Pattern
	Transient int64 // the steps before the first pattern that recurs, rests, or has its groups apart
	Period    int64 // the steps after which it recurs; 0 without a cycle
	// Cycle is the cycle's name, which is its lexicographically greatest pattern. Without a cycle it is
	// the pattern at step Transient. It is the zero Pattern if it would be longer than [MaxCups].
	Cycle Pattern
	Fate  Fate
	Shift int64 // how many cups the rear moves on in a period; on a ring, less any whole laps
	// FinalGroups is nil unless the rule tells the groups of its passes apart. It must not be changed.
	FinalGroups FinalGroups
	// LongPeriod is nil unless the period is known but past 2^63. The cycle then has no name, and
	// the fate is FateUnknown however long the search. It must not be changed.
	LongPeriod *big.Int
	// Reached is 0, unless a search under a typed rule has given up. Then it is the pass to which that has got.
	// It may be far past the limit of the search, up to [MaxStep], for it costs nothing to jump between collisions.
	Reached int64
}

// Return returns the sowings after which the same pebbles lie in the same cups of a
// ring, with the hand in the same place. Published periods are mostly these. It is 0 on
// the line, and where there is no cycle.
func (o Orbit) Return() int64 {
	cups := int64(o.Start.board.cups)
	periods := int64(1)
	for cups > 0 && periods*o.Shift%cups != 0 {
		periods++
	}
	return min(cups, periods) * o.Period
}

// MayBeFoundFurther reports whether the fate is unknown, and a higher limit could change that.
func (o Orbit) MayBeFoundFurther() bool {
	return o.Fate == FateUnknown && o.LongPeriod == nil && o.Reached < MaxStep
}

// IsOnCycle reports whether the pattern at that step is known to recur.
func (o Orbit) IsOnCycle(step int64) bool { return o.Fate == FateCycle && step >= o.Transient }

// WholePeriods returns the fewest whole periods that make at least that many steps, or 0 without a cycle.
func (o Orbit) WholePeriods(least int64) int64 {
	if o.Fate != FateCycle {
		return 0
	}
	return (least + o.Period - 1) / o.Period * o.Period
}

// DefaultMaxSteps is how many sowings a search for a cycle may take, unless told otherwise.
const DefaultMaxSteps = 1_000_000_000

// UsualMaxSteps returns the steps that a search from p makes in some seconds. That is
// [DefaultMaxSteps], or fewer where a step has to visit many cups.
func (p Pattern) UsualMaxSteps() int64 {
	const cupsInSeconds = 1_500_000_000
	return min(cupsInSeconds/p.StepCost(), DefaultMaxSteps)
}

// Orbit is [Pattern.OrbitWithin] for [Pattern.UsualMaxSteps].
func (p Pattern) Orbit(ctx context.Context, progress Progress) (Orbit, error) {
	return p.OrbitWithin(ctx, p.UsualMaxSteps(), progress)
}

// OrbitWithin follows p to its cycle, or until it rests. It does not store the patterns
// on the way, and reports the sowings made.
//
// Where there is a law it takes time in proportion to the transient, and maxSteps does
// not matter. Elsewhere the fate is known if the transient and one period together
// take at most maxSteps sowings, and otherwise not. The sweep rule gives each group that many
// passes, so the whole may have a far longer period; one past 2^63 is an [Orbit.LongPeriod].
//
// A typed rule does the work of that many passes, and gets further with it where groups are not colliding.
// A transient past maxSteps is unknown all the same, if maxSteps is less than [Pattern.UsualMaxSteps].
func (p Pattern) OrbitWithin(ctx context.Context, maxSteps int64, progress Progress) (Orbit, error) {
	switch {
	case p.pebbles == 0:
		return Orbit{}, errNoPebbles
	case maxSteps < 0 || maxSteps > MaxStep:
		return Orbit{}, fmt.Errorf("a search takes 0 to %d sowings, not %d", int64(MaxStep), maxSteps)
	}
	return p.board.sowing().orbit(ctx, p, maxSteps, progress)
}
