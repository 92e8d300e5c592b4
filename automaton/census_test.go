package automaton

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"testing"
)

// censuses runs a survey, and checks what holds for every census.
func censuses(t testing.TB, s Survey) map[int]Census {
	t.Helper()
	all := map[int]Census{}
	for c, err := range must(s.Run(t.Context(), nil)) {
		if err != nil {
			t.Fatal(err)
		}
		all[c.Pebbles] = c
		if o := must(must(New(s.Board, c.Slowest.Cups()...)).Orbit(t.Context(), nil)); o.Transient != c.LongestTransient ||
			o.Start.Pebbles() != c.Pebbles || !s.Board.IsRing() && !c.Slowest.IsGapless() {
			t.Errorf("%+v: the slowest of %d is %v with transient %d, not %d", s, c.Pebbles, c.Slowest, o.Transient, c.LongestTransient)
		}
		if want := must(CountStarts(s.Board, c.Pebbles)); !s.Sorted && c.Starts.Cmp(want) != 0 {
			t.Errorf("%+v: the basins of %d add up to %d, want %d", s, c.Pebbles, c.Starts, want)
		}
		byLaw := slices.Collect(must(Cycles(s.Board, c.Pebbles)))
		if !slices.EqualFunc(c.Basins, byLaw, func(b Basin, g Group) bool {
			return b.Cycle.Equal(g.Pattern()) && b.Period == int64(g.Period())
		}) {
			t.Errorf("%+v: the cycles of %d are not those of the law", s, c.Pebbles)
		}
	}
	return all
}

func sameBasins(c Census, want map[string]*big.Int) bool {
	got := map[string]*big.Int{}
	for _, b := range c.Basins {
		got[b.Cycle.String()] = b.Starts
	}
	return maps.EqualFunc(got, want, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

func TestCensusEqualsVisitingEveryStart(t *testing.T) {
	for _, small := range smallCases() {
		for _, sorted := range []bool{false, true} {
			for n, c := range censuses(t, Survey{Board: small.board, From: 1, To: small.most, Sorted: sorted}) {
				basins, longest := map[string]*big.Int{}, int64(0)
				for _, cups := range everyStart(small.board, n) {
					if sorted && !slices.IsSortedFunc(cups, func(a, b int) int { return b - a }) {
						continue
					}
					transient, _, cycle := rememberAll(small.board, cups)
					name := must(New(small.board, cycle...)).String()
					if basins[name] == nil {
						basins[name] = new(big.Int)
					}
					basins[name].Add(basins[name], big.NewInt(1))
					longest = max(longest, transient)
				}
				if !sameBasins(c, basins) || c.LongestTransient != longest {
					t.Errorf("%d on %v, sorted %v: got %v, want %v and %d", n, small.board, sorted, c, basins, longest)
				}
			}
		}
	}
}

// Going on to 66 pebbles takes the counts past 64 bits.
func TestCensusEqualsReference(t *testing.T) {
	all := censuses(t, Survey{From: 1, To: 66})
	want := map[int]map[string]*big.Int{}
	for _, row := range readTable(t, "testdata/line-census.csv") {
		n := must(strconv.Atoi(row[0]))
		if want[n] == nil {
			want[n] = map[string]*big.Int{}
		}
		want[n][row[1]], _ = new(big.Int).SetString(row[3], 10)
	}
	for n, basins := range want {
		if !sameBasins(all[n], basins) {
			t.Errorf("%d pebbles: got %v, want %v", n, all[n].Basins, basins)
		}
	}
	for _, row := range readTable(t, "testdata/line-longest.csv") {
		if got := all[must(strconv.Atoi(row[0]))].LongestTransient; fmt.Sprint(got) != row[1] {
			t.Errorf("%s pebbles: longest transient %d, want %s", row[0], got, row[1])
		}
	}
	// Musesti, Paolini and Reale: 3k(k-1)/2 at the triangular numbers.
	for k := 1; k <= 11; k++ {
		if got := all[k*(k+1)/2].LongestTransient; got != int64(3*k*(k-1)/2) {
			t.Errorf("order %d: longest transient %d", k, got)
		}
	}
}

func TestBulgarianSolitaireTakesKSquaredLessK(t *testing.T) {
	all := censuses(t, Survey{From: 1, To: 45, Sorted: true})
	for k := 1; k <= 9; k++ {
		if got := all[k*(k+1)/2].LongestTransient; got != int64(k*k-k) {
			t.Errorf("order %d: longest transient %d", k, got)
		}
	}
}

func TestCensusOfTheRealBoard(t *testing.T) {
	for b, want := range map[Board]int64{{cups: 12, skip: true}: 163_294_930_181, {cups: 12}: 166_670_825_488} {
		c := censuses(t, Survey{Board: b, From: 48, To: 48})[48]
		largest := slices.MaxFunc(c.Basins, func(a, b Basin) int { return a.Starts.Cmp(b.Starts) })
		if c.Starts.Int64() != 227_692_286_640 || len(c.Basins) != 12 || largest.Starts.Int64() != want || c.LongestTransient != 56 {
			t.Errorf("%v: got %v", b, c)
		}
	}
}

func TestSurveyLimits(t *testing.T) {
	if _, err := (Survey{From: 1, To: 100, MaxMemory: 4 << 30}).Run(t.Context(), nil); err != nil {
		t.Errorf("100 pebbles in 4 GiB: %v", err)
	}
	need := must(Survey{From: 1, To: 120}.Memory())
	for limit, enough := range map[int64]bool{0: false, need - 1: false, need: true} {
		if _, err := (Survey{From: 1, To: 120, MaxMemory: limit}).Run(t.Context(), nil); (err == nil) != enough {
			t.Errorf("120 pebbles in %d bytes: %v", limit, err)
		}
	}
	for _, s := range []Survey{{From: 1, To: 129}, {From: 1, To: 500, Sorted: true}, {Board: Board{cups: 9999}, From: 1, To: 30}, {From: 3, To: 2}} {
		s.MaxMemory = 1 << 60
		if _, err := s.Run(t.Context(), nil); err == nil {
			t.Errorf("%+v accepted", s)
		}
	}
}

func TestSurveyKeepsFinishedCountsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for c, err := range must(Survey{From: 2, To: 40}.Run(ctx, nil)) {
		got = append(got, fmt.Sprint(c.Pebbles, err))
		if c.Pebbles == 3 {
			cancel()
		}
	}
	if want := []string{"2 <nil>", "3 <nil>", "0 context canceled"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
