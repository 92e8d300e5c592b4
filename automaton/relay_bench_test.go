package automaton

import (
	"slices"
	"testing"
)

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

func BenchmarkCycles22AgainstEveryStart(b *testing.B) {
	twelve := board("ring:12:relay")
	compare(b, func() { tryEveryStart(twelve, 22) }, func() { searched(b, twelve, 22) })
}

func BenchmarkCycles36AgainstPlainLazySearch(b *testing.B) {
	twelve := board("ring:12:relay")
	compare(b, func() { plainLazyCycles(twelve, 36) }, func() { searched(b, twelve, 36) })
}

func BenchmarkEndlessOrbitAgainstDropping(b *testing.B) {
	p := parse(b, "4x10 @ring:10:endless")
	start := p.Cups()
	dropping := func() {
		h := newHandSower(p.board, start)
		for h.sow(); h.compare(start) != 0; {
			h.sow()
		}
	}
	compare(b, dropping, func() { must(p.Orbit(b.Context(), nil)) })
}

// A baseline that found less would be too fast, and one that found more would be wrong.
func TestThePlainLazySearchFindsTheCycles(t *testing.T) {
	if got := plainLazyCycles(board("ring:12:relay"), 22); got != 927 {
		t.Errorf("%d cycles, where testdata/relay-cycles.csv has 927", got)
	}
}
