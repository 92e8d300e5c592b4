package automaton

import (
	"testing"
)

func benchmarkCensus(b *testing.B, board Board, n int) {
	b.Helper()
	compare(b, func() { plainCensus(board, n) }, func() {
		for c, err := range must(Survey{Board: board, From: n, To: n}.Run(b.Context(), nil)) {
			must(c, err)
		}
	})
}

func BenchmarkCensusLine60(b *testing.B) { benchmarkCensus(b, Board{}, 60) }

func BenchmarkCensusRing12x48(b *testing.B) { benchmarkCensus(b, Board{cups: 12, skip: true}, 48) }

func TestCensusEqualsThePlainVersion(t *testing.T) {
	for b, counts := range map[Board][]int{{}: {3, 31, 40}, {cups: 9}: {33}, {cups: 12, skip: true}: {30}, {cups: 3, skip: true}: {200}, {cups: 30, skip: true}: {14}} {
		for _, n := range counts {
			basins, longest := plainCensus(b, n)
			if c := censuses(t, Survey{Board: b, From: n, To: n})[n]; !sameBasins(c, basins) || c.LongestTransient != longest {
				t.Errorf("%d on %v: got %v, want %v and %d", n, b, c, basins, longest)
			}
		}
	}
}

// The general visit knows nothing of partitions or the law.
func TestCensusEqualsTheGeneralVisit(t *testing.T) {
	for _, s := range []Survey{{To: 19}, {To: 36, Sorted: true}, {Board: board("ring:7"), To: 18}, {Board: board("ring:5:skip"), To: 40, Sorted: true}} {
		s.From = 1
		want := censuses(t, s)
		for g, err := range must(s.Visit(t.Context(), nil)) {
			got := must(g, err).census()
			got.Slowest = want[got.Pebbles].Slowest // any that is as slow will do
			if !same(got, want[got.Pebbles]) {
				t.Errorf("%+v: got %v, want %v", s, got, want[got.Pebbles])
			}
		}
	}
}

func TestRingCountsPast64Bits(t *testing.T) {
	if c := censuses(t, Survey{Board: Board{cups: 200}, From: 15, To: 17})[17]; c.Starts.BitLen() <= 64 {
		t.Errorf("only %d starts", c.Starts)
	}
}
