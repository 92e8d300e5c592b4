package nim

import (
	"slices"
	"testing"
)

func TestMistakes(t *testing.T) {
	for _, text := range []string{"", "1x65", "1000000000000001", "3 -5", "2.5"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q accepted", text)
		}
	}
	for _, m := range []Move{{-1, 1}, {2, 1}, {0, 1}, {1, 0}, {1, 4}} {
		if _, err := parse(t, "0 3").Play(m); err == nil {
			t.Errorf("%v accepted", m)
		}
	}
	if _, ok := (Position{}).Choose(Normal, 0); ok || slices.Collect(Position{}.Safe(Normal)) != nil {
		t.Error("the zero Position is not empty")
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"3 5 7", "3-5-7", "[0,1x3]", "1e15x64", "1,000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err == nil && (!slices.Equal(parse(t, p.String()).piles, p.piles) || p.IsSafe(Normal) != (p.WinningMoves(Normal) == nil)) {
			t.Fatalf("%q reads as %v", text, p)
		}
	})
}
