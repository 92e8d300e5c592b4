package lifescreen

import (
	"maps"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestAFollowedGliderStaysInOnePlace(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider").Press("f")
	start := liveCellsIn(s)
	if later := liveCellsIn(s.Press("g 12 Enter")); !maps.Equal(start, later) {
		t.Errorf("it went from %v to %v", start, later)
	}
}

func TestAGliderThatLeavesTheViewComesBackIn(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider")
	for range 30 {
		if cells := liveCellsIn(s.Press("Down Down Down Down")); len(cells) != 5 {
			t.Fatalf("%d cells are in view:\n%s", len(cells), s.Text())
		}
	}
}

func TestLifeHasLargerCellsOnALargerScreen(t *testing.T) {
	s := watchLife(t, ui.Display{}, "blinker")
	s.Screen.SetSize(200, 60)
	v := viewertest.Sight(strings.Split(s.Text(), "\n"))
	rows := v[:v.First(t, "its cousin").Y].All("█+")
	if len(rows) < 2 || rows[0].Right-rows[0].Left != 3*2*len(rows) {
		t.Errorf("three cells should be large, and twice as wide as high:\n%v", v)
	}
}

func TestLifeComesBackIntoViewAtStepZero(t *testing.T) {
	watchLife(t, ui.Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("r").Sees("██")
	watchLife(t, ui.Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("u").Sees("██")
}

func TestADrawingAtTheEdgeStaysWhereItIs(t *testing.T) {
	s := watchLife(t, ui.Display{}, "block").Press("0")
	x, top := s.Find("·")
	for i := range 3 {
		s.ClickAt(x+8+2*i, top, tcell.ButtonPrimary, 1)
	}
	before := s.Sees("3 cells").Rows()[top]
	if after := s.Press("Down Up").Sees("3 cells").Rows()[top]; after[:60] != before[:60] {
		t.Errorf("the top row was\n%s\nand is\n%s", before, after)
	}
}

func TestUndoFitsTheViewToThePatternThatItBringsBack(t *testing.T) {
	s := watchLife(t, ui.Display{}, "pulsar")
	s.Screen.SetSize(100, 40)
	before := s.Text()
	if after := s.Press("o").Click("block", 0, 0, tcell.ButtonPrimary).Sees("4 cells").Press("u").Sees("Undid the opening of a pattern").Press("x").Text(); after != before {
		t.Errorf("it was\n%s\nand is\n%s", before, after)
	}
}

func TestLifeKeepsCellsInSight(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider")
	for _, at := range [][2]int{{1, 2}, {3, 2}, {1, 3}, {3, 3}} {
		s.ClickAt(at[0], at[1], tcell.ButtonPrimary, 1)
	}
	for range 25 {
		s.Press(strings.Repeat("Down ", 8)).Sees("9 cells").Lacks("Out of sight")
	}
	s.Sees("has zoomed out").Press("0").Sees("0 cells").Lacks("██", "has zoomed out").Press("u").Sees("9 cells")
}
