package diagram

import (
	"image"
	"math"
	"slices"
	"strconv"

	"example.org/owari/render/internal/ui"
)

// Pixels returns the shade of each cell. Their area has the picture's size, and no place yet.
func (p *Picture) Pixels() ui.Pixels {
	levels := make([]byte, p.Cells*p.Lines)
	for y := range p.Lines {
		row := p.row(y)
		for cell := range min(p.cellsUsed(row), p.Cells) {
			levels[y*p.Cells+cell] = byte(p.shadeIn(row, cell))
		}
	}
	size := ui.Area{W: float64(p.Cells) * max(p.Dots.X, 1), H: float64(p.Lines) * max(p.Dots.Y, 1)}
	return ui.Pixels{Area: size, Columns: p.Cells, Levels: levels}
}

// Enlarged returns l with its pixels made a whole factor larger, until the picture is fit to be saved.
func (l Layout) Enlarged() Layout {
	const leastSide = 1000
	if l.IsPixels() {
		whole := ui.Point{X: math.Ceil(l.Dots.X), Y: math.Ceil(l.Dots.Y)}
		factor := math.Ceil(leastSide / max(whole.X*float64(l.Cells), whole.Y*float64(l.Lines)))
		l.Dots = ui.Point{X: whole.X * factor, Y: whole.Y * factor}
	}
	return l
}

// Size returns the columns and rows that the picture needs, where those have that many dots.
func (l Layout) Size(cell image.Point) image.Point {
	if !l.IsPixels() {
		return image.Pt(l.Gutter+l.Cells*l.ColumnsPerCell+1, l.Lines)
	}
	return image.Pt(l.Gutter+int(l.Dots.X)*l.Cells/cell.X+1, int(l.Dots.Y)*l.Lines/cell.Y+1)
}

// paint puts the pixels in the middle of c, with the numbers of the steps at their left.
func (p *Picture) paint(c ui.Canvas) {
	_, room := c.SplitLeft(p.Gutter)
	pixels, within := p.Pixels(), room.Area()
	if p.Ring > 0 && p.Ring < p.Cells {
		pixels = cutAtRight(pixels, p.Ring)
	}
	a := &pixels.Area
	a.X = within.X + float64(int(max(within.W-a.W, 0)/2))
	a.Y = within.Y + float64(int(max(within.H-a.H, 0)/2))
	c.PaintPixels(pixels)
	p.paintSteps(c, *a)
	if y, inView := p.middleOf(p.EventStep, *a); inView && p.Event != "" && p.EventStep > 0 {
		c.Paint(ui.Line, ui.Good, ui.Area{X: a.X, Y: y, W: a.W})
		x, align := a.X, ui.Start // a march leaves the left empty
		if p.HoldsRear {
			x, align = a.Right()-1, ui.End // the edge itself may be outside c
		}
		c.Annotate(ui.Point{X: x, Y: y + c.Cell().Y*0.6}, align, ui.Good, p.Event)
	}
}

// cutAtRight keeps the first columns of a picture.
func cutAtRight(whole ui.Pixels, columns int) ui.Pixels {
	part := ui.Pixels{Area: whole.Area, Columns: columns}
	part.Area.W = whole.Area.W / float64(whole.Columns) * float64(columns)
	for row := range slices.Chunk(whole.Levels, whole.Columns) {
		part.Levels = append(part.Levels, row[:columns]...)
	}
	return part
}

// middleOf returns the height at which a step is shown.
func (p *Picture) middleOf(step int64, pixels ui.Area) (y float64, inView bool) {
	line := (step - p.FirstStep) / p.Stride
	return pixels.Y + (float64(line)+0.5)*p.Dots.Y, step >= p.FirstStep && line < int64(p.Lines)
}

// paintSteps numbers the present step, and round ones that are not too near to it or to each other.
func (p *Picture) paintSteps(c ui.Canvas, pixels ui.Area) {
	cell := c.Cell()
	number := func(style ui.Style, step int64, y float64) {
		y = min(max(y, pixels.Y+cell.Y/2), pixels.Bottom()-cell.Y/2)
		c.Annotate(ui.Point{X: pixels.X - cell.X, Y: y}, ui.End, style, strconv.FormatInt(step, 10))
	}
	present, presentInView := p.middleOf(p.Present, pixels)
	apart := int64(1)
	for float64(apart/p.Stride)*p.Dots.Y < 2.5*cell.Y {
		apart = ui.NextRound(apart)
	}
	for step := (p.FirstStep + apart - 1) / apart * apart; ; step += apart {
		y, inView := p.middleOf(step, pixels)
		if !inView {
			break
		}
		if !presentInView || math.Abs(y-present) > 1.4*cell.Y {
			number(ui.Faint, step, y)
		}
	}
	if presentInView {
		number(ui.Hand, p.Present, present)
		c.Paint(ui.Line, ui.Hand, ui.Area{X: pixels.X - cell.X*0.8, Y: present, W: cell.X * 0.6})
	}
}
