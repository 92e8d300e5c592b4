package lab_test

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func sumOf(numbers string) (sum int) {
	for word := range strings.FieldsSeq(numbers) {
		sum += viewertest.NumberOrZero(word)
	}
	return sum
}

// Two extras lie from 1 to slots/2 places apart, and each distance is one cycle.
func TestTheLabListsEachCycleWholeByItsCupsOrItsBeads(t *testing.T) {
	const extras = 2
	for slots := 5; slots <= 11; slots++ {
		pebbles := slots*(slots-1)/2 + extras
		s := viewertest.Watch(t, "augmented:11"+strings.Repeat("0", slots-extras), viewertest.Options{Lab: true})
		v := viewertest.SightOf(s)
		heading := v.First(t, "period +cycle +")
		nameColumn := heading.Left + strings.Index(heading.Groups[0], "cycle")
		names := map[string]bool{}
		for row := 1; row <= slots/2; row++ {
			name := v.Between(nameColumn, heading.Right, heading.Y+row)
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

// Five extras in ten slots make 25 cycles of period 10, and one of period 2.
func TestTheLabCountsCyclesThatAreTooManyToList(t *testing.T) {
	s := viewertest.Watch(t, "augmented:1111100000", viewertest.Options{Lab: true}).Sees("26 cycles", "how many")
	viewertest.SightOf(s).First(t, `▸ 10 +25 cycles`)
	s.Click("1 cycle", 0, 0, tcell.ButtonPrimary).Sees("period 2")
	viewertest.SightOf(s).First(t, `▸ 2 +1 cycle`)
}

func TestTheLabsListInAPageOpensTheCycleThatItNames(t *testing.T) {
	p := viewertest.WatchInPage(t, "6 5 3 2 1", viewertest.Options{Lab: true})
	p.Columns, p.Rows = 76, 36
	rows := p.Sees("3 cycles in all").View().List.Rows
	for i, row := range rows {
		p.Send(ui.PageInput{Kind: ui.Picked, Row: i})
		viewertest.PageHolds(p, row[1])
		if !strings.Contains(strings.ToLower(p.View().Spoken), row[0]) || p.View().List.At != i {
			t.Errorf("after a tap on %q, it says %q", row, p.View().Spoken)
		}
	}
}
