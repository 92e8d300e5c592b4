package automaton

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestKnownSowings(t *testing.T) {
	for _, chain := range [][]string{
		{"3 4 2 1", "5 3 2", "4 3 1 1 1", "4 2 2 2", "3 3 3 1", "4 4 2", "5 3 1 1", "4 2 2 1 1",
			"3 3 2 2", "4 3 3", "4 4 1 1", "5 2 2 1", "3 3 2 1 1", "4 3 2 1", "4 3 2 1"},
		{"9 0 1 0 @ring:4", "3 3 2 2 @ring:4"},
		{"9 0 1 0 @ring:4:skip", "3 4 3 0 @ring:4:skip"},
	} {
		for i, want := range chain[1:] {
			if got := parse(t, chain[i]).Step().Notation(); got != want {
				t.Errorf("%s > %s, want %s", chain[i], got, want)
			}
		}
	}
}

func TestStepDropsEachPebble(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		if got, want := p.Step(), dropEach(p.board, p.Cups()); !slices.Equal(got.Cups(), want) || got.Pebbles() != p.Pebbles() {
			t.Fatalf("%v > %v, want %v", p, got, want)
		}
	})
}
