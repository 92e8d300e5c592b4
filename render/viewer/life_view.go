package viewer

import (
	"cmp"
	"slices"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/ui"
)

// A lifeView is the part of the plane that is shown.
type lifeView struct {
	centre        life.Cell
	columns, rows int64   // of cells
	cellHeight    int     // in rows of the screen; a cell is twice as many columns wide
	cellDots      float64 // its size in a page
	needed        int     // the rows that the first pattern needs
	pinned        bool    // a cell has just been toggled, and must stay under the pointer
}

// newLifeView has a grid in its middle, and cells of the size that suits the pattern that the grid has come from.
func newLifeView(g, opened life.Grid) lifeView {
	least, most := opened.Bounds()
	return lifeView{centre: middle(g), needed: int(max(most.Y-least.Y, most.X-least.X)) + 3}
}

func middle(g life.Grid) life.Cell {
	least, most := g.Bounds()
	return life.Cell{X: least.X + (most.X-least.X)/2, Y: least.Y + (most.Y-least.Y)/2}
}

// fill takes the largest cells with which the pattern has room to move.
func (v *lifeView) fill(c ui.Canvas) {
	if c.HasShapes() {
		a := c.Area().Inset(0, c.Cell().X/2)
		v.cellDots = max(min(min(a.W, a.H)/float64(v.needed+2), 2.2*c.Cell().Y), c.Cell().X)
		v.columns, v.rows = int64(a.W/v.cellDots), max(int64(a.H/v.cellDots+0.01), 1)
		return
	}
	v.cellHeight = min(max(c.H/max(v.needed+2, 11), 1), 3)
	v.columns, v.rows = int64(c.W/(2*v.cellHeight)), int64(c.H/v.cellHeight)
}

// corner returns the cell at the top left.
func (v lifeView) corner() life.Cell {
	return life.Cell{X: v.centre.X - v.columns/2, Y: v.centre.Y - v.rows/2}
}

func (v lifeView) sees(cell life.Cell) bool {
	x, y := cell.X-v.corner().X, cell.Y-v.corner().Y
	return x >= 0 && x < v.columns && y >= 0 && y < v.rows
}

func (v lifeView) outOfSight(g life.Grid) (cells int) {
	for cell := range g.Cells() {
		if !v.sees(cell) {
			cells++
		}
	}
	return cells
}

// anchor returns the cell to keep in view: the middle of a grid that fits, and else the
// nearest live cell, for the middle may be the empty plane between two parts.
func (v lifeView) anchor(g life.Grid) life.Cell {
	least, most := g.Bounds()
	switch {
	case g.Population() == 0:
		return v.centre
	case most.X-least.X < v.columns && most.Y-least.Y < v.rows:
		return middle(g)
	}
	distance := func(c life.Cell) int64 { return max(c.X-v.centre.X, v.centre.X-c.X, c.Y-v.centre.Y, v.centre.Y-c.Y) }
	return slices.MinFunc(slices.Collect(g.Cells()), func(a, b life.Cell) int { return cmp.Compare(distance(a), distance(b)) })
}

// keep turns the view like a page if a cell has left it, so that the cell comes
// back in on the other side.
func (v *lifeView) keep(cell life.Cell) {
	page := func(centre, at, size int64) int64 {
		size = max(size-2, 1)
		return at - ui.Modulo(at-centre+size/2, size) + size/2
	}
	v.centre = life.Cell{X: page(v.centre.X, cell.X, v.columns), Y: page(v.centre.Y, cell.Y, v.rows)}
}
