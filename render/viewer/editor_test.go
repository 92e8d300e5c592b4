package viewer_test

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/viewertest"
)

func TestSpacePlaysFromTheEditorAndFromThePast(t *testing.T) {
	for _, mode := range []string{"e", "b"} {
		viewertest.Watch(t, "4 3 2", viewertest.Options{}).Press(mode+" _").Sees("playing", "space-time", "e edit")
	}
}

func TestTheEditorDrawsItsCursorOnTheCupThatChanges(t *testing.T) {
	s := viewertest.Watch(t, "1 2 3", viewertest.Options{}).Press("Down Down e")
	for _, c := range []struct {
		keys         string
		place, holds int
	}{{"", 2, 4}, {"0", 2, 0}, {"Right", 3, 1}, {"Right Right Right 5", 6, 5}, {"Left Left Left Left Left", 2, 0}} {
		v := viewertest.SightOf(s.Press(c.keys)).Cups(t)
		bowls, firstPlace := viewertest.BowlsIn(t, v)
		chosen := v.First(t, "╚═+╝")
		written := v.Between(chosen.Left, chosen.Right, chosen.Y+1)
		if chosen.Left != bowls[c.place-firstPlace].Left || written != fmt.Sprint(c.holds) || v.All("▼") != nil {
			t.Fatalf("after %q the cursor should be on cup %d, with %d:\n%v", c.keys, c.place, c.holds, v)
		}
	}
}

func TestTapsInTheEditorFallOnOneCup(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 4 2 1", viewertest.Options{}).Press("Edit")
	last := p.Find("1")
	viewertest.PageHolds(p.Tap(last).Tap(last).Tap(last), "3 4 2 4")
}

func TestAClickOnAFullBoxEmptiesIt(t *testing.T) {
	s := viewertest.Watch(t, "1 1 0 1 @line:boxball", viewertest.Options{}).Press("e")
	viewertest.Holds(s.Click("●", 0, 0, tcell.ButtonPrimary), "1 0 1 @line:boxball")
	viewertest.Holds(s.Press("Right Up").Sees("0 or 1"), "1 0 1 @line:boxball")
}

func TestNothingMovesUnderThePointerInTheEditor(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 36}, {200, 60}} {
		s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
		s.Screen.SetSize(size[0], size[1])
		x, y := s.Press("e Right Right Right").Find("╚═")
		viewertest.Holds(s.ClickAt(x+1, y, tcell.ButtonPrimary, 3), "3 4 2 4")
		viewertest.Holds(s.ClickAt(x+1, y, tcell.ButtonPrimary, 60), "3 4 2 64")
		if nowX, nowY := s.Find("╚═"); nowX != x || nowY != y {
			t.Errorf("at %v the cup went from %d,%d to %d,%d", size, x, y, nowX, nowY)
		}
	}
}

func TestAListOrTheEditorClosesToTheViewThatItWasOpenedFrom(t *testing.T) {
	for _, keys := range []string{"o Esc", "m Esc", "e Esc", "b Esc", "o Down Enter"} {
		viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("t " + keys).Sees("t cups").Press("t").Sees("t time")
	}
}

func TestEditing(t *testing.T) {
	s := viewertest.Watch(t, "2 1", viewertest.Options{})
	viewertest.Holds(s.Press("e Right Right Right Up").Sees("period 3"), "2 1 0 1")
	viewertest.Holds(s.Press("Left Left Left Down Down Down").Sees("This cup is empty"), "1 0 1")
	viewertest.Holds(s.Press("Up"), "1 1 0 1") // the emptied rear cup is still there
	viewertest.Holds(s.Press("7"), "7 1 0 1")
	viewertest.Holds(s.Click("╚═══╝", 14, -1, tcell.ButtonPrimary), "7 1 1 1")
	viewertest.Holds(s.Click("╚═══╝", -10, -1, tcell.ButtonSecondary), "6 1 1 1")
	viewertest.Holds(s.Press("Enter Down"), "2 2 2 1 1 1")

	viewertest.Holds(viewertest.Watch(t, "1", viewertest.Options{}).Press("e Down").Sees("no pebbles"), "1")
	viewertest.Holds(viewertest.Watch(t, "1e5", viewertest.Options{}).Press("e Up").Sees("limit"), "100000")
	s = viewertest.Watch(t, "1 0 2 @ring:4", viewertest.Options{}).Press("e Down")
	viewertest.Holds(s, "2 0 0 0 @ring:4")
	viewertest.Holds(s.Press("Left Up Right Up"), "1 0 2 1 @ring:4")
}

// Redo can bring back a ring whose pebbles reach round behind the editor's first cup.
func TestEditingARingAfterRedo(t *testing.T) {
	s := viewertest.Watch(t, "9 0 1 @ring:4", viewertest.Options{}).Press("Down e u U")
	viewertest.Holds(s, "3 3 2 2 @ring:4")
	viewertest.Holds(s.Press("5"), "5 3 2 2 @ring:4")
}
