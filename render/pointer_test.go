package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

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

func TestThreeClicksInLifeMakeABlinker(t *testing.T) {
	for _, keys := range []string{"", "e", "f"} {
		s := watchLife(t, Display{}, "glider").Press("0 " + keys)
		for _, x := range []int{1, 3, 5} {
			s.ClickAt(x, 2, tcell.ButtonPrimary, 1)
		}
		s.Sees("your drawing │ 3 cells", "period 2", "an oscillator")
	}
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{Quiz: true})
	footer := func() string { return strings.Replace(strings.Join(s.Rows()[22:], "\n"), "pause", "play ", 1) }
	first := footer()
	for _, keys := range []string{"_", "v", "+ + + + + +", "z z", "] ]", "f", "/ 1000 Enter"} {
		if s.Press(keys); footer() != first {
			t.Errorf("after %s the footer went from\n%s\nto\n%s", keys, first, footer())
		}
	}
}

func TestTheWordOfAPairGoesForward(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{}).Click("speed", 0, 0, tcell.ButtonPrimary).Sees("16/s").Click("-+", 0, 0, tcell.ButtonPrimary).Sees("8/s")
	holds(s.Press("a").Click("> order", 3, 0, tcell.ButtonPrimary), "4 3 2 1")
	holds(s.Click("u undo", 3, 0, tcell.ButtonPrimary), "3 2 1")
}

func TestADoubleClickOnAListOpensAndNoMore(t *testing.T) {
	s := watchLife(t, Display{}, "glider").Press("o")
	x, y := s.Find("block")
	s.ClickAt(x, y, tcell.ButtonPrimary, 2).Sees("block │ 4 cells")
}

func TestBeadsAndCyclesOfTheLabCanBeClicked(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{Lab: true}).Click("◇─◇─◇─◇", 0, 0, tcell.ButtonPrimary)
	holds(s.Click("◆─◇─◇─◇", 4, 0, tcell.ButtonPrimary), "4 2 2")
	holds(s.Click("4 3 1", 0, 0, tcell.ButtonPrimary), "4 3 1")
	holds(watch(t, "augmented:111000", Viewer{Lab: true}).Click("6 5 3 2 2", 0, 0, tcell.ButtonPrimary), "6 5 3 2 2")
}
