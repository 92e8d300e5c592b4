package automaton

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"testing"
)

func typedCensus(t testing.TB, b Board, n int, maxSteps int64) (last Census) {
	t.Helper()
	for c, err := range must(Survey{Board: b, From: n, To: n, MaxSteps: maxSteps}.Run(t.Context(), nil)) {
		last = must(c, err)
	}
	return last
}

func TestTypedCensusesEqualThoseOfAnotherProgram(t *testing.T) {
	wantGroups := map[string][]string{}
	for _, row := range readTable(t, "testdata/typed-groups.csv") {
		count := fmt.Sprint(row[:2])
		wantGroups[count] = append(wantGroups[count], fmt.Sprint(row[2:]))
	}
	for _, row := range readTable(t, "testdata/typed-summary.csv") {
		c := typedCensus(t, board("line:"+row[0]), int(must(ParseCount(row[1], 1, 20))), 0)
		if got := fmt.Sprint([]int64{c.Split, c.LongestTransient}); got != fmt.Sprint(row[2:]) || c.Unknown > 0 {
			t.Errorf("%v: got %s, and %d unknown", row, got, c.Unknown)
		}
		var got []string
		for _, b := range c.Basins {
			got = append(got, fmt.Sprintf("[%v %d %d %v]", b.Cycle, b.Period, b.Shift, b.Starts))
		}
		if want := wantGroups[fmt.Sprint(row[:2])]; !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", row[:2], got, want)
		}
	}
}

// censusByModel makes every pass of each start. It counts the starts by their end, and returns the first of the slowest.
func censusByModel(model modelRule, n, maxSteps int) (ends map[string]int64, longest int, slowest []int) {
	ends, longest = map[string]int64{}, -1
	starts := everyStart(Board{}, n)
	slices.SortFunc(starts, func(a, b []int) int { return slices.Compare(b, a) })
	for _, start := range starts {
		fate, isKnown := model.fate(start, 1<<16)
		if !isKnown || fate.transient > maxSteps {
			ends["unknown"]++
			continue
		}
		if fate.transient > longest {
			longest, slowest = fate.transient, start
		}
		if g := fate.groups[0]; len(fate.groups) == 1 {
			ends[fmt.Sprint(g.name, g.period, g.shift)]++
		} else {
			ends["split"]++
		}
	}
	return ends, longest, slowest
}

func TestTypedCensusesEqualTheModel(t *testing.T) {
	random := seeded(8)
	for i := range 60 {
		hand, n, maxSteps := randomHand(random), 1+random.IntN(10), []int{DefaultCensusSteps, 12}[i%2]
		want, longest, slowest := censusByModel(readModelRule(hand.String()), n, maxSteps)
		c := typedCensus(t, hand.Board(), n, int64(maxSteps))
		got := map[string]int64{"split": c.Split, "unknown": c.Unknown}
		for _, b := range c.Basins {
			got[fmt.Sprint(b.Cycle.Cups(), b.Period, b.Shift)] = b.Starts.Int64()
		}
		maps.DeleteFunc(got, func(_ string, starts int64) bool { return starts == 0 })
		if !maps.Equal(got, want) || c.LongestTransient != int64(longest) || !slices.Equal(c.Slowest.Cups(), slowest) {
			t.Errorf("%d under %v: got %v, %d from %v; want %v, %d from %v", n, hand, got, c.LongestTransient, c.Slowest, want, longest, slowest)
		}
	}
}

func TestATypedCensusIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := typedCensus(t, board("line:S2+/T3"), 15, 40)
	runtime.GOMAXPROCS(3)
	if got := typedCensus(t, board("line:S2+/T3"), 15, 40); !same(got, want) || want.Unknown == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATypedCensusIsTheSameInTheLeastMemory(t *testing.T) {
	for n := 1; n <= 12; n++ {
		s := Survey{Board: board("line:S1+/T9"), From: n, To: n}
		s.MaxMemory = must(s.Memory())
		for got, err := range must(s.Run(t.Context(), nil)) {
			if want := typedCensus(t, s.Board, n, 0); err != nil || !same(got, want) {
				t.Errorf("%d pebbles in %d bytes: got %v (%v), want %v", n, s.MaxMemory, got, err, want)
			}
		}
	}
}

func TestATypedCensusEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	for c, err := range must(Survey{Board: board("line:S1+/T3"), From: 30, To: 30}.Run(ctx, func(_, _ int64) { cancel() })) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("it gives %v, with %v", c, err)
		}
	}
}

// The baseline is the model, which makes every pass of each start until it has the proof. Both run on one goroutine.
func BenchmarkTypedCensus(b *testing.B) {
	compare(b, func() { censusByModel(readModelRule("S1+/T3"), 16, DefaultCensusSteps) }, func() {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		typedCensus(b, board("line:S1+/T3"), 16, 0)
	})
}
