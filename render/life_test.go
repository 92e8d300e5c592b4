package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func watchLife(t *testing.T, d Display, name string) *screentest.Script[*lifeScreen] {
	t.Helper()
	settings := Comparison{Paused: true}
	for _, n := range life.NamedPatterns() {
		if n.Name == name {
			settings.Pattern = n
		}
	}
	return screentest.Start(t, d.ASCII, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, settings) })
}

func TestLifeStepsWithItsCousin(t *testing.T) {
	s := watchLife(t, Display{}, "blinker").Sees("██████", "its cousin 2 │", "an oscillator")
	if n := strings.Count(s.Text(), "period 2"); n != 3 { // both verdicts, and the law
		t.Errorf("period 2 stands %d times", n)
	}
	s.Press("Down").Sees("its cousin 1 1").Lacks("████")
	watchLife(t, Display{}, "glider").Press("g 1e15 Enter").Sees("period 4", "a spaceship", "right and 1 down", "period 1", "██")
}

func TestDrawingInLife(t *testing.T) {
	s := watchLife(t, Display{}, "block").Click("████", 0, 0, tcell.ButtonPrimary).Sees("your drawing │ 3 cells", "transient 1")
	s.Press("u").Sees("block │ 4 cells")
	// From the block to the R-pentomino, which takes 1103 generations to settle.
	s.Press("e Enter Right Right Enter Left Down Down Enter Esc").Sees("does not repeat within 1000")
	s.Press("g 1001 Enter").Sees("this drawing does not repeat", "step 0")
}

func TestLifeComesBackIntoViewAtStepZero(t *testing.T) {
	watchLife(t, Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("r").Sees("██")
	watchLife(t, Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("u").Sees("██")
}

func TestADrawingAtTheEdgeStaysWhereItIs(t *testing.T) {
	s := watchLife(t, Display{}, "block").Press("0")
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
	s := watchLife(t, Display{}, "pulsar")
	s.Screen.SetSize(100, 40)
	before := s.Text()
	if after := s.Press("o").Click("block", 0, 0, tcell.ButtonPrimary).Sees("4 cells").Press("u").Text(); after != before {
		t.Errorf("it was\n%s\nand is\n%s", before, after)
	}
}

func TestEachPatternOfLifeIsANewQuestion(t *testing.T) {
	s := screentest.Start(t, false, func(l *ui.Loop) *lifeScreen {
		return newLifeScreen(l, Comparison{Pattern: life.NamedPatterns()[0], Paused: true, Quiz: true})
	})
	for _, keys := range []string{"o Down Enter", "u", "e Enter Esc", "u"} {
		s.Press("v").Sees("transient").Press(keys).Lacks("transient")
	}
}
