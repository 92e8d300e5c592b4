package automaton

import (
	"slices"
	"testing"
)

func TestEachFinalGroupHasItsOwnPeriodAndShift(t *testing.T) {
	for text, want := range map[string]FinalGroups{
		"2 1 1 0 0 0 2 0 0 0 3 2 1 @line:sweep": {{4, 3, 3}, {2, 2, 2}, {6, 1, 1}}, // as waltz, flip and a marching group
		"box-collision":                         {{1, 1, 1}, {2, 1, 2}, {4, 1, 4}},
		"3 4 2 1":                               nil,
	} {
		if got := must(parse(t, text).Orbit(t.Context(), nil)).FinalGroups; !slices.Equal(got, want) {
			t.Errorf("%s has the groups %v, want %v", text, got, want)
		}
	}
}

func TestTheFastestGroupNeedNotBeTheLargest(t *testing.T) {
	groups := FinalGroups{{Pebbles: 9}, {Pebbles: 6, Period: 1, Shift: 1}, {Pebbles: 5, Period: 14, Shift: 18}}
	cups, passes := groups[2].Speed()
	if groups.Largest() != 9 || groups.Fastest() != 2 || groups[:1].Fastest() != 1 || cups != 9 || passes != 7 {
		t.Errorf("the largest has %d pebbles, and the fastest moves %d/%d or %d", groups.Largest(), cups, passes, groups.Fastest())
	}
}
