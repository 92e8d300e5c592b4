package automaton

import (
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"testing"
)

// byMaps is the plain model: a Go map of patterns, which holds each one's successor.
func byMaps(starts []Pattern) (transients, predecessors map[int64]int64) {
	next, arrivals := map[string]string{}, map[string]int64{}
	for _, p := range starts {
		if !p.IsAtRest() {
			next[p.String()] = p.Step().String()
			arrivals[p.Step().String()]++
		}
	}
	transients, predecessors = map[int64]int64{}, map[int64]int64{}
	for _, p := range starts {
		predecessors[arrivals[p.String()]]++
		at, seen := p.String(), map[string]int64{}
		for _, again := seen[at]; !again; _, again = seen[at] {
			seen[at] = int64(len(seen))
			if after, moves := next[at]; moves {
				at = after
			}
		}
		transients[seen[at]]++
	}
	return transients, predecessors
}

func TestDistributionsEqualThePlainModel(t *testing.T) {
	for _, text := range []string{"line", "ring:4", "ring:5:skip", "ring:5:relay", "ring:4:skip:relay", "ring:3:endless", "ring:4:skip:endless"} {
		for _, sorted := range []bool{false, board(text).HasLaw()} {
			s := Survey{Board: board(text), From: 8, To: 10, Sorted: sorted}
			starts := slices.Collect(must(Starts(s.Board, s.To)))
			if sorted {
				starts = slices.Collect(must(SortedStarts(s.Board, s.To)))
			}
			transients, predecessors := byMaps(starts)
			if got := tallies(t, s, ByTransient); !maps.Equal(got, transients) {
				t.Errorf("%+v: the transients are %v, want %v", s, got, transients)
			}
			if got := tallies(t, s, ByPredecessors); !maps.Equal(got, predecessors) {
				t.Errorf("%+v: the predecessors are %v, want %v", s, got, predecessors)
			}
		}
	}
}

// The distributions of 8 pebbles and the 2^(n-2) - 1 were computed by a separate program.
// The Gardens of Eden among sorted starts are OEIS A123975, by Hopkins and Sellers.
func TestKnownDistributions(t *testing.T) {
	eight := Survey{From: 8, To: 8}
	if got := fmt.Sprint(tallies(t, eight, ByTransient)); got != "map[0:6 1:13 2:22 3:22 4:16 5:23 6:19 7:6 8:1]" {
		t.Errorf("the transients of 8 pebbles are %s", got)
	}
	if got := fmt.Sprint(tallies(t, eight, ByPredecessors)); got != "map[0:63 1:28 2:16 3:16 4:5]" {
		t.Errorf("the predecessors of 8 pebbles are %s", got)
	}
	for i, want := range []int64{0, 0, 1, 1, 2, 3, 5, 7, 10, 14, 20, 27, 37, 49} {
		n := i + 1
		if got := tallies(t, Survey{From: n, To: n, Sorted: true}, ByPredecessors)[0]; got != want {
			t.Errorf("%d pebbles have %d sorted Gardens of Eden, want %d", n, got, want)
		}
		if got := tallies(t, Survey{From: n + 1, To: n + 1}, ByPredecessors)[0]; got != 1<<(n-1)-1 {
			t.Errorf("%d pebbles have %d Gardens of Eden", n+1, got)
		}
	}
}

// Schroeder and Layman, in OEIS A000201.
func TestARisingStaircaseTakesNPhiSowings(t *testing.T) {
	cups := []int{1}
	for n := 2; n <= 60; n++ {
		cups = append(cups, n)
		if got := must(must(New(Board{}, cups...)).Orbit(t.Context(), nil)).Transient; got != int64(float64(n)*math.Phi) {
			t.Errorf("1 2 ... %d has the transient %d", n, got)
		}
	}
}

func TestASampleIsNearTheExactDistribution(t *testing.T) {
	const samples = 20_000
	for text, starts := range map[string]float64{"line": 128, "ring:4:relay": 120, "ring:4:skip:endless": 120} {
		exact := tallies(t, Survey{Board: board(text), From: 8, To: 8}, ByTransient)
		d := must(Sample{Board: board(text), Pebbles: 8, Starts: samples, Seed: 1}.Transients(t.Context(), nil))
		if len(d.Tallies) != len(exact) || d.Samples != samples {
			t.Fatalf("the sample is %+v", d)
		}
		for _, tally := range d.Tallies {
			if expected := float64(exact[tally.Value]) * samples / starts; math.Abs(float64(tally.Starts)-expected) > 4*math.Sqrt(expected) {
				t.Errorf("on %s %d starts have the transient %d, want about %.0f", text, tally.Starts, tally.Value, expected)
			}
		}
	}
	d := must(Sample{Board: board("ring:12:skip:endless"), Pebbles: 48, Starts: 5, MaxSteps: 10}.Transients(t.Context(), nil))
	if d.Unknown != 5 || d.Tallies != nil {
		t.Errorf("within 10 sowings the sample is %+v", d)
	}
}

func TestThirtyPebblesCanBeVisitedInTheDefaultMemory(t *testing.T) {
	if need := must(Survey{From: 30, To: 30}.VisitMemory()); need > DefaultCensusMemory {
		t.Errorf("they need %d bytes", need)
	}
	for _, by := range []Measure{ByTransient, ByPredecessors} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		tallies(t, Survey{From: 21, To: 21}, by)
		runtime.ReadMemStats(&after)
		if each := float64(after.TotalAlloc-before.TotalAlloc) / (1 << 20); each > 12.1 {
			t.Errorf("a start takes %.2f bytes", each)
		}
	}
}

// transientsByMap follows each start to one whose transient is in a Go map, by its cups as bytes.
func transientsByMap(n int) {
	known := map[string]int32{}
	keyOf := func(p Pattern) string {
		key := make([]byte, len(p.cups))
		for i, held := range p.cups {
			key[i] = byte(held)
		}
		return string(key)
	}
	var path []string
	for p := range must(Starts(Board{}, n)) {
		path = path[:0]
		key := keyOf(p)
		transient, found := known[key]
		for !found && !slices.Contains(path, key) {
			path = append(path, key)
			p = p.Step()
			key = keyOf(p)
			transient, found = known[key]
		}
		entry := len(path)
		if !found {
			entry = slices.Index(path, key)
		}
		for i, key := range path {
			known[key] = transient + int32(max(entry-i, 0))
		}
	}
}

func BenchmarkVisitLine22(b *testing.B) {
	compare(b, func() { transientsByMap(22) }, func() { tallies(b, Survey{From: 22, To: 22}, ByTransient) })
}

func TestASampleOfQuickStartsHasTenThousand(t *testing.T) {
	d := must(Sample{Pebbles: 5}.Transients(t.Context(), nil))
	if d.Samples != 10_000 {
		t.Errorf("it has %d starts", d.Samples)
	}
}

// A search that finds nothing is the slowest of all.
func TestASampleOfUnknownFatesIsCutShort(t *testing.T) {
	skipIfShort(t)
	slow := Sample{Board: board("ring:10000:endless"), Pebbles: 2500, MaxSteps: 300_000}
	d := must(slow.Transients(t.Context(), nil))
	if d.Unknown < d.Samples*9/10 || d.Samples > 1000 {
		t.Errorf("it has %d starts, and the fates of %d are unknown", d.Samples, d.Unknown)
	}
}

func TestASampleReportsTheStartsDone(t *testing.T) {
	const starts = 20
	var lastDone, lastTotal int64
	must(Sample{Pebbles: 5, Starts: starts}.Transients(t.Context(), func(done, total int64) { lastDone, lastTotal = done, total }))
	if lastDone < starts-1 || lastTotal != starts {
		t.Errorf("the last report is %d of %d", lastDone, lastTotal)
	}
}
