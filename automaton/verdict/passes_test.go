package verdict

import (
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
			o.FinalGroups = append(o.FinalGroups, &automaton.FinalGroup{Pebbles: pebbles})
		}
		if got := groupsOf(o); got != want {
			t.Errorf("%v are %s", groups, got)
		}
	}
}
