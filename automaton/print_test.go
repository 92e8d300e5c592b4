package automaton

import (
	"testing"

	"pgregory.net/rapid"
)

func TestParsingUndoesPrinting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		if q, err := Parse(p.Notation()); err != nil || !q.Equal(p) {
			t.Fatalf("%s reads as %v (%v)", p.Notation(), q, err)
		}
	})
}

func TestAbridged(t *testing.T) {
	for text, want := range map[string]string{
		"1 1 1 1 2": "1 1 1 1 2", "1x36 3 7": "1x36 3 7", "marching:45": "45 44 43 ... 4 3 2 1", "5 @ring:99": "5 0x98",
	} {
		if got := parse(t, text).Abridged(20); got != want {
			t.Errorf("%s in 20 characters: %q, want %q", text, got, want)
		}
	}
}
