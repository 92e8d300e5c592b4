package automaton

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestLinkedPatternsAgreeWithTheTable(t *testing.T) {
	most := 14
	if *large {
		most = 22
	}
	table := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile("testdata/sweep-cycles.csv"))))).ReadAll())
	for n, want := range table[1:] {
		if got := must(CountStarts(sweepLine, n+1)).String(); got != want[1] {
			t.Errorf("%d pebbles have %s linked patterns, want %s", n+1, got, want[1])
		}
	}
	for s, err := range must(SearchPeriods(t.Context(), sweepLine, 1, min(most, len(table)-1), nil)) {
		var cycles, patterns int64
		for _, f := range must(s, err).Families {
			cycles += f.Cycles.Int64()
			patterns += f.Cycles.Int64() * int64(f.Period)
		}
		longest := s.Families[len(s.Families)-1].Period
		got := []string{fmt.Sprint(s.Pebbles), fmt.Sprint(patterns), fmt.Sprint(cycles), fmt.Sprint(len(s.Families)), fmt.Sprint(longest)}
		for o := range must(SearchCycles(t.Context(), sweepLine, s.Pebbles, nil)) {
			if o.Period == int64(longest) {
				got = append(got, o.Cycle.String())
				break
			}
		}
		if !slices.Equal(got, table[s.Pebbles]) {
			t.Errorf("got %q, want %q", got, table[s.Pebbles])
		}
	}
}

func TestSweepStartsAreThePatternsOfOneGroup(t *testing.T) {
	for n := 1; n <= 8; n++ {
		var want []string
		for _, cups := range everyStart(Board{cups: n + 2}, n) { // a linked pattern has at most n cups
			if p := must(New(sweepLine, cups...)); len(must(p.Orbit(t.Context(), nil)).FinalGroups) == 1 {
				want = append(want, p.String())
			}
		}
		var got []string
		for p := range must(Starts(sweepLine, n)) {
			got = append(got, p.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// followEachLinked counts the cycles on one goroutine. It follows each linked pattern until it
// recurs or a greater one does.
func followEachLinked(n int) (cycles int) {
	start, now := make([]int32, n+1), make([]int32, n+1)
	for cups := []int32{int32(n)}; cups != nil; cups = sweep.lesserStart(sweepLine, cups) {
		reach := 0
		for i, held := range cups {
			reach = max(reach, i+int(held))
		}
		start = padded(start[:0], cups, reach)
		now = append(now[:0], start...)
		order := -1
		for order < 0 {
			sweepInPlace(now)
			order = slices.Compare(now, start)
		}
		if order == 0 {
			cycles++
		}
	}
	return cycles
}

func BenchmarkSweepCycles19(b *testing.B) {
	const cycles = 895_154
	check := func(found int) {
		if found != cycles {
			b.Fatalf("%d cycles", found)
		}
	}
	compare(b, func() { check(followEachLinked(19)) }, func() {
		found := 0
		for range must(SearchCycles(b.Context(), sweepLine, 19, nil)) {
			found++
		}
		check(found)
	})
}
