package ui

import "image"

// HasHalfCells reports whether [Canvas.Shade] can show two levels in one cell.
func (c Canvas) HasHalfCells() bool { return c.frame.shaded && !c.frame.ascii }

// Shade fills one cell: its upper half with one level up to [Grey], and its lower with
// another. Without half cells it shows the upper level alone, by a denser or lighter character.
func (c Canvas) Shade(x, y, upper, lower int) {
	const byDensity = " .:-=+*xo#@,"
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
