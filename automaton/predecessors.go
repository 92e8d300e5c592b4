package automaton

import (
	"iter"
	"slices"
)

// A Predecessor is a pattern that one sowing turns into a given one. It is
// small: the cups are laid out only by [Predecessor.Pattern].
type Predecessor struct {
	of      Pattern
	hand    int
	gapless bool
}

// Predecessors returns the patterns that one sowing turns into p, smallest hand
// first. It takes pebbles back in the order in which they would have fallen; on
// a ring a hand counts only if that leaves the last cup, its origin, empty.
func (p Pattern) Predecessors() iter.Seq[Predecessor] {
	return func(yield func(Predecessor) bool) {
		left := slices.Clone(p.cups)
		gaps := 0 // the empty cups within left
		for _, c := range left {
			if c == 0 {
				gaps++
			}
		}
		hand := 0
		for at := 0; at < len(left) && left[at] > 0; at = wrap(at+1, p.board.lap()) {
			left[at]--
			hand++
			if left[at] == 0 {
				trimmed := trimEnd(left)
				gaps += 1 - (len(left) - len(trimmed))
				left = trimmed
			}
			originIsEmpty := !p.board.IsRing() || len(left) < p.board.cups
			if originIsEmpty && !yield(Predecessor{p, hand, gaps == 0}) {
				return
			}
		}
	}
}

// IsGapless reports whether no empty cup stands between two full ones.
func (p Predecessor) IsGapless() bool { return p.gapless }

// Pattern returns the predecessor's cups.
func (p Predecessor) Pattern() Pattern {
	cups := append([]int32{int32(p.hand)}, p.of.cups...)
	spread(cups[1:], p.hand, p.of.board.lap(), -1)
	return p.of.with(cups)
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
