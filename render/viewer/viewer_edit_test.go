package viewer

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestSpacePlaysFromTheEditorAndFromThePast(t *testing.T) {
	for _, mode := range []string{"e", "b"} {
		watch(t, "4 3 2", Viewer{}).Press(mode+" _").Sees("playing", "space-time", "e edit")
	}
}

func TestTheEditorDrawsItsCursorOnTheCupThatChanges(t *testing.T) {
	s := watch(t, "1 2 3", Viewer{}).Press("Down Down e")
	for _, c := range []struct {
		keys         string
		place, holds int
	}{{"", 2, 4}, {"0", 2, 0}, {"Right", 3, 1}, {"Right Right Right 5", 6, 5}, {"Left Left Left Left Left", 2, 0}} {
		v := sightOf(s.Press(c.keys)).cups(t)
		bowls, firstPlace := bowlsIn(t, v)
		chosen := v.first(t, "╚═+╝")
		written := v.between(chosen.left, chosen.right, chosen.y+1)
		if chosen.left != bowls[c.place-firstPlace].left || written != fmt.Sprint(c.holds) || v.all("▼") != nil {
			t.Fatalf("after %q the cursor should be on cup %d, with %d:\n%v", c.keys, c.place, c.holds, v)
		}
	}
}

func TestTapsInTheEditorFallOnOneCup(t *testing.T) {
	p := watchInPage(t, "3 4 2 1", Viewer{}).Press("Edit")
	last := p.Find("1")
	pageHolds(p.Tap(last).Tap(last).Tap(last), "3 4 2 4")
}

func TestAClickOnAFullBoxEmptiesIt(t *testing.T) {
	s := watch(t, "1 1 0 1 @line:boxball", Viewer{}).Press("e")
	holds(s.Click("●", 0, 0, tcell.ButtonPrimary), "1 0 1 @line:boxball")
	holds(s.Press("Right Up").Sees("0 or 1"), "1 0 1 @line:boxball")
}

func TestNothingMovesUnderThePointerInTheEditor(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 36}, {200, 60}} {
		s := watch(t, "3 4 2 1", Viewer{})
		s.Screen.SetSize(size[0], size[1])
		x, y := s.Press("e Right Right Right").Find("╚═")
		holds(s.ClickAt(x+1, y, tcell.ButtonPrimary, 3), "3 4 2 4")
		holds(s.ClickAt(x+1, y, tcell.ButtonPrimary, 60), "3 4 2 64")
		if nowX, nowY := s.Find("╚═"); nowX != x || nowY != y {
			t.Errorf("at %v the cup went from %d,%d to %d,%d", size, x, y, nowX, nowY)
		}
	}
}

func TestAListOrTheEditorClosesToTheViewThatItWasOpenedFrom(t *testing.T) {
	for _, keys := range []string{"o Esc", "m Esc", "e Esc", "b Esc", "o Down Enter"} {
		watch(t, "3 4 2 1", Viewer{}).Press("t " + keys).Sees("t cups").Press("t").Sees("t time")
	}
}

func TestEditing(t *testing.T) {
	s := watch(t, "2 1", Viewer{})
	holds(s.Press("e Right Right Right Up").Sees("period 3"), "2 1 0 1")
	holds(s.Press("Left Left Left Down Down Down").Sees("This cup is empty"), "1 0 1")
	holds(s.Press("Up"), "1 1 0 1") // the emptied rear cup is still there
	holds(s.Press("7"), "7 1 0 1")
	holds(s.Click("╚═══╝", 14, -1, tcell.ButtonPrimary), "7 1 1 1")
	holds(s.Click("╚═══╝", -10, -1, tcell.ButtonSecondary), "6 1 1 1")
	holds(s.Press("Enter Down"), "2 2 2 1 1 1")

	holds(watch(t, "1", Viewer{}).Press("e Down").Sees("no pebbles"), "1")
	holds(watch(t, "1e5", Viewer{}).Press("e Up").Sees("limit"), "100000")
	s = watch(t, "1 0 2 @ring:4", Viewer{}).Press("e Down")
	holds(s, "2 0 0 0 @ring:4")
	holds(s.Press("Left Up Right Up"), "1 0 2 1 @ring:4")
}

// Redo can bring back a ring whose pebbles reach round behind the editor's first cup.
func TestEditingARingAfterRedo(t *testing.T) {
	s := watch(t, "9 0 1 @ring:4", Viewer{}).Press("Down e u U")
	holds(s, "3 3 2 2 @ring:4")
	holds(s.Press("5"), "5 3 2 2 @ring:4")
}
