package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// paintProfile is [Scene.drawProfile] for a page, whose bars are as fine as its screen.
func (s Scene) paintProfile(c ui.Canvas) {
	room, v := s.profileColumns(c), s.viewOfProfile(c)
	left := c.W - room - 1
	bars := c.Sub(left, 2, v.Columns, max(c.H-4, 1)).Area()
	s.tellOutside(c, v)
	c.Paint(ui.Line, ui.Faint, ui.Area{X: bars.X, Y: bars.Bottom(), W: bars.W})
	c.TextBefore(left-1, 2, ui.Faint, strconv.Itoa(s.Usual))
	cupsPerCell, columnsPerCell := s.Zoom.Scale()
	cupWidth := c.Cell().X * float64(columnsPerCell) / float64(cupsPerCell)
	s.paintBars(c, bars, v, cupWidth)
	s.drawRuler(c.Sub(left, c.H-2, room, 2), v)
	if at := s.within(v, s.Hand.At); s.Hand.Shown && at >= 0 && at < v.Cups {
		hand := ui.Point{X: bars.X + (float64(at)+0.5)*cupWidth, Y: bars.Y - c.Cell().Y/2}
		caption := s.Hand.caption(c, hand)
		c.Glide(hand, caption, Hand{}.shapes(c, hand, bars, 0, c.Cell().Y/2))
	}
}

// paintBars parts bars that are wide enough for that, and joins equal ones that are not.
func (s Scene) paintBars(c ui.Canvas, a ui.Area, v View, cupWidth float64) {
	finest := float64(c.FinestDots())
	cupsPerBar := 1
	for float64(cupsPerBar)*cupWidth < finest {
		cupsPerBar *= 2
	}
	gap := 0.0
	if cupWidth >= 4*finest {
		gap = cupWidth / 8
	}
	bar := func(first int) Cup { return s.Summary(v.First+first, min(cupsPerBar, v.Cups-first)) }
	var shapes []ui.Shape
	for first := 0; first < v.Cups; {
		cup, end := bar(first), first+cupsPerBar
		for gap == 0 && end < v.Cups && joins(cup, bar(end)) {
			end += cupsPerBar
		}
		width := float64(min(end, v.Cups)-first) * cupWidth
		shapes = append(shapes, barShapes(c, ui.Area{X: a.X + float64(first)*cupWidth, Y: a.Y, W: width - gap, H: a.H}, cup, s.Usual)...)
		first = end
	}
	paintByStyle(c, shapes)
}

// joins reports whether two bars are one plain block.
func joins(a, b Cup) bool {
	isPlain := func(cup Cup) bool { return !cup.Extra && cup.Holes == 0 && cup.barStyle() == ui.Pebble }
	return isPlain(a) && isPlain(b) && a.Pebbles == b.Pebbles && a.Strays == b.Strays
}
