package viewer

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheListOfRules(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("m").Sees("▸ plain", "empty, stop.", "boxball")
	holds(s.Click("sweep", 0, 0, tcell.ButtonPrimary).Sees("period 16"), "3 4 2 1 @line:sweep")
	s.Press("m").Sees("▸ sweep").Press("Down Enter").Sees("one pebble at most", "line:boxball")
	holds(s.Press("u"), "3 4 2 1 @line:sweep")
	holds(watch(t, "9 0 1 @ring:4:skip", Viewer{}).Press("m Down Enter"), "9 0 1 0 @ring:4:skip:relay")
}

func TestTheListOfRulesLeadsFromARingToThePlainLine(t *testing.T) {
	holds(watch(t, "9 0 1 @ring:4:skip", Viewer{}).Press("m").Sees("plain line").Press("Up Enter"), "9 0 1")
	watch(t, "9 0 1", Viewer{}).Press("m").Lacks("plain line")
}

func TestCupsThatDoNotFitTheBoardAreSentToThePlainLine(t *testing.T) {
	for _, text := range []string{"box-collision", "5 4 @ring:3"} {
		watch(t, text, Viewer{}).Press("/ 3_4_2_1 Enter").Sees("@line").Press("_@line Enter").Sees("transient 13")
	}
	watch(t, "box-collision", Viewer{}).Press("/ 3_x Enter").Lacks("add @line")
}
