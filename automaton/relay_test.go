package automaton

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestRelayDropsEachPebble(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cups := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 4), rapid.IntRange(0, 3000)), 2, 20).Draw(t, "cups")
		cups[0]++
		b := board(fmt.Sprint("ring:", len(cups), rapid.SampledFrom(relayEndings).Draw(t, "rule")))
		m, h := Moment{Pattern: must(New(b, cups...))}, newHandSower(b, cups)
		s := m.Sower()
		for range 40 {
			if m.Pattern.IsAtRest() != h.atRest() || m.Rear != int64(h.at) || h.compare(m.Pattern.Cups()) != 0 || !same(s.Moment(), m) {
				t.Fatalf("got %v and %v, want %+v", m, s.Moment(), h)
			}
			if !h.atRest() {
				h.sow()
			}
			m = m.Next()
			if err := s.Advance(context.Background(), 1, nil); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// The figures come from a separate program: starts at rest, cycles, longest period and transient.
func TestRelayCensusOfSixCups(t *testing.T) {
	for i, want := range []string{"4298 5 25 32", "4334 5 11 21", "0 74 747 0", "0 18 3639 1"} {
		for c, err := range must(Survey{Board: board("ring:6" + relayEndings[i]), From: 12, To: 12}.Run(t.Context(), nil)) {
			longest := slices.MaxFunc(must(c, err).Basins, func(a, b Basin) int { return cmp.Compare(a.Period, b.Period) })
			if got := fmt.Sprint(c.Resting, len(c.Basins), longest.Period, c.LongestTransient); got != want || c.Starts.Int64() != 4368 {
				t.Errorf("%v: %s of %d starts, want %s", c.Board, got, c.Starts, want)
			}
		}
	}
}
