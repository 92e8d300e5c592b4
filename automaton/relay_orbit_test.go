package automaton

import (
	"errors"
	"fmt"
	"testing"
)

// The returns are published as noted. All other figures come from a separate program.
func TestKnownRelayOrbits(t *testing.T) {
	for start, want := range map[string]string{
		"5 4 1 @ring:3:endless":                          "cycle 0 17 2 51",     // OEIS A216476
		"9 9 9 @ring:3:endless":                          "cycle 0 219 1 657",   // Angelini
		"2 9 9 9 @ring:4:endless":                        "cycle 0 2175 1 8700", // Angelini
		"4 6 1 2 1 0 5 0 3 0 1 0 4 5 0 1 @ring:16:relay": "cycle 0 228 0 228",   // de Voogt's move
		"2 0 1 @ring:3:relay":                            "cycle 0 1 2 3",
		"3 1 0 1 @ring:4:relay":                          "cycle 0 2 1 8",
		"4x8 @ring:8:endless":                            "cycle 0 91070 7 728560",
		"4x6 @ring:6:skip:endless":                       "cycle 1 26319 2 78957",
		"4x12 @ring:12:relay":                            "rest 5 0 0 0",
		"2x6 @ring:6:relay":                              "rest 3 0 0 0",
		"1 5 @ring:2:relay":                              "rest 0 0 0 0",
	} {
		o := must(parse(t, start).Orbit(t.Context(), nil))
		if got := fmt.Sprint(o.Fate, o.Transient, o.Period, o.Shift, o.Return()); got != want {
			t.Errorf("%s: %s, want %s", start, got, want)
		}
	}
	if o := must(parse(t, "4x12 @ring:12:relay").Orbit(t.Context(), nil)); o.Cycle.String() != "1 6 1 6 6 6 0 1 6 6 2 7" {
		t.Errorf("the opening rests as %v", o.Cycle)
	}
	if o := must(parse(t, "4x10 @ring:10:endless").Orbit(t.Context(), nil)); o.Period != 13_066_860 {
		t.Errorf("4x10 has period %d", o.Period)
	}
}

// From Mancala World, "Stones in Cups": a row for 1 to 4 pebbles in each of 2 to 5 cups.
func TestPublishedReturnsOfEndless(t *testing.T) {
	for row, returns := range [][]int64{{4, 15, 12, 75}, {6, 21, 164, 115}, {12, 45, 164, 260}, {8, 132, 124, 3825}} {
		for column, want := range returns {
			p := parse(t, fmt.Sprintf("%dx%d @ring:%[2]d:endless", row+1, column+2))
			if got := must(p.Orbit(t.Context(), nil)).Return(); got != want {
				t.Errorf("%s returns after %d, want %d", p.Notation(), got, want)
			}
		}
	}
}

func TestAFateIsKnownJustWithinMaxSteps(t *testing.T) {
	for start, needs := range map[string]int64{
		"4x12 @ring:12:relay": 5, "5 4 1 @ring:3:endless": 17, "4x8 @ring:8:endless": 91070, "4x6 @ring:6:skip:endless": 1 + 26319,
	} {
		p := parse(t, start)
		enough, tooFew := must(p.OrbitWithin(t.Context(), needs, nil)), must(p.OrbitWithin(t.Context(), needs-1, nil))
		if enough.Transient+enough.Period != needs || !same(tooFew, Orbit{Start: p, Fate: FateUnknown}) {
			t.Errorf("%s: %v, and with a sowing less %v", start, enough, tooFew)
		}
	}
	s := NewSower(parse(t, "4x12 @ring:12:endless"))
	s.MaxSteps = 10_000
	if near, far := s.Advance(t.Context(), 10_000, nil), s.Advance(t.Context(), MaxStep, nil); near != nil || !errors.Is(far, ErrOutOfReach) {
		t.Errorf("within reach: %v; beyond: %v", near, far)
	}
}

func BenchmarkEndlessOrbitAgainstDropping(b *testing.B) {
	p := parse(b, "4x10 @ring:10:endless")
	start := p.Cups()
	dropping := func() {
		h := newHandSower(p.board, start)
		for h.sow(); h.compare(start) != 0; {
			h.sow()
		}
	}
	compare(b, dropping, func() { must(p.Orbit(b.Context(), nil)) })
}
