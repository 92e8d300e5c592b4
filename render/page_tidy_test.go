package render

import (
	"fmt"
	"slices"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// pageSizes are the cells of phones, upright and on their side, of a tablet and of a desktop.
var pageSizes = [][2]int{{40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}}

func atEachPageSize[M ui.Model](t *testing.T, name string, open func(*testing.T) *screentest.Page[M], check func(*screentest.Page[M])) {
	t.Helper()
	for _, size := range pageSizes {
		t.Run(fmt.Sprint(name, size), func(t *testing.T) {
			p := open(t)
			p.Columns, p.Rows = size[0], size[1]
			check(p)
		})
	}
}

func viewerAtEachSize(t *testing.T, text string, settings Viewer, check func(*viewerPage)) {
	t.Helper()
	atEachPageSize(t, text, func(t *testing.T) *viewerPage { return watchInPage(t, text, settings) }, check)
}

// cardsOf returns the panels of a page. A board is none.
func cardsOf[M ui.Model](p *screentest.Page[M]) []ui.Shape {
	return slices.DeleteFunc(p.Shapes(ui.Card), func(s ui.Shape) bool { return s.Style != ui.Faint })
}

// cardAt returns the panel round a place.
func cardAt[M ui.Model](p *screentest.Page[M], at ui.Point) ui.Area {
	p.Helper()
	cards := cardsOf(p)
	i := slices.IndexFunc(cards, func(card ui.Shape) bool { return isIn(card.Area, at) })
	if i < 0 {
		p.Fatalf("there is no card at %v:\n%s", at, p.Text())
	}
	return cards[i].Area
}

// keepsToItsCards fails if anything overlaps or leaves the page, or lies across the edge of a panel.
func keepsToItsCards[M ui.Model](p *screentest.Page[M]) {
	p.Helper()
	p.IsTidy(p.Whole())
	var areas []ui.Area
	for _, s := range slices.Concat(p.View().Shapes, p.Hand()) {
		areas = append(areas, s.Area)
	}
	for _, w := range p.Words() {
		areas = append(areas, w.Area)
	}
	for _, picture := range p.View().Pixels {
		areas = append(areas, picture.Area)
	}
	for _, prose := range p.View().Prose {
		areas = append(areas, prose.Area)
	}
	if list := p.View().List; list != nil {
		areas = append(areas, list.Area)
	}
	for _, card := range cardsOf(p) {
		for _, a := range areas {
			if screentest.Overlap(card.Area, a) && !screentest.Holds(card.Area, a) {
				p.Fatalf("%+v lies across the edge of %+v:\n%s", a, card.Area, p.Text())
			}
		}
	}
}

func TestNothingInTheViewersPageOverlapsOrSticksOut(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "5 0 1 @ring:3", "marching:100", "relay-opening", "sweep-parade", "box-collision"} {
		viewerAtEachSize(t, text, Viewer{MaxSteps: 1000}, func(p *viewerPage) {
			keepsToItsCards(p)
			keepsToItsCards(p.Press("Go to a step").Answer("20"))
			keepsToItsCards(p.Press("Rules"))
		})
	}
	viewerAtEachSize(t, "4 2 2", Viewer{Beside: pattern(t, "lap")}, func(p *viewerPage) {
		keepsToItsCards(p.Press("Pebble on"))
		keepsToItsCards(p.Press("Space-time", "Zoom out"))
		keepsToItsCards(p.Press("Cups", "What came before"))
	})
}

func TestLifeInAPageHasSquareCellsForAFinger(t *testing.T) {
	open := func(t *testing.T) *screentest.Page[*lifeScreen] { return lifeInPage(t, "glider", false) }
	atEachPageSize(t, "glider", open, func(p *screentest.Page[*lifeScreen]) {
		keepsToItsCards(p)
		card := cardAt(p, p.Shapes(ui.Tile)[0].Area.Middle())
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
	for i, cell := range p.Press("On", "On", "On", "On").Shapes(ui.Tile) {
		was := before[i].Area
		if right, down := cell.Area.X-was.X, cell.Area.Y-was.Y; !screentest.Near(right, down) || right < was.W || right > 1.5*was.W {
			t.Errorf("%+v went to %+v", was, cell.Area)
		}
	}
}

func TestTheCursorOfLifeFramesTheCellThatChanges(t *testing.T) {
	p := lifeInPage(t, "blinker", false).Press("Clear", "Edit", "Right", "Up", "Toggle")
	if frames, alive := p.Shapes(ui.Rim), p.Shapes(ui.Tile); len(frames) != 1 || len(alive) != 1 || frames[0].Area != alive[0].Area {
		t.Errorf("the frames are %+v, and the live cells %+v", frames, alive)
	}
}
