package ui

import "image"

// HasHalfCells reports whether [Canvas.Shade] can show two levels in one cell.
func (c Canvas) HasHalfCells() bool { return c.frame.shaded && !c.frame.ascii }

// FinestGrid returns how many shades c can show across and down: half cells in a terminal, and in a page fine dots.
func (c Canvas) FinestGrid() (columns, rows int) {
	switch a := c.Area(); {
	case c.HasShapes():
		columns, rows = int(a.W)/c.FinestDots(), int(a.H)/c.FinestDots()
	case c.HasHalfCells():
		columns, rows = c.W, 2*c.H
	default:
		columns, rows = c.W, c.H
	}
	return max(columns, 1), max(rows, 1)
}

// Shade fills one cell: its upper half with one level, and its lower with
// another. Without half cells it shows the upper level alone, by a denser or lighter character.
func (c Canvas) Shade(x, y, upper, lower int) {
	const byDensity = " .:-=+*xo#@" + ",|*" + "'%/" + "`&\\" // holes run to the left, and strays to the right
	switch {
	case c.HasShapes():
		c.Paint(Block, OnShade(upper), c.Sub(x, y, 1, 1).Area().Inset(0, c.Cell().Y/5))
	case !c.HasHalfCells():
		c.put(x, y, cell{rune(byDensity[upper]), Plain})
	case upper == 0 && lower == 0:
	case upper == lower:
		c.put(x, y, cell{'█', shadePair(upper, upper)})
	case upper == 0:
		c.put(x, y, cell{'▄', shadePair(lower, 0)})
	default:
		c.put(x, y, cell{'▀', shadePair(upper, lower)})
	}
}

func (c Canvas) put(x, y int, content cell) {
	if at := c.origin.Add(image.Pt(x, y)); at.In(c.clip) {
		c.frame.cells[at.Y*c.frame.width+at.X] = content
	}
}
