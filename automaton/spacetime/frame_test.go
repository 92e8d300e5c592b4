package spacetime

import (
	"testing"

	"example.org/owari/automaton"
)

// Under box-ball a group of k pebbles moves k cups a pass, and under S2+/T lone pebbles lie still.
func TestAFrameMovesWithMostOfThePebblesAndHoldsThemAll(t *testing.T) {
	for text, want := range map[string]Frame{
		"1 1 1 @line:boxball":       {Left: 100, Speed: 3, Cups: 3},
		"1 0x5 1x4 @line:boxball":   {Left: 100 - 2*10, Speed: 3, Cups: 10 + 3*10},
		"1 1 0 1 @line:S2+/T":       {Left: 100, Speed: 0, Cups: 4},
		"1 0 0 4 3 2 1 @line:S2+/T": {Left: 100 - 10, Speed: 1, Cups: 7 + 10},
		"4 3 2 1 0 2 1 @line:sweep": {Left: 100, Speed: 1, Cups: 7},
	} {
		moments := []automaton.Moment{{Pattern: parse(t, text), Rear: 100}}
		for range 10 {
			moments = append(moments, moments[len(moments)-1].Next())
		}
		got := FrameRound(moments)
		if got != want {
			t.Errorf("%s has the frame %+v, want %+v", text, got, want)
		}
		for _, m := range moments {
			if lead := got.Lead(m); lead < 0 || lead+m.Pattern.Len() > got.Cups {
				t.Errorf("step %d of %s begins %d cups into its frame", m.Step, text, lead)
			}
		}
	}
}
