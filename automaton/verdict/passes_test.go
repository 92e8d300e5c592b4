package verdict

import (
	"strings"
	"testing"

	"example.org/owari/automaton"
)

func TestManyGroupsAreCountedAndFewAreListed(t *testing.T) {
	for want, groups := range map[string][]int{
		"groups of 3, 1 and 2 pebbles": {3, 1, 2},
		"11 groups of 1 to 7 pebbles":  {7, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2},
	} {
		var o automaton.Orbit
		for _, pebbles := range groups {
			o.FinalGroups = append(o.FinalGroups, automaton.FinalGroup{Pebbles: pebbles})
		}
		if got := groupsOf(o); got != want {
			t.Errorf("%v are %s", groups, got)
		}
	}
}

func TestSpeedsAreThoseOfTheGroupsAndNotOfTheirLengths(t *testing.T) {
	o := orbitOf(t, "box-overtake", 100)
	o.FinalGroups = automaton.FinalGroups{{Pebbles: 3, Period: 4, Shift: 4}, {Pebbles: 2, Period: 2, Shift: 2}, {Pebbles: 5, Period: 14, Shift: 18}}
	if panel := panelOf(Of(o, View{})); !strings.Contains(panel, "1 and 9/7") || !strings.Contains(panel, "apart") || strings.Contains(panel, "as many") {
		t.Error(panel)
	}
}

func TestACycleOfPassesAfterATransientIsToldWithoutALaw(t *testing.T) {
	o := orbitOf(t, "2 @line:sweep", 100)
	o.Transient = 17
	if v := Of(o, View{}); !strings.Contains(v.Predicate, "after 17 passes") || strings.Contains(panelOf(v), "law") {
		t.Error(v.Predicate, panelOf(v))
	}
}
