package automaton

import (
	"fmt"
	"testing"
)

func TestEqualGroupsShareOneFinalGroup(t *testing.T) {
	for _, rule := range []string{"sweep", "boxball", "S1+/T3", "S2+/T"} {
		groups := must(parse(t, "1 0 0 1 0 0 1 @line:"+rule).Orbit(t.Context(), nil)).FinalGroups
		if len(groups) != 3 || groups[0] != groups[1] || groups[1] != groups[2] {
			t.Errorf("%s has the groups %v", rule, groups)
		}
	}
}

func TestEachFinalGroupHasItsOwnPeriodShiftAndCycle(t *testing.T) {
	for text, want := range map[string]string{
		"2 1 1 0 0 0 2 0 0 0 3 2 1 @line:sweep": "[{4 3 3 3 1} {2 2 2 2} {6 1 1 3 2 1}]", // as waltz, flip and a marching group
		"box-collision":                         "[{1 1 1 1} {2 1 2 1 1} {4 1 4 1 1 1 1}]",
		"3 4 2 1":                               "[]",
	} {
		if got := fmt.Sprint(valuesOf(must(parse(t, text).Orbit(t.Context(), nil)).FinalGroups)); got != want {
			t.Errorf("%s has the groups %v, want %v", text, got, want)
		}
	}
}

func TestTheFastestGroupNeedNotBeTheLargest(t *testing.T) {
	groups := FinalGroups{{Pebbles: 9}, {Pebbles: 6, Period: 1, Shift: 1}, {Pebbles: 5, Period: 14, Shift: 18}}
	if groups.Largest() != 9 || groups.Fastest() != 2 || groups[:1].Fastest() != 1 {
		t.Errorf("the largest has %d pebbles, and the fastest moves %d", groups.Largest(), groups.Fastest())
	}
}

func TestASpeedIsToldAsAFraction(t *testing.T) {
	for want, g := range map[string]FinalGroup{
		"9/7 cups a pass": {Period: 14, Shift: 18}, "1 cup a pass": {Period: 4, Shift: 4}, "2 cups a pass": {Period: 1, Shift: 2},
		"lies still": {Period: 1}, "speed unknown": {},
	} {
		if got := g.Speed().InWords(); got != want {
			t.Errorf("%d cups in %d passes are told as %s", g.Shift, g.Period, got)
		}
	}
}

func TestGroupsOnOneCycleAreOneKindWhateverTheirPhase(t *testing.T) {
	o := must(parse(t, "2 0x4 1 0x4 1 1 0x4 2 1 0x4 3 0x4 1 @line:sweep").Orbit(t.Context(), nil))
	var got string
	for _, kind := range o.FinalGroups.Kinds() {
		got += fmt.Sprintf("%d of %v, ", kind.Number, kind.Cycle)
	}
	if want := "1 of 3, 1 of 2 1, 2 of 2, 2 of 1, "; got != want {
		t.Errorf("the kinds are %s want %s", got, want)
	}
}
