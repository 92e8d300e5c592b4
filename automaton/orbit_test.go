package automaton

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestKnownOrbits(t *testing.T) {
	for _, c := range []struct {
		start             string
		transient, period int64
		cycle             string
	}{
		{"2", 0, 2, "2"}, {"1 1", 0, 2, "2"},
		{"2 1 1", 0, 3, "3 1"}, // Eglash
		{"4", 2, 3, "3 1"}, {"4 2 2", 0, 2, "4 2 2"}, {"3 2 2 1", 0, 4, "4 3 1"},
		{"3 4 2 1", 13, 1, "4 3 2 1"},
		{"5 3 2", 12, 1, "4 3 2 1"}, // Musesti, Paolini and Reale
		{"1 0 0 1", 2, 2, "2"}, {"1000", 956, 45, ""}, {"1e8", 99985859, 14142, ""},
		{"9 0 1 0 @ring:4", 5, 1, "4 3 2 1"}, {"9 0 1 0 @ring:4:skip", 2, 3, "6 3 1 0"},
		{"4x12 @ring:12", 33, 10, "10 9 8 6 5 4 3 2 1 0 0 0"},
		{"4x12 @ring:12:skip", 33, 10, "10 9 8 6 5 4 3 2 1 0 0 0"},
	} {
		o := must(parse(t, c.start).Orbit(t.Context(), nil))
		if o.Transient != c.transient || o.Period != c.period || c.cycle != "" && o.Cycle.String() != c.cycle {
			t.Errorf("%s: transient %d, period %d, cycle %s; want %v", c.start, o.Transient, o.Period, o.Cycle.Abridged(40), c)
		}
	}
}

func TestOrbitEqualsRememberingAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		o := must(p.Orbit(context.Background(), nil))
		transient, period, name := rememberAll(p.board, p.Cups())
		if o.Transient != transient || o.Period != period || !slices.Equal(o.Cycle.Cups(), name) {
			t.Fatalf("got %+v, want %d, %d, %v", o, transient, period, name)
		}
		entry := must(advanced(context.Background(), p, transient+(MaxStep-transient)%period, nil))
		if far := must(advanced(context.Background(), p, MaxStep, nil)); !far.Equal(entry) {
			t.Fatalf("step 1e15 is %v, want %v", far, entry)
		}
	})
}

func BenchmarkGivingUp(b *testing.B) {
	for _, text := range []string{"sweep-chaos", "random:1e6:1 @line:sweep", "random:1e6:1 @line:boxball"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for p := parse(b, text); b.Loop(); {
				must(p.Orbit(b.Context(), nil))
			}
		})
	}
}
