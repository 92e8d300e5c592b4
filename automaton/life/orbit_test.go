package life

import (
	"slices"
	"testing"
)

func orbit(t *testing.T, g Grid) Orbit {
	t.Helper()
	o, err := g.Orbit(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestNamedPatternsHaveTheirWellKnownPeriods(t *testing.T) {
	known := map[string][4]int64{ // period, dx, dy, the cousin's period
		"block": {1, 0, 0, 1}, "beehive": {1, 0, 0, 1}, "blinker": {2, 0, 0, 2}, "toad": {2, 0, 0, 2}, "beacon": {2, 0, 0, 2},
		"pulsar": {3, 0, 0, 3}, "pentadecathlon": {15, 0, 0, 15}, "glider": {4, 1, 1, 1}, "spaceship": {4, 2, 0, 4},
	}
	for _, n := range NamedPatterns() {
		o := orbit(t, n.Grid)
		cousin, periodic := n.Cousin.Group()
		if got := [4]int64{o.Period, o.Shift.X, o.Shift.Y, int64(cousin.Period())}; got != known[n.Name] || o.Transient != 0 || !periodic {
			t.Errorf("%s: %v after %d, want %v", n.Name, got, o.Transient, known[n.Name])
		}
	}
}

func TestAtEqualsStepping(t *testing.T) {
	for _, rows := range []string{".o ..o ooo", "ooo .o", "oo", "oo o"} {
		g := named("", rows, "1").Grid
		o := orbit(t, g)
		for step := range int64(40) {
			if got, ok := o.At(step); !ok || !slices.Equal(got.cells, g.cells) {
				t.Fatalf("%s at %d: %v, want %v", rows, step, got, g)
			}
			g = g.Step()
		}
	}
}

func TestTheRPentominoDoesNotRepeat(t *testing.T) {
	g := named("", ".oo oo .o", "1").Grid
	o := orbit(t, g)
	if _, beyond := o.At(MaxGenerations + 1); o.Period != 0 || beyond {
		t.Errorf("period %d", o.Period)
	}
	for range 1103 {
		g = g.Step()
	}
	if g.Population() != 116 { // the well-known count when it settles
		t.Errorf("%d cells at generation 1103", g.Population())
	}
}
