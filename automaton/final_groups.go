package automaton

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/owari/automaton/words"
)

// A FinalGroup is one of the groups that a pattern ends in, under a rule of passes.
// From some pass on, it goes round a cycle of its own, and touches no other group.
type FinalGroup struct {
	Pebbles int
	Period  int64 // in passes; 0 if the search has not found it
	Shift   int64 // the cups that the group moves on in its period
	// Cycle is the name of the group's own cycle. Groups with equal names are of one kind.
	// It is the zero Pattern if the period is not known.
	Cycle Pattern
}

// A Speed is so many cups in so many passes, in lowest terms. The zero Speed is not known.
type Speed struct{ Cups, Passes int64 }

// Speed returns how fast g moves.
func (g FinalGroup) Speed() Speed { return speedOf(g.Shift, g.Period) }

func speedOf(shift, period int64) Speed {
	if period == 0 {
		return Speed{}
	}
	common := greatestCommonDivisor(shift, period)
	return Speed{shift / common, period / common}
}

// Compare returns -1, 0 or 1 as s is slower than other, as fast, or faster.
func (s Speed) Compare(other Speed) int { return cmp.Compare(s.Cups*other.Passes, other.Cups*s.Passes) }

// String returns "0", "2" or "4/3".
func (s Speed) String() string {
	if s.Passes == 1 {
		return fmt.Sprint(s.Cups)
	}
	return fmt.Sprintf("%d/%d", s.Cups, s.Passes)
}

// InWords returns "lies still", "1 cup a pass" or "4/3 cups a pass".
func (s Speed) InWords() string {
	switch {
	case s.Passes == 0:
		return "speed unknown"
	case s.Cups == 0:
		return "lies still"
	case s.Passes == 1:
		return words.Count(s.Cups, "cup") + " a pass"
	}
	return s.String() + " cups a pass"
}

// FinalGroups are the groups of one orbit, rear first. Groups that overtake each other
// are listed as they come out. There may be millions, so equal groups mostly share one FinalGroup.
type FinalGroups []*FinalGroup

// A Kind is the groups of one orbit that are on the same cycle.
type Kind struct {
	FinalGroup
	Number int
}

// Kinds returns the kinds of the groups whose periods are known. The fastest come first, and of those the largest.
func (groups FinalGroups) Kinds() (kinds []Kind) {
	known := slices.DeleteFunc(slices.Clone(groups), func(g *FinalGroup) bool { return g.Period == 0 })
	slices.SortFunc(known, func(a, b *FinalGroup) int {
		return cmp.Or(b.Speed().Compare(a.Speed()), cmp.Compare(b.Pebbles, a.Pebbles), slices.Compare(b.Cycle.cups, a.Cycle.cups))
	})
	for i, g := range known {
		if i == 0 || !g.Cycle.Equal(known[i-1].Cycle) {
			kinds = append(kinds, Kind{FinalGroup: *g})
		}
		kinds[len(kinds)-1].Number++
	}
	return kinds
}

// Pebbles returns the pebbles of each group.
func (groups FinalGroups) Pebbles() []int {
	pebbles := make([]int, len(groups))
	for i, g := range groups {
		pebbles[i] = g.Pebbles
	}
	return pebbles
}

// Largest returns the most pebbles that one group has.
func (groups FinalGroups) Largest() (pebbles int) {
	for _, g := range groups {
		pebbles = max(pebbles, g.Pebbles)
	}
	return pebbles
}

// Fastest returns the cups that the fastest group moves in a pass, rounded up. It is at least 1,
// also where no speed is known.
func (groups FinalGroups) Fastest() int {
	fastest := int64(1)
	for _, g := range groups {
		if g.Period > 0 {
			fastest = max(fastest, (g.Shift+g.Period-1)/g.Period)
		}
	}
	return int(fastest)
}
