package automaton

import (
	"iter"
	"slices"
)

// A Predecessor is a pattern that one sowing turns into a given one. Those of plain
// sowing are small: the cups are laid out only by [Predecessor.Pattern].
type Predecessor struct {
	pattern Pattern // the predecessor itself if hand is 0
	hand    int     // or else the plain sowing that is still to be undone
	gapless bool
}

func laidOut(p Pattern) Predecessor { return Predecessor{pattern: p, gapless: p.IsGapless()} }

// Predecessors returns the patterns that one sowing turns into p, smallest hand first.
func (p Pattern) Predecessors() iter.Seq[Predecessor] {
	if r, undoable := p.board.sowing().(undoableRule); undoable {
		return r.predecessors(p)
	}
	return p.predecessorsAmongStarts
}

func (p Pattern) predecessorsAmongStarts(yield func(Predecessor) bool) {
	var found []Pattern
	for start := range p.board.starts(p.pebbles) {
		if next := (Moment{Pattern: start}).Next(); next.Step == 1 && next.Pattern.Equal(p) {
			found = append(found, start)
		}
	}
	for _, before := range slices.Backward(found) {
		if !yield(laidOut(before)) {
			return
		}
	}
}

// IsGapless reports whether no empty cup stands between two full ones.
func (p Predecessor) IsGapless() bool { return p.gapless }

// Pattern returns the predecessor's cups.
func (p Predecessor) Pattern() Pattern {
	if p.hand == 0 {
		return p.pattern
	}
	cups := append([]int32{int32(p.hand)}, p.pattern.cups...)
	spread(cups[1:], p.hand, p.pattern.board.lap(), -1)
	return p.pattern.with(cups)
}

// IsGardenOfEden reports whether p can only be a start. On a ring it then has
// no predecessor. On the line, where gaps would let the past go on for ever,
// it is gapless and has no gapless predecessor.
func (p Pattern) IsGardenOfEden() bool {
	for before := range p.Predecessors() {
		if before.gapless || p.board.IsRing() {
			return false
		}
	}
	return p.pebbles > 0 && (p.board.IsRing() || p.IsGapless())
}
