package automaton

// A FinalGroup is one of the groups that a pattern ends in, under a rule of passes.
// From some pass on, it goes round a cycle of its own, and touches no other group.
type FinalGroup struct {
	Pebbles int
	Period  int64 // in passes; 0 if the search has not found it
	Shift   int64 // the cups that the group moves on in its period
}

// Speed returns the cups that g moves in a pass, as a fraction in its lowest terms.
// Both numbers are 0 if the period is not known.
func (g FinalGroup) Speed() (cups, passes int64) {
	if g.Period == 0 {
		return 0, 0
	}
	common := greatestCommonDivisor(g.Shift, g.Period)
	return g.Shift / common, g.Period / common
}

// FinalGroups are the groups of one orbit, rear first. Groups that overtake each other
// are listed as they come out.
type FinalGroups []FinalGroup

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
