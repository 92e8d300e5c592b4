package lifescreen

import (
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestLifeInAPageHasSquareCellsForAFinger(t *testing.T) {
	open := func(t *testing.T) *screentest.Page[*Screen] { return lifeInPage(t, "glider", false) }
	viewertest.AtEachPageSize(t, "glider", open, func(p *screentest.Page[*Screen]) {
		viewertest.KeepsToItsCards(p)
		card := viewertest.CardAt(p, p.Shapes(ui.Tile)[0].Area.Middle())
		cells := p.ShapesIn(card, ui.Tile, ui.Hollow)
		first, last := cells[0].Area, cells[len(cells)-1].Area // the lower left and the upper right
		if !screentest.Near(first.X-card.X, card.Right()-last.Right()) || last.Right()-first.X < card.W*0.7 || first.Bottom()-last.Y < card.H/2 {
			p.Errorf("the cells go from %+v to %+v in %+v", first, last, card)
		}
		if first.W != first.H || first.W < 12 || screentest.Overlap(first, cells[1].Area) || len(p.Shapes(ui.Tile)) != 5 {
			p.Errorf("the first cells are %+v", cells[:2])
		}
		if p.Sees("eriod 4", "eriod 1"); len(p.Shapes(ui.Rim)) > 0 {
			p.Error("there is a cursor outside the editor")
		}
		p.Tap(first.Middle())
		if tile := p.Shapes(ui.Tile)[0]; tile.Area != first || tile.Style != ui.Pebble {
			p.Errorf("a tap on %+v made %+v", first, tile)
		}
	})
}

// The glider goes one cell down and one to the right in four generations.
func TestLifeInAPageIsTheRightWayUp(t *testing.T) {
	p := lifeInPage(t, "glider", false).Sees("1 right and 1 down")
	before := p.Shapes(ui.Tile)
	for i, cell := range p.Press("Next step", "Next step", "Next step", "Next step").Shapes(ui.Tile) {
		was := before[i].Area
		if right, down := cell.Area.X-was.X, cell.Area.Y-was.Y; !screentest.Near(right, down) || right < was.W || right > 1.5*was.W {
			t.Errorf("%+v went to %+v", was, cell.Area)
		}
	}
}

func TestTheCursorOfLifeFramesTheCellThatChanges(t *testing.T) {
	p := lifeInPage(t, "blinker", false).Press("Clear the grid", "Edit", "Right", "Up", "Toggle")
	if frames, alive := p.Shapes(ui.Rim), p.Shapes(ui.Tile); len(frames) != 1 || len(alive) != 1 || frames[0].Area != alive[0].Area {
		t.Errorf("the frames are %+v, and the live cells %+v", frames, alive)
	}
}
