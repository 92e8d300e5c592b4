package automaton

import (
	"testing"
)

func TestZeroValuesDoNotPanic(t *testing.T) {
	var (
		p Pattern
		g Group
		s Sower
	)
	if _, err := p.Orbit(t.Context(), nil); err == nil {
		t.Error("the zero Pattern has an orbit")
	}
	if _, ok := p.Group(); ok || p.IsGardenOfEden() || p.Step().Len() != 0 || p.Abridged(9) != "" || p.Fullest() != 0 {
		t.Error("the zero Pattern is not empty")
	}
	if g.Next() != g || g.Previous() != g || g.Name().Toggle(0) != g || g.Pattern().Pebbles() != 0 {
		t.Error("the zero Group is not empty")
	}
	if s.Advance(t.Context(), 5, nil) != nil || s.Hand() != 0 || s.Pattern().Len() != 0 {
		t.Error("the zero Sower is not empty")
	}
	if (Sowing{}).Cup(1)+(Sowing{}).At()+(Predecessor{}).Pattern().Len() != 0 {
		t.Error("the zero Sowing or Predecessor is not empty")
	}
	if _, err := (Survey{}).Run(t.Context(), nil); err == nil {
		t.Error("the zero Survey runs")
	}
}

func TestAdd(t *testing.T) {
	for _, c := range []struct {
		from         string
		cup, pebbles int
		want         string
		rear         int
	}{
		{"2 1", 4, 1, "2 1 0 0 1", 0}, {"1 0 2", 0, -1, "2", 2}, {"2", -2, 1, "1 0 2", -2},
		{"2 1", 1, -1, "2", 0}, {"2 0 0 @ring:3", -1, 1, "1 2 0 @ring:3", -1},
	} {
		if got, rear, err := parse(t, c.from).Add(c.cup, c.pebbles); err != nil || got.Notation() != c.want || rear != c.rear {
			t.Errorf("%+v: got %s, %d, %v", c, got.Notation(), rear, err)
		}
	}
	for _, cup := range []int{0, 3} {
		if _, _, err := parse(t, "1").Add(cup, -1); err == nil {
			t.Errorf("took a pebble from cup %d of 1", cup)
		}
	}
}
