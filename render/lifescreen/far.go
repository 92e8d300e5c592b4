package lifescreen

import (
	"math"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// isZoomedOut reports whether a drawing has outgrown the window. Its cells are then too small to be toggled.
func (s *Screen) isZoomedOut() bool {
	return s.Drawing != nil && !s.IsPinned && s.Aside == timeline.NoAside && !s.window.hasRoomFor(s.grid)
}

// halvingsFor returns how often the cells must be halved until the grid fits where so many do now.
func (s *Screen) halvingsFor(columns, rows int64) (halvings int) {
	least, most := s.grid.Bounds()
	for (most.X-least.X)>>halvings+1 >= columns || (most.Y-least.Y)>>halvings+1 >= rows {
		halvings++
	}
	return halvings
}

// paintFar paints all the live cells in a page.
func (s *Screen) paintFar(c ui.Canvas) {
	const leastDots = 2
	halvings := s.halvingsFor(max(s.window.columns, 2), max(s.window.rows, 2))
	dots, centre, at := math.Ldexp(s.window.cellDots, -halvings), middle(s.grid), c.Area().Middle()
	for cell := range s.grid.Cells() {
		place := ui.Point{X: at.X + float64(cell.X-centre.X)*dots, Y: at.Y + float64(cell.Y-centre.Y)*dots}
		c.Paint(ui.Block, ui.Pebble, ui.Around(place, max(dots*0.9, leastDots)))
	}
}

// drawFar draws them in a terminal, where half a character stands for one cell or more.
func (s *Screen) drawFar(c ui.Canvas) {
	halvings, centre := s.halvingsFor(int64(max(c.W, 2)), int64(max(2*c.H, 2))), middle(s.grid)
	halves := map[life.Cell]int{} // of each character: 1 for the upper, 2 for the lower
	for cell := range s.grid.Cells() {
		x, y := (cell.X-centre.X)>>halvings+int64(c.W/2), (cell.Y-centre.Y)>>halvings+int64(c.H)
		halves[life.Cell{X: x, Y: y / 2}] |= 1 << (y & 1)
	}
	for at, full := range halves {
		c.Text(int(at.X), int(at.Y), ui.Pebble, []string{1: "▀", 2: "▄", 3: "█"}[full])
	}
}
