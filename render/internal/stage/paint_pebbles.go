package stage

import (
	"cmp"
	"math"
	"slices"

	"example.org/owari/render/internal/ui"
)

// pebbleShare is how much of its square a pebble fills. A diamond looks as large if it fills all.
const pebbleShare = 0.9

func pebbleAt(form ui.Form, style ui.Style, middle ui.Point, square float64) ui.Shape {
	area := ui.Around(middle, square)
	switch form {
	case ui.Disc:
		area = ui.Around(middle, square*pebbleShare)
	case ui.Hoop: // whose line lies on both sides of its edge
		area = ui.Around(middle, square*pebbleShare*pebbleShare)
	case ui.Peak:
		area = area.Inset(square/40, square/14)
	}
	return ui.Shape{Form: form, Style: style, Area: area}
}

// pack returns the largest square, up to a limit, of which an area holds that many, and how many stand side by side.
func pack(a ui.Area, things int, largest float64, leastAcross int) (square float64, across int) {
	const rounding = 1e-6 // of a pile that just fits, which must not make it wider
	for n := leastAcross; n == leastAcross || min(a.W/float64(n), largest) > square; n++ {
		rows := max((things+n-1)/n, 1)
		if fits := min(a.W/float64(n), a.H/float64(rows), largest); fits > square+rounding {
			square, across = fits, n
		}
	}
	return square, max(across, 1)
}

// paintPile stacks the things of a cup on the floor of an area. A full cup gets smaller pebbles, and
// one whose pebbles could no longer be seen a block. The pebble that has just come falls from the hand.
func paintPile(c ui.Canvas, a ui.Area, cup Cup, largest float64, leastAcross int, handY float64) {
	things := cup.things()
	square, across := pack(a, things, largest, leastAcross)
	if things > 0 && square < c.Cell().X/3 {
		c.Paint(ui.Tile, ui.Pebble, a)
		return
	}
	for i := range things {
		inRow := min(across, things-i/across*across)
		middle := ui.Point{
			X: a.Middle().X + (float64(i%across)-float64(inRow-1)/2)*square,
			Y: a.Bottom() - (float64(i/across)+0.5)*square,
		}
		form, style := cup.thing(i)
		switch shape := pebbleAt(form, style, middle, square); {
		case cup.hasFallen(i):
			c.Drop(square, shape)
			paintRays(c, middle, square)
		case cup.Role == Filled && i == cup.Pebbles-1:
			c.Drop(middle.Y-handY, shape)
		default:
			c.PaintShape(shape)
		}
	}
}

// paintRays marks a pebble that has just fallen into a hole.
func paintRays(c ui.Canvas, middle ui.Point, square float64) {
	const inner, length = 0.58, 0.25 // of the square
	for _, degrees := range []float64{-80, -48, -16, 16, 48, 80} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		from := ui.Point{X: middle.X + sin*inner*square, Y: middle.Y - cos*inner*square}
		c.Paint(ui.Line, ui.Good, ui.Area{X: from.X, Y: from.Y, W: sin * length * square, H: -cos * length * square})
	}
}

// shapes has the pebbles of the hand in a row round a point, as many as fit between the ends of a
// lane. Its pointer is that far below them, or above.
func (h Hand) shapes(c ui.Canvas, at ui.Point, lane ui.Area, square, toPointer float64) ui.Shapes {
	const mostShown = 12
	shown := min(h.Holds.Height(), mostShown)
	square = min(square, lane.W/float64(max(shown, 1)))
	half := float64(shown) * square / 2
	left := min(max(at.X-half, lane.X), lane.Right()-2*half)
	width := c.Cell().X * 1.3
	pointer := ui.Area{X: at.X - width/2, Y: at.Y + toPointer, W: width, H: math.Copysign(width*0.7, toPointer)}
	shapes := ui.Shapes{{Form: ui.Pointer, Style: ui.Hand, Area: pointer}}
	for i := range shown {
		form, style := h.thing(i, shown)
		shapes = append(shapes, pebbleAt(form, style, ui.Point{X: left + (float64(i)+0.5)*square, Y: at.Y}, square))
	}
	return shapes
}

// caption says how many pebbles the hand has, as near to a point as c has room for.
func (h Hand) caption(c ui.Canvas, at ui.Point) ui.Caption {
	if h.Holds.Pebbles() == 0 {
		return ui.Caption{}
	}
	text := h.inWords()
	room := c.Area().Inset(float64(len(text))*c.Cell().X/2, 0)
	return ui.Caption{X: min(max(at.X, room.X), room.Right()), Y: at.Y, Text: text}
}

// barShapes stand in for a pile that is too large to show pebble by pebble. Holes are an empty band
// under the staircase's outline, and strays a band above it. A band too thin to be seen gets a mark.
func barShapes(c ui.Canvas, a ui.Area, cup Cup, full int) (shapes []ui.Shape) {
	b, mark := cup.bar(full), min(max(a.W, c.Cell().X/2), c.Cell().X)
	y := func(pebbles int) float64 { return a.Bottom() - math.Ceil((a.H-mark)*float64(pebbles)/float64(full)) }
	add := func(form ui.Form, style ui.Style, area ui.Area) {
		shapes = append(shapes, ui.Shape{Form: form, Style: style, Area: area})
	}
	band := func(from, to int) ui.Area { return ui.Area{X: a.X, Y: y(to), W: a.W, H: y(from) - y(to)} }
	if b.body > 0 {
		add(ui.Block, cup.barStyle(), band(0, b.body))
	}
	holes, strays := band(b.body, b.holesTo), band(max(b.body, b.holesTo), b.straysTo)
	if b.holesTo > 0 {
		add(ui.Card, ui.Hole, holes)
		add(ui.Block, ui.Hole, ui.Area{X: a.X, Y: holes.Y, W: a.W, H: float64(c.FinestDots())})
	}
	if b.straysTo > 0 {
		add(ui.Block, ui.Stray, strays)
	}
	above := ui.Around(ui.Point{X: a.Middle().X, Y: y(max(b.body, b.holesTo, b.straysTo)) - mark*0.6}, mark)
	switch {
	case cup.Pebbles > full:
		add(ui.Pointer, cup.barStyle(), ui.Area{X: above.X, Y: above.Bottom(), W: mark, H: -mark})
	case b.holesTo > 0 && holes.H < mark:
		add(ui.Hoop, ui.Hole, above.Inset(mark/8, mark/8))
	case b.straysTo > 0 && strays.H < mark && cup.Stair > 0:
		add(ui.Peak, ui.Stray, above)
	case cup.Extra && cup.Strays == 0:
		add(ui.Diamond, ui.Extra, above)
	case cup.Slot:
		add(ui.Slot, ui.Faint, above)
	}
	return shapes
}

// paintByStyle paints shapes that do not overlap. Those that look alike then share an element of the page.
func paintByStyle(c ui.Canvas, shapes []ui.Shape) {
	slices.SortStableFunc(shapes, func(a, b ui.Shape) int { return cmp.Or(cmp.Compare(a.Style, b.Style), cmp.Compare(b.Form, a.Form)) })
	for _, s := range shapes {
		c.PaintShape(s)
	}
}

// numberSize returns how large the count of a cup of that width is written, as a multiple of other text.
func (s Scene) numberSize(c ui.Canvas, width float64) float64 {
	return min(max(width/c.Cell().X/float64(ui.Digits(s.Fullest)+3), 1), max(float64(c.H)/10, 1), 1.8)
}

// countStyle is that of a cup's number in a page, where a frame marks the chosen one.
func (cup Cup) countStyle() ui.Style {
	if _, _, number := cup.look(); number != ui.Chosen {
		return number
	}
	return ui.Strong
}
