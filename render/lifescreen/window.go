package lifescreen

import (
	"cmp"
	"slices"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/ui"
)

// A window is the part of the plane that is shown.
type window struct {
	centre        *life.Cell // in the state
	columns, rows int64      // of cells
	cellHeight    int        // in rows of the screen; a cell is twice as many columns wide
	cellDots      float64    // its size in a page
	needed        int        // the rows that the first pattern needs
}

// newWindow has cells of the size that suits the pattern that was opened.
func newWindow(centre *life.Cell, opened life.Grid) window {
	least, most := opened.Bounds()
	return window{centre: centre, needed: int(max(most.Y-least.Y, most.X-least.X)) + 3}
}

func middle(g life.Grid) life.Cell {
	least, most := g.Bounds()
	return life.Cell{X: least.X + (most.X-least.X)/2, Y: least.Y + (most.Y-least.Y)/2}
}

// fill takes the largest cells with which the pattern has room to move.
func (w *window) fill(c ui.Canvas) {
	if c.HasShapes() {
		a := c.Area().Inset(0, c.Cell().X/2)
		w.cellDots = max(min(min(a.W, a.H)/float64(w.needed+2), 2.2*c.Cell().Y), c.Cell().X)
		w.columns, w.rows = int64(a.W/w.cellDots), max(int64(a.H/w.cellDots+0.01), 1)
		return
	}
	w.cellHeight = min(max(c.H/max(w.needed+2, 11), 1), 3)
	w.columns, w.rows = int64(c.W/(2*w.cellHeight)), int64(c.H/w.cellHeight)
}

// corner returns the cell at the top left.
func (w window) corner() life.Cell {
	return life.Cell{X: w.centre.X - w.columns/2, Y: w.centre.Y - w.rows/2}
}

func (w window) sees(cell life.Cell) bool {
	x, y := cell.X-w.corner().X, cell.Y-w.corner().Y
	return x >= 0 && x < w.columns && y >= 0 && y < w.rows
}

func (w window) outOfSight(g life.Grid) (cells int) {
	for cell := range g.Cells() {
		if !w.sees(cell) {
			cells++
		}
	}
	return cells
}

func (w window) hasRoomFor(g life.Grid) bool {
	least, most := g.Bounds()
	return most.X-least.X < w.columns && most.Y-least.Y < w.rows
}

// anchor returns the cell to keep in view: the middle of a grid that fits, and else the
// nearest live cell, for the middle may be the empty plane between two parts.
func (w window) anchor(g life.Grid) life.Cell {
	switch {
	case g.Population() == 0:
		return *w.centre
	case w.hasRoomFor(g):
		return middle(g)
	}
	distance := func(c life.Cell) int64 { return max(c.X-w.centre.X, w.centre.X-c.X, c.Y-w.centre.Y, w.centre.Y-c.Y) }
	return slices.MinFunc(slices.Collect(g.Cells()), func(a, b life.Cell) int { return cmp.Compare(distance(a), distance(b)) })
}

// keep turns the view like a page if a cell has left it, so that the cell comes
// back in on the other side.
func (w *window) keep(cell life.Cell) {
	page := func(centre, at, size int64) int64 {
		size = max(size-2, 1)
		return at - ui.Modulo(at-centre+size/2, size) + size/2
	}
	*w.centre = life.Cell{X: page(w.centre.X, cell.X, w.columns), Y: page(w.centre.Y, cell.Y, w.rows)}
}
