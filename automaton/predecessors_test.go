package automaton

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestKnownPredecessors(t *testing.T) {
	var got []string
	for before := range parse(t, "4 3 2").Predecessors() {
		got = append(got, before.Pattern().String())
	}
	if want := []string{"1 3 3 2", "2 3 2 2", "3 3 2 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for text, want := range map[string]bool{"1 2 3": true, "1 0 2 3": false, "4 3 2": false, "1 0 2 @ring:3": true} {
		if got := parse(t, text).IsGardenOfEden(); got != want {
			t.Errorf("%s is a Garden of Eden: %v", text, got)
		}
	}
}

func TestPredecessorsEqualSowingEveryStart(t *testing.T) {
	for _, c := range smallCases() {
		n := min(c.most, 11)
		want := map[string][]string{}
		for _, cups := range slices.Backward(everyStart(c.board, n)) {
			next := must(New(c.board, dropEach(c.board, cups)...)).String()
			want[next] = append(want[next], must(New(c.board, cups...)).String())
		}
		for p := range must(Starts(c.board, n)) {
			var got []string
			for before := range p.Predecessors() {
				q := before.Pattern()
				if !q.Step().Equal(p) || q.IsGapless() != before.IsGapless() {
					t.Fatalf("%v < %v, gapless %v", p.Notation(), q, before.IsGapless())
				}
				if c.board.IsRing() || before.IsGapless() {
					got = append(got, q.String())
				}
			}
			if !slices.Equal(got, want[p.String()]) || p.IsGardenOfEden() != (got == nil) {
				t.Fatalf("%v: got %q, want %q", p.Notation(), got, want[p.String()])
			}
		}
	}
}

func TestAPredecessorIsAbridgedAsItsPatternIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p").Step()
		width := rapid.IntRange(5, 70).Draw(t, "width")
		for before := range p.Predecessors() {
			if got, want := before.Abridged(width), before.Pattern().Abridged(width); got != want {
				t.Fatalf("before %s: %q, want %q", p.Notation(), got, want)
			}
		}
	})
}

func TestSortedPredecessorsAreThoseWhoseCupsNeverIncrease(t *testing.T) {
	for _, board := range []string{"line", "ring:2", "ring:4", "ring:4:skip", "ring:3:relay"} {
		for p := range must(Starts(must(ParseBoard(board)), 11)) {
			var got, want []string
			for before := range p.SortedPredecessors() {
				got = append(got, before.Pattern().String())
			}
			for before := range p.Predecessors() {
				cups := before.Pattern().Cups()
				if slices.Reverse(cups); slices.IsSorted(cups) {
					want = append(want, before.Pattern().String())
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%s: %q, but the sorted ones are %q", p.Notation(), got, want)
			}
		}
	}
}
