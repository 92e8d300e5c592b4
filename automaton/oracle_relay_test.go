package automaton

import (
	"fmt"
	"slices"
	"testing"
)

// A handSower is the oracle and the baseline of relay sowing. It keeps the cups on the
// ground, drops each pebble, and shares no code with the package.
type handSower struct {
	cups        []int
	at          int
	skip, rests bool // rests: a lone pebble is not scooped
}

func newHandSower(b Board, cups []int) *handSower {
	return &handSower{cups: slices.Clone(cups), skip: b.skip, rests: b.rule == relaySowing}
}

func (h *handSower) atRest() bool { return h.rests && h.cups[h.at] == 1 }

func (h *handSower) sow() {
	cups, origin, at := h.cups, h.at, h.at
	hand := cups[origin]
	cups[origin] = 0
	for hand > 0 {
		at++
		if at == len(cups) {
			at = 0
		}
		if !h.skip || at != origin {
			cups[at]++
			hand--
		}
	}
	h.at = at
}

// compare compares the cups, from the hand on, with a pattern.
func (h *handSower) compare(cups []int) int {
	at := h.at
	for _, held := range cups {
		if h.cups[at] != held {
			return h.cups[at] - held
		}
		at++
		if at == len(cups) {
			at = 0
		}
	}
	return 0
}

// periodAsName sows on, and returns the period if start comes back before any greater
// pattern does. With skip it gives up after `patience` sowings.
func (h *handSower) periodAsName(start []int, patience int) int {
	for period := 1; !h.atRest() && (!h.skip || period <= patience); period++ {
		h.sow()
		switch order := h.compare(start); {
		case order == 0:
			return period
		case order > 0:
			return 0
		}
	}
	return 0
}

// tryEveryStart returns each name with its period, greatest first.
func tryEveryStart(b Board, n int) (found []string) {
	start := make([]int, b.cups)
	h := newHandSower(b, start)
	patience := int(must(CountStarts(b, n)).Int64())
	var fill func(cup, left int)
	fill = func(cup, left int) {
		if cup < b.cups-1 {
			for start[cup] = left; start[cup] >= 0 && start[0] > 0; start[cup]-- {
				fill(cup+1, left-start[cup])
			}
			return
		}
		start[cup] = left
		copy(h.cups, start)
		h.at = 0
		if period := h.periodAsName(start, patience); period > 0 {
			found = append(found, fmt.Sprint(start, period))
		}
	}
	fill(0, n)
	return found
}

// restOrReturn sows by hand until p rests or comes back, or for some millions of sowings.
func restOrReturn(p Pattern) (transient, period int64) {
	start := p.Cups()
	h := newHandSower(p.board, start)
	for step := int64(1); step < 4e6; step++ {
		h.sow()
		switch {
		case h.atRest():
			return step, 0
		case h.compare(start) == 0:
			return 0, step
		}
	}
	return -1, -1
}

// A plainLazySearch is the search of package relay on one goroutine, dropping each
// pebble, and without the test of neighbours. It is for relay without skip.
type plainLazySearch struct {
	ceiling int
	start   []int
	depths  []handSower
	open    []bool
	found   int
}

func plainLazyCycles(b Board, n int) int {
	s := plainLazySearch{start: make([]int, b.cups), open: slices.Repeat([]bool{true}, b.cups)}
	for range b.cups + 1 {
		s.depths = append(s.depths, *newHandSower(b, s.start))
	}
	for s.ceiling = 2; s.ceiling <= n; s.ceiling++ {
		s.choose(0, s.ceiling, n)
	}
	return s.found
}

// choose gives the cup under the hand its count, and sows on to the next open cup.
func (s *plainLazySearch) choose(depth, count, left int) {
	from, h := &s.depths[depth], &s.depths[depth+1]
	copy(h.cups, from.cups)
	h.at = from.at
	h.cups[h.at] += count
	s.start[from.at] = count
	s.open[from.at] = false
	if depth+1 == len(s.start) {
		s.finish(h)
	} else {
		s.sowOn(depth+1, left-count)
	}
	s.open[from.at] = true
}

func (s *plainLazySearch) sowOn(depth, left int) {
	h := &s.depths[depth]
	for !s.open[h.at] {
		if h.atRest() || h.cups[h.at] > s.ceiling {
			return
		}
		h.sow()
	}
	room := 0
	for i, held := range h.cups {
		if held > s.ceiling {
			return
		}
		if s.open[i] && i != h.at {
			room += s.ceiling - held
		}
	}
	for count := max(left-room, 0); count <= min(left, s.ceiling-h.cups[h.at]); count++ {
		s.choose(depth, count, left)
	}
}

// finish sows on from where the last cup was chosen, and then checks the way there too.
func (s *plainLazySearch) finish(h *handSower) {
	if h.periodAsName(s.start, 0) == 0 {
		return
	}
	copy(h.cups, s.start)
	h.at = 0
	if h.periodAsName(s.start, 0) > 0 {
		s.found++
	}
}

// A baseline that found less would be too fast, and one that found more would be wrong.
func TestThePlainLazySearchFindsTheCycles(t *testing.T) {
	if got := plainLazyCycles(board("ring:12:relay"), 22); got != 927 {
		t.Errorf("%d cycles, where testdata/relay-cycles.csv has 927", got)
	}
}
