package viewer_test

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/viewertest"
)

func TestTheListOfRules(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("m").Sees("▸ plain", "empty, stop.", "boxball")
	viewertest.Holds(s.Click("sweep", 0, 0, tcell.ButtonPrimary).Sees("period 16"), "3 4 2 1 @line:sweep")
	s.Press("m").Sees("▸ sweep").Press("Down Enter").Sees("one pebble at most", "line:boxball")
	viewertest.Holds(s.Press("u"), "3 4 2 1 @line:sweep")
	viewertest.Holds(viewertest.Watch(t, "9 0 1 @ring:4:skip", viewertest.Options{}).Press("m Down Enter"), "9 0 1 0 @ring:4:skip:relay")
}

func TestTheListOfRulesLeadsFromARingToThePlainLine(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "9 0 1 @ring:4:skip", viewertest.Options{}).Press("m").Sees("plain line").Press("Up Enter"), "9 0 1")
	viewertest.Watch(t, "9 0 1", viewertest.Options{}).Press("m").Lacks("plain line")
}

func TestCupsThatDoNotFitTheBoardAreSentToThePlainLine(t *testing.T) {
	for _, text := range []string{"box-collision", "5 4 @ring:3"} {
		viewertest.Watch(t, text, viewertest.Options{}).Press("/ 3_4_2_1 Enter").Sees("@line").Press("_@line Enter").Sees("transient 13")
	}
	viewertest.Watch(t, "box-collision", viewertest.Options{}).Press("/ 3_x Enter").Lacks("add @line")
}
