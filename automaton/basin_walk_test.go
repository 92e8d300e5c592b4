package automaton

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func sortedBasin(t testing.TB, pattern string) (byTransient []int64, total int64) {
	t.Helper()
	for _, tally := range must(BasinSurvey{must(Parse(pattern)), true}.Distribution(t.Context(), ByTransient, nil)).Tallies {
		byTransient = append(byTransient, tally.Starts)
		total += tally.Starts
	}
	return byTransient, total
}

// The levels are from a separate program, which followed every start. The totals are OEIS A001075.
func TestTheLevelsOfOneBasin(t *testing.T) {
	for pattern, want := range map[string][]int64{
		"4 3 2 1":      {1, 1, 3, 5, 5, 3, 4, 4, 4, 3, 3, 3, 3},
		alternating(5): {2, 1, 3, 7, 15, 32, 60, 92, 96, 54},
	} {
		if got, _ := sortedBasin(t, pattern); !slices.Equal(got, want) {
			t.Errorf("%s: %v", pattern, got)
		}
	}
	for i, want := range []int64{2, 7, 26, 97, 362, 1351, 5042, 18817} {
		if _, got := sortedBasin(t, alternating(i+1)); got != want {
			t.Errorf("%s has a basin of %d", alternating(i+1), got)
		}
	}
}

func TestWalkingBackFindsWhatFollowingEveryStartDoes(t *testing.T) {
	for _, board := range []string{"line", "ring:2", "ring:5", "ring:5:skip", "ring:4:relay", "ring:4:skip:relay", "ring:3:endless"} {
		b := must(ParseBoard(board))
		for n := 1; n <= 12; n++ {
			compareBasins(t, must(Starts(b, n)), false)
			if b.HasLaw() {
				compareBasins(t, must(SortedStarts(b, n)), true)
			}
		}
	}
}

func compareBasins(t *testing.T, starts func(func(Pattern) bool), sorted bool) {
	t.Helper()
	basins := map[string][]Pattern{}
	for p := range starts {
		if o := must(p.Orbit(t.Context(), nil)); o.Fate == FateCycle {
			basins[o.Cycle.String()] = append(basins[o.Cycle.String()], p)
		}
	}
	for cycle, basin := range basins {
		tree := basinTree{orbit: must(basin[0].Orbit(t.Context(), nil)), sorted: sorted}
		isCounted := tree.orbit.Cycle.board.HasLaw() || !tree.orbit.Cycle.board.skip
		if size := must(tree.checkedSize(t.Context(), nil)); isCounted && size != int64(len(basin)) || !isCounted && size != unknownSize {
			t.Errorf("%s, sorted %v: the basin is said to have %d starts, but has %d", basin[0].Notation(), sorted, size, len(basin))
		}
		transients, predecessors := byMaps(basin)
		for by, want := range map[Measure]map[int64]int64{ByTransient: transients, ByPredecessors: predecessors} {
			d := must(BasinSurvey{basin[0], sorted}.Distribution(t.Context(), by, nil))
			got := map[int64]int64{}
			for _, tally := range d.Tallies {
				got[tally.Value] = tally.Starts
			}
			if !maps.Equal(got, want) || d.Cycle.String() != cycle {
				t.Fatalf("%s, sorted %v, by %d: %v in the basin of %v, but %v", basin[0].Notation(), sorted, by, got, d.Cycle, want)
			}
		}
	}
}

func TestABasinThatCannotBeWalkedIsRefused(t *testing.T) {
	for _, c := range []struct {
		survey BasinSurvey
		cause  string
	}{
		{BasinSurvey{must(Parse("2 @ring:4:relay")), false}, "comes to rest"},
		{BasinSurvey{must(Parse("3 1 0 1 @ring:4:relay")), true}, "take all starts"},
		{BasinSurvey{must(Parse("4 @line:sweep")), false}, "no census"},
		{BasinSurvey{}, "no pattern"},
	} {
		if _, err := c.survey.Distribution(t.Context(), ByTransient, nil); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: %v", c.survey.Pattern.Caption(40), err)
		}
	}
}

func TestAWalkReportsItsTrueTotalOrNoneAndCanBeStopped(t *testing.T) {
	for _, c := range []struct {
		survey BasinSurvey
		total  int64
	}{
		{BasinSurvey{must(Parse("marching:8")), false}, 1 << 35},
		{BasinSurvey{must(Parse("3 @ring:10000")), false}, 10_001 * 10_000 / 2},
		{BasinSurvey{must(Parse(alternating(12))), true}, 0},
	} {
		ctx, stop := context.WithCancel(t.Context())
		_, err := c.survey.Distribution(ctx, ByTransient, func(done, total int64) {
			if done == 0 {
				return
			}
			stop()
			if total != c.total || done > 100_000 {
				t.Errorf("%s first reports %d of %d, want a total of %d", c.survey.Pattern.Caption(40), done, total, c.total)
			}
		})
		stop()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s ends with %v", c.survey.Pattern.Caption(40), err)
		}
	}
}

// The 10,000 starts form one chain, and each has up to 40 kB of cups.
func TestAWalkKeepsNoStartThatItHasCounted(t *testing.T) {
	held := func() int64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc + memory.StackInuse)
	}
	before, measured := held(), false
	must(BasinSurvey{Pattern: must(Parse("2 @ring:10000"))}.Distribution(t.Context(), ByTransient, func(done, _ int64) {
		if done > 5000 && !measured {
			measured = true
			if more := held() - before; more > 4<<20 {
				t.Errorf("after %d starts it holds %d bytes", done, more)
			}
		}
	}))
	if !measured {
		t.Error("it reported nothing from the second half")
	}
}

// The baseline is the census of all sorted starts, of which the basin is a small part.
func BenchmarkOneBasin(b *testing.B) {
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			tallies(b, Survey{From: 72, To: 72, Sorted: true}, ByTransient)
		}
	})
	b.Run("walk", func(b *testing.B) {
		for b.Loop() {
			sortedBasin(b, alternating(6))
		}
	})
}
