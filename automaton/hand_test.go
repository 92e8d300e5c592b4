package automaton

import (
	"slices"
	"testing"
)

// The values are computed, by a separate program.
func TestAHandIsAWholeRule(t *testing.T) {
	takesThrees := lineWith(passingHand{scoops: everyCount, takes: 1 << 3})
	leavesOnes := lineWith(passingHand{scoops: everyCount &^ (1 << 1)})
	for _, c := range []struct {
		board                    Board
		cups                     []int
		transient, period, shift int64
	}{
		{takesThrees, []int{2, 0, 2}, 0, 3, 4},
		{takesThrees, []int{3, 1, 0, 1}, 0, 14, 18},
		{leavesOnes, []int{5}, 1, 1, 0},
		{leavesOnes, []int{2, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1}, 17, 1, 1},
	} {
		p := must(New(c.board, c.cups...))
		o := must(p.OrbitWithin(t.Context(), 100, nil))
		if o.Fate != FateCycle || o.Transient != c.transient || o.Period != c.period || o.Shift != c.shift {
			t.Errorf("%v has the orbit %v", p, o)
		}
		if p.board.ListsPredecessors() || p.IsGardenOfEden() || slices.Collect(p.Predecessors()) != nil {
			t.Errorf("%v is said to have a known past", p)
		}
		if !p.board.MaySpread() || p.board.LawBoard() != p.board {
			t.Errorf("%v is taken to be sown plainly", p)
		}
	}
}
