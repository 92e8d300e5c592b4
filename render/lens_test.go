package render

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestAJumpOrATapOnTheirCountBringsTheCupsBackIntoSight(t *testing.T) {
	const away = "] ] ] ] ] ] "
	for _, keys := range []string{"r", "c", "g 5 Enter", "Down u"} {
		watch(t, "3 4 2 1", Viewer{}).Press(away).Sees("4 more cups").Press(keys).Lacks("more cup")
	}
	for _, keys := range []string{away, "[ [ [ [ [ ["} {
		watch(t, "3 4 2 1", Viewer{}).Press(keys).Click("4 more cups", 0, 0, tcell.ButtonPrimary).Lacks("more cup")
	}
}

func TestATapOnTheCupsAheadGoesOnAlongALongRow(t *testing.T) {
	s := watch(t, "1x29 7", Viewer{}).Press("Z Z Z").Lacks("‹")
	for range 2 {
		s.Click("cups ›", 0, 0, tcell.ButtonPrimary)
	}
	s.Sees("‹", "cup 30").Lacks("cups ›")
}
