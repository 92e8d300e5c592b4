package automaton

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSowingMovesOnePebbleAtATime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		cups := slices.Concat(p.Cups(), make([]int, p.Cup(0)+1))
		cups[0] = 0
		for dropped := range p.Cup(0) + 1 {
			s := p.Sowing(dropped)
			if dropped > 0 {
				cups[s.At()]++
			}
			for i, want := range cups {
				if s.Cup(i) != want || s.Hand() != p.Cup(0)-dropped {
					t.Fatalf("%v after %d pebbles: cup %d holds %d, want %d", p, dropped, i, s.Cup(i), want)
				}
			}
		}
		if p.board.IsRing() {
			cups[p.Len()] = cups[0]
		}
		if want := p.Step().Cups(); !slices.Equal(cups[1:len(want)+1], want) {
			t.Fatalf("%v pebble by pebble gives %v, want %v", p, cups, want)
		}
	})
}
