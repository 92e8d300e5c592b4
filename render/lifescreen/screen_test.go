package lifescreen

import (
	"image"
	"maps"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

// liveCellsIn reads a grid whose cells are two columns wide.
func liveCellsIn(s *screentest.Script[*Screen]) map[image.Point]bool {
	cells := map[image.Point]bool{}
	for _, cell := range viewertest.Sight(strings.Split(s.Text(), "\n")).All("██|●●") {
		cells[image.Pt(cell.Left/2, cell.Y)] = true
	}
	return cells
}

func boxRound(cells map[image.Point]bool) (box image.Rectangle) {
	for cell := range cells {
		box = box.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	return box
}

func TestLifeShowsEachGenerationOnAGridThatHoldsStill(t *testing.T) {
	for _, name := range []string{"glider", "blinker", "spaceship"} {
		s := watchLife(t, ui.Display{}, name)
		want := liveCellsIn(s)
		for range 4 {
			want = nextGenerationOf(want)
			if got := liveCellsIn(s.Press("Down")); len(got) == 0 || !maps.Equal(got, want) {
				t.Fatalf("the live cells should be %v:\n%s", want, s.Text())
			}
		}
	}
}

func TestTheEditorOfLifeTogglesTheCellUnderItsCursor(t *testing.T) {
	s := watchLife(t, ui.Display{}, "block")
	want := liveCellsIn(s)
	corner := boxRound(want).Min
	s.Press("e").Sees("●●██").Press("Left Left Up").Sees("[]").Lacks("●●")
	want[corner.Add(image.Pt(-2, -1))] = true
	if got := liveCellsIn(s.Press("Enter").Lacks("[]")); !maps.Equal(got, want) {
		t.Errorf("the live cells should be %v:\n%s", want, s.Text())
	}
	s.Press(strings.Repeat("Right ", 40)).Sees("[]", "Out of sight: 5 of the 5")
	s.Press("_").Sees("playing").Lacks("[]")
}

func TestTheVerdictOfLifeNamesTheKindOfADrawing(t *testing.T) {
	for drawing, want := range map[string]string{
		"#":            "period 1 transient 1 it dies out",
		"##/##":        "period 1 transient 0 a still life",
		"##/#":         "period 1 transient 1 it becomes a still life",
		"###":          "period 2 transient 0 an oscillator",
		"###/#/.#":     "period 4 transient 0 a spaceship that comes back 1 left and 1 up",
		"###/..#/.#":   "period 4 transient 0 a spaceship that comes back 1 right and 1 up",
		".#/..#/###..": "period 4 transient 0 a spaceship that comes back 1 right and 1 down",
	} {
		s := watchLife(t, ui.Display{}, "block").Press("0")
		for y, row := range strings.Split(drawing, "/") {
			for x, cell := range row {
				if cell == '#' {
					s.ClickAt(11+2*x, 4+y, tcell.ButtonPrimary, 1)
				}
			}
		}
		var told []string
		for _, row := range strings.Split(s.Text(), "\n")[2:8] {
			_, verdict, _ := strings.Cut(row, "│")
			told = append(told, strings.Fields(verdict)...)
		}
		if !strings.HasPrefix(strings.Join(told, " "), want) {
			t.Errorf("%s should be told as %q:\n%s", drawing, want, s.Text())
		}
	}
}

func TestLifeSkipsToWhereBothHaveSettled(t *testing.T) {
	s := watchLife(t, ui.Display{}, "block").Click("████", 0, 0, tcell.ButtonPrimary)
	s.Press("c").Sees("step 1 ", "4 cells", "beside it")
	s.Press("v").Lacks("period 1", "still life")
}

func TestTheListOfLifeOpensOnThePresentPatternAndUndoLeadsBack(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider")
	s.Press("o").Sees("▸ glider").Press("Esc").Sees("glider │ 5 cells")
	s.Press("_ o").Click("blinker", 0, 0, tcell.ButtonPrimary).Sees("blinker │ 3 cells", "██████")
	s.Press("0 u u").Sees("glider │ 5 cells", "paused")
}

func TestLifeStepsWithItsCousin(t *testing.T) {
	s := watchLife(t, ui.Display{}, "blinker").Sees("██████", "its cousin 2 │", "an oscillator")
	if n := strings.Count(s.Text(), "period 2"); n != 3 { // both verdicts, and the law
		t.Errorf("period 2 stands %d times", n)
	}
	s.Press("Down").Sees("its cousin 1 1").Lacks("████")
	watchLife(t, ui.Display{}, "glider").Press("g 1e15 Enter").Sees("period 4", "a spaceship", "right and 1 down", "period 1", "██")
}

func TestDrawingInLife(t *testing.T) {
	s := watchLife(t, ui.Display{}, "block").Click("████", 0, 0, tcell.ButtonPrimary).Sees("your drawing │ 3 cells", "transient 1")
	s.Press("u").Sees("block │ 4 cells")
	// From the block to the R-pentomino, which takes 1103 generations to settle.
	s.Press("e Enter Right Right Enter Left Down Down Enter Esc").Sees("does not repeat within 1000")
	s.Press("g 1001 Enter").Sees("this drawing does not repeat", "step 0")
}

func TestEachPatternOfLifeIsANewQuestion(t *testing.T) {
	s := screentest.Start(t, false, func(l *ui.Loop) *Screen {
		return New(l, Settings{State: pausedOn(t, life.NamedPatterns()[0].Name, true)})
	})
	for _, keys := range []string{"o Down Enter", "o Down Enter u", "e Enter Esc", "0 u"} {
		s.Press("v").Sees("transient").Press(keys).Lacks("transient")
	}
}

func TestTapsDrawABlinkerInLife(t *testing.T) {
	p := lifeInPage(t, "glider", false).Press("Clear the grid")
	cells := p.Shapes(ui.Hollow)
	middle := len(cells) / 2
	for _, cell := range cells[middle-1 : middle+2] {
		p.Tap(cell.Area.Middle())
	}
	upright := p.Sees("Period 2").Shapes(ui.Tile)
	lying := p.Press("Next step").Shapes(ui.Tile)
	if len(upright) != 3 || len(lying) != 3 || upright[0].Area.X != upright[2].Area.X || lying[0].Area.Y != lying[2].Area.Y || lying[1] != upright[1] {
		t.Errorf("%v became %v", upright, lying)
	}
}

func TestAQuizInLifeHidesBothVerdicts(t *testing.T) {
	p := lifeInPage(t, "glider", true)
	if told := p.Text() + p.View().Spoken; strings.Contains(told, "Period 4") || strings.Contains(told, "period 1") {
		t.Errorf("it tells: %s", told)
	}
	if spoken := p.Press("Answer").Sees("Period 4", "period 1").View().Spoken; !strings.Contains(spoken, "Period 4") {
		t.Errorf("a screen reader hears %q", spoken)
	}
}

func TestThreeClicksInLifeMakeABlinker(t *testing.T) {
	for _, keys := range []string{"", "e", "f"} {
		s := watchLife(t, ui.Display{}, "glider").Press("0 " + keys)
		for _, x := range []int{1, 3, 5} {
			s.ClickAt(x, 2, tcell.ButtonPrimary, 1)
		}
		s.Sees("your drawing │ 3 cells", "period 2", "an oscillator")
	}
}

func TestLifeSaysThatAVerdictIsStillToCome(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider")
	viewertest.ShowsAtOnce(s, "working it out")
	s.Screen.SetSize(40, 30)
	viewertest.ShowsAtOnce(s, "working it out")
	if heard := s.Model.Outcome(); heard != "" {
		t.Errorf("a screen reader hears %q", heard)
	}
	s.Sees("Period 4").Lacks("orking it out")
}

func TestAMonkeyInLife(t *testing.T) {
	watchLife(t, ui.Display{}, "blinker").Monkey()
	watchLife(t, ui.Display{ASCII: true}, "blinker").Monkey()
	lifeInPage(t, "glider", false).Monkey()
}

func TestAPatternOpensAtTheUsualSpeed(t *testing.T) {
	watchLife(t, ui.Display{}, "blinker").Press("+ + o Down Enter").Sees("paused 8/s")
}

func TestADoubleClickOnAListOpensAndNoMore(t *testing.T) {
	s := watchLife(t, ui.Display{}, "glider").Press("o")
	x, y := s.Find("block")
	s.ClickAt(x, y, tcell.ButtonPrimary, 2).Sees("block │ 4 cells")
}

func TestTheEditorHasUndoInItsFooter(t *testing.T) {
	watchLife(t, ui.Display{}, "glider").Press("e Enter").Sees("u undo", "0 clear")
}
