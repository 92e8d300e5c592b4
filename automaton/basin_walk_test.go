package automaton

import (
	"context"
	"errors"
	"maps"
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

func alternating(k int) string { return "augmented:" + strings.Repeat("10", k) }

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
		{BasinSurvey{must(Parse("marching:10")), false}, "days"}, // 2^54 starts
		{BasinSurvey{must(Parse("marching:25")), true}, "days"},  // about 6e16
		{BasinSurvey{must(Parse(alternating(30))), true}, "days"},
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

func TestAWalkShowsHowFarItIsAndCanBeStopped(t *testing.T) {
	const starts = 3_650_401
	ctx, stop := context.WithCancel(t.Context())
	var visited, estimate int64
	_, err := BasinSurvey{must(Parse(alternating(12))), true}.Distribution(ctx, ByTransient, func(done, total int64) {
		if visited, estimate = done, total; done > 5000 {
			stop()
		}
	})
	stop()
	if !errors.Is(err, context.Canceled) || visited > 10_000 || estimate < starts/2 || estimate > 2*starts {
		t.Errorf("after %d of about %d starts: %v", visited, estimate, err)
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
