package lifescreen

import (
	"image"
	"strings"
	"testing"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestTheViewZoomsOutToHoldADrawingThatSpreads(t *testing.T) {
	cells := map[image.Point]bool{{1, 0}: true, {2, 0}: true, {0, 1}: true, {1, 1}: true, {1, 2}: true} // the R-pentomino
	var drawing life.Grid
	for cell := range cells {
		drawing = drawing.Toggle(life.Cell{X: int64(cell.X), Y: int64(cell.Y)})
	}
	for range 200 {
		cells = nextGenerationOf(cells)
	}
	state := pausedOn(t, "glider", false)
	state.Drawing, state.Step = &drawing, 200
	open := func(l *ui.Loop) *Screen { return New(l, Settings{State: state}) }
	viewertest.AtEachPageSize(t, "", func(t *testing.T) *screentest.Page[*Screen] { return screentest.StartPage(t, open) }, func(p *screentest.Page[*Screen]) {
		viewertest.KeepsToItsCards(p.Sees("has zoomed out"))
		if painted := p.ShapesIn(viewertest.CardAt(p, p.Find("your drawing · 120 cells")), ui.Block); len(painted) != len(cells) {
			p.Errorf("it shows %d of %d cells", len(painted), len(cells))
		}
	})
	s := screentest.Start(t, false, open)
	s.Screen.SetSize(200, 200) // where each cell has half a character
	grid, _, _ := strings.Cut(s.Sees("has zoomed out").Text(), "beside it")
	if halves := strings.Count(grid, "▀") + strings.Count(grid, "▄") + 2*strings.Count(grid, "█"); halves != len(cells) {
		t.Errorf("it shows %d of %d cells", halves, len(cells))
	}
}
