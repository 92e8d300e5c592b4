package render

import (
	"strings"
	"testing"
)

func sumOf(numbers string) (sum int) {
	for word := range strings.FieldsSeq(numbers) {
		sum += numberOrZero(word)
	}
	return sum
}

// Two extras lie from 1 to slots/2 places apart, and each distance is one cycle.
func TestTheLabListsEachCycleWholeByItsCupsOrItsBeads(t *testing.T) {
	const extras = 2
	for slots := 5; slots <= 11; slots++ {
		pebbles := slots*(slots-1)/2 + extras
		s := watch(t, "augmented:11"+strings.Repeat("0", slots-extras), Viewer{Lab: true})
		v := sightOf(s)
		heading := v.first(t, "period +cycle +")
		nameColumn := heading.left + strings.Index(heading.groups[0], "cycle")
		names := map[string]bool{}
		for row := 1; row <= slots/2; row++ {
			name := v.between(nameColumn, heading.right, heading.y+row)
			hasAllBeads := strings.Count(name, "◆") == extras && strings.Count(name, "◇") == slots-extras
			if !hasAllBeads && sumOf(name) != pebbles {
				t.Errorf("%q is no whole cycle of %d pebbles:\n%v", name, pebbles, v)
			}
			names[name] = true
		}
		if len(names) != slots/2 {
			t.Errorf("%d cycles should be told apart:\n%v", slots/2, v)
		}
	}
}
