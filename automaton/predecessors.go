package automaton

import "iter"

// A Predecessor is a pattern that one sowing turns into a given one. Those of plain
// sowing are small: the cups are laid out only by [Predecessor.Pattern].
type Predecessor struct {
	laidOut Pattern      // the predecessor, under most rules
	undone  undoneSowing // stands in for laidOut under plain sowing
	gapless bool
}

func laidOut(p Pattern) Predecessor { return Predecessor{laidOut: p, gapless: p.IsGapless()} }

// ListsPredecessors reports whether the rule of b can be undone. If not, [Pattern.Predecessors] yields nothing.
func (b Board) ListsPredecessors() bool {
	_, undoable := b.sowing().(undoableRule)
	return undoable
}

// Predecessors returns the patterns that one step turns into p, smallest hand first.
func (p Pattern) Predecessors() iter.Seq[Predecessor] {
	if r, undoable := p.board.sowing().(undoableRule); undoable {
		return r.predecessors(p)
	}
	return func(func(Predecessor) bool) {}
}

// SortedPredecessors returns those predecessors of p whose cups never increase.
func (p Pattern) SortedPredecessors() iter.Seq[Predecessor] {
	isSorted := func(before Predecessor) bool { return before.Pattern().IsSorted() }
	if p.board.HasLaw() { // plain sowing keeps sorted cups sorted, which spares laying them out
		endsSorted := p.IsSorted()
		isSorted = func(before Predecessor) bool { return endsSorted && before.isSorted() }
	}
	return func(yield func(Predecessor) bool) {
		for before := range p.Predecessors() {
			if isSorted(before) && !yield(before) {
				return
			}
		}
	}
}

// IsGapless reports whether no empty cup stands between two full ones.
func (p Predecessor) IsGapless() bool { return p.gapless }

func (p Predecessor) isLaidOut() bool { return p.undone.after.pebbles == 0 }

// Pattern returns the predecessor's cups.
func (p Predecessor) Pattern() Pattern {
	if p.isLaidOut() {
		return p.laidOut
	}
	return p.undone.pattern()
}

// is reports whether the predecessor has the cups of q. It lays them out only if the hands agree.
func (p Predecessor) is(q Pattern) bool {
	return (p.isLaidOut() || p.undone.hand == q.Cup(0)) && p.Pattern().Equal(q)
}

// Abridged is [Pattern.Abridged] of the predecessor. Under plain sowing its time does not grow with the cups.
func (p Predecessor) Abridged(width int) string {
	if p.isLaidOut() {
		return p.laidOut.Abridged(width)
	}
	return abridge(p.undone, width, p.undone.mayChange)
}

// IsGardenOfEden reports whether p is known to have no predecessor, and so can only be a start. On the
// plain line gaps would let the past go on for ever, so there only gapless patterns count.
func (p Pattern) IsGardenOfEden() bool {
	gapsCount := p.board != Board{}
	for before := range p.Predecessors() {
		if before.gapless || gapsCount {
			return false
		}
	}
	return p.pebbles > 0 && p.board.ListsPredecessors() && (gapsCount || p.IsGapless())
}
