package automaton

import (
	"fmt"
	"slices"
)

// startBehind returns a start that becomes the partition p after that many
// sowings, given that there is one. The census keeps no earlier levels to trace
// back through, so this runs its recurrence backwards, depth first. Undoing the
// largest hand first wastes the fewest pebbles, and seldom has to turn back.
func startBehind(p Pattern, sowings int) Pattern {
	s := backwardSearch{failed: map[string]int{}}
	if !p.board.IsRing() {
		s.least = 1
	}
	return p.with(s.findStart(p, sowings))
}

type backwardSearch struct {
	least  int32          // the pebbles that each cup of a start must hold
	failed map[string]int // for each partition, the fewest sowings with which no start was found
}

// findStart returns the cups of a start that becomes p after that many sowings, or nil if there is none.
func (s *backwardSearch) findStart(p Pattern, sowings int) []int32 {
	if sowings == 0 {
		return slices.Clone(p.cups)
	}
	key := fmt.Sprint(p.cups) // the key leaves out the empty cups of a large ring
	fewest, hasFailed := s.failed[key]
	tooFewPebbles := p.pebbles <= int(s.least)*sowings
	if tooFewPebbles || hasFailed && sowings >= fewest {
		return nil
	}
	// Take out what the start itself put in the rear cup, and undo a sowing.
	sown := Pattern{p.board, slices.Clone(p.cups), p.pebbles}
	for own := s.least; p.Cup(0)-int(own) >= max(p.Cup(1), 1); own++ {
		sown.cups[0] = p.cups[0] - own
		sown.pebbles = p.pebbles - int(own)
		for _, before := range slices.Backward(slices.Collect(sown.Predecessors())) {
			if !before.isSorted() {
				continue
			}
			if start := s.findStart(before.Pattern(), sowings-1); start != nil {
				start = append(start, make([]int32, max(sowings+1-len(start), 0))...)
				start[sowings] += own
				return start
			}
		}
	}
	s.failed[key] = sowings
	return nil
}

// isSorted reports whether a predecessor of a partition is a partition too. Only
// the hand's own cup, and the cup where its last pebble fell, can be out of order.
func (p Predecessor) isSorted() bool {
	u := p.undone
	last := u.hand % u.after.board.lap()
	return u.hand >= u.Cup(1) && u.Cup(last) >= u.Cup(last+1)
}

// slowestOfFew returns the slowest start of the pebble counts where every start is on its
// cycle as soon as it is a partition: one or two pebbles, and two cups that skip the origin.
// On a ring, a start with one pebble in the last cup is then the last to get there.
func (s Survey) slowestOfFew(pebbles int) (slowest Pattern, transient int64) {
	b := s.Board
	cups := make([]int32, max(b.cups, 1))
	cups[0] = int32(pebbles)
	if pebbles > 1 && b.IsRing() && (!s.Sorted || b.cups == 2) {
		cups[0]--
		cups[b.cups-1] = 1
	}
	slowest = Pattern{b, trimEnd(cups), pebbles}
	// No period here exceeds 2.
	for p := slowest; !p.Step().Step().Equal(p); p = p.Step() {
		transient++
	}
	return slowest, transient
}
