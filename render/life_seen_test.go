package render

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
)

// liveCellsIn reads a grid whose cells are two columns wide.
func liveCellsIn(s *screentest.Script[*lifeScreen]) map[image.Point]bool {
	cells := map[image.Point]bool{}
	for _, cell := range sight(strings.Split(s.Text(), "\n")).all("██|●●") {
		cells[image.Pt(cell.left/2, cell.y)] = true
	}
	return cells
}

func nextGenerationOf(cells map[image.Point]bool) map[image.Point]bool {
	inBlock := map[image.Point]int{} // the live cells of the three by three round each
	for cell := range cells {
		for i := range 9 {
			inBlock[cell.Add(image.Pt(i%3-1, i/3-1))]++
		}
	}
	next := map[image.Point]bool{}
	for cell, count := range inBlock {
		if count == 3 || count == 4 && cells[cell] {
			next[cell] = true
		}
	}
	return next
}

func boxRound(cells map[image.Point]bool) (box image.Rectangle) {
	for cell := range cells {
		box = box.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	return box
}

func TestLifeShowsEachGenerationOnAGridThatHoldsStill(t *testing.T) {
	for _, name := range []string{"glider", "blinker", "spaceship"} {
		s := watchLife(t, Display{}, name)
		want := liveCellsIn(s)
		for range 4 {
			want = nextGenerationOf(want)
			if got := liveCellsIn(s.Press("Down")); len(got) == 0 || !maps.Equal(got, want) {
				t.Fatalf("the live cells should be %v:\n%s", want, s.Text())
			}
		}
	}
}

func TestAFollowedGliderStaysInOnePlace(t *testing.T) {
	s := watchLife(t, Display{}, "glider").Press("f")
	start := liveCellsIn(s)
	if later := liveCellsIn(s.Press("g 12 Enter")); !maps.Equal(start, later) {
		t.Errorf("it went from %v to %v", start, later)
	}
}

func TestAGliderThatLeavesTheViewComesBackIn(t *testing.T) {
	s := watchLife(t, Display{}, "glider")
	for range 30 {
		if cells := liveCellsIn(s.Press("Down Down Down Down")); len(cells) != 5 {
			t.Fatalf("%d cells are in view:\n%s", len(cells), s.Text())
		}
	}
}

func TestTheEditorOfLifeTogglesTheCellUnderItsCursor(t *testing.T) {
	s := watchLife(t, Display{}, "block")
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
		s := watchLife(t, Display{}, "block").Press("0")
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
	s := watchLife(t, Display{}, "block").Click("████", 0, 0, tcell.ButtonPrimary)
	s.Press("c").Sees("step 1 ", "4 cells", "beside it")
	s.Press("v").Lacks("period 1", "still life")
}

func TestTheListOfLifeOpensOnThePresentPatternAndUndoLeadsBack(t *testing.T) {
	var opened []string
	s := watchLife(t, Display{}, "glider")
	s.Model.settings.Opened = func(name string, _ Bookmark) { opened = append(opened, name) }
	s.Press("o").Sees("▸ glider").Press("Esc").Sees("glider │ 5 cells")
	s.Press("_ o").Click("blinker", 0, 0, tcell.ButtonPrimary).Sees("blinker │ 3 cells", "██████")
	s.Press("0 u u").Sees("glider │ 5 cells", "paused")
	if got := fmt.Sprint(opened); got != "[blinker blinker blinker glider]" {
		t.Errorf("the patterns opened are %s", got)
	}
}

func TestLifeHasLargerCellsOnALargerScreen(t *testing.T) {
	s := watchLife(t, Display{}, "blinker")
	s.Screen.SetSize(200, 60)
	v := sight(strings.Split(s.Text(), "\n"))
	rows := v[:v.first(t, "its cousin").y].all("█+")
	if len(rows) < 2 || rows[0].right-rows[0].left != 3*2*len(rows) {
		t.Errorf("three cells should be large, and twice as wide as high:\n%v", v)
	}
}
