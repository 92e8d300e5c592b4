package automaton

import (
	"iter"
	"math"
	"slices"
	"sort"
)

// A Predecessor is a pattern that one sowing turns into a given one. Those of plain
// sowing are small: the cups are laid out only by [Predecessor.Pattern].
type Predecessor struct {
	pattern Pattern // the predecessor itself if hand is 0
	hand    int     // or else the plain sowing that is still to be undone
	gapless bool
	cups    int          // how many it has, if hand is not 0
	changes func() []int // the cups of pattern that hold another count than the one before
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

// Abridged is that of [Predecessor.Pattern], in a time that does not grow with the cups.
func (p Predecessor) Abridged(width int) string {
	if p.hand == 0 {
		return p.pattern.Abridged(width)
	}
	// Cup i is cup i-1 of the pattern, less the hand's layers.
	lap := p.pattern.board.lap()
	layerEnds := []int{0, 1, 1 + p.hand%lap, 1 + lap}
	changes := p.changes()
	return abridge(unsown(p), width, func(cup, direction int) int {
		after := sort.SearchInts(changes, cup) // the first change past this cup
		first, next := 0, math.MaxInt          // of the stretch without a change that holds it
		if after > 0 {
			first = changes[after-1] + 1
		}
		if after < len(changes) {
			next = changes[after] + 1
		}
		for _, end := range layerEnds {
			if end <= cup {
				first = max(first, end)
			} else {
				next = min(next, end)
			}
		}
		if direction > 0 {
			return next
		}
		return first - 1
	})
}

// unsown is the cups of a predecessor by plain sowing, without laying them out.
type unsown Predecessor

func (u unsown) Len() int { return max(u.cups, u.pattern.board.cups) }

func (u unsown) Cup(i int) int {
	lap := u.pattern.board.lap()
	switch {
	case i == 0:
		return u.hand
	case i > lap:
		return u.pattern.Cup(i - 1)
	case i <= u.hand%lap:
		return u.pattern.Cup(i-1) - u.hand/lap - 1
	}
	return u.pattern.Cup(i-1) - u.hand/lap
}

func (p Pattern) changes() (cups []int) {
	for i := 1; i <= len(p.cups); i++ {
		if p.Cup(i) != p.Cup(i-1) {
			cups = append(cups, i)
		}
	}
	return cups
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
