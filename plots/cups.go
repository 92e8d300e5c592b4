package plots

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
)

// A cupPainter draws the cups of a pattern, standing still.
type cupPainter struct {
	pattern       automaton.Pattern
	extras        automaton.Group
	pebble, extra mark
	rim           draw.LineStyle
	numbers       vg.Length // the size of their type; 0 for none
}

// row draws that many cups from the first one on, across the whole of c.
func (p cupPainter) row(c draw.Canvas, first, cups int) {
	pitch := c.Size().X / vg.Length(cups)
	floor := c.Min.Y + 1.5*p.numbers
	reach, depth := 0.44*pitch, min(0.3*pitch, c.Size().Y/5)
	room := point{float64(0.74 * pitch), float64(c.Max.Y - floor - p.rim.Width)}
	heap := stacked(p.pattern.Fullest(), room, 0, min(float64(pitch)/5, room.y/5))
	for i := range cups {
		x := c.Min.X + (vg.Length(i)+0.5)*pitch
		var bowl vg.Path
		bowl.Move(vg.Point{X: x - reach, Y: floor + depth})
		bowl.CubeTo(vg.Point{X: x - reach, Y: floor}, vg.Point{X: x - reach, Y: floor}, vg.Point{X: x, Y: floor})
		bowl.CubeTo(vg.Point{X: x + reach, Y: floor}, vg.Point{X: x + reach, Y: floor}, vg.Point{X: x + reach, Y: floor + depth})
		c.SetLineStyle(p.rim)
		c.Stroke(bowl)
		lift := p.rim.Width + depth/8
		p.fill(c, first+i, heap, vg.Point{X: x, Y: floor + lift}, vg.Point{X: x, Y: c.Min.Y + p.numbers/2})
	}
}

// circle puts the first cup at the bottom, and goes on anticlockwise.
func (p cupPainter) circle(c draw.Canvas) {
	cups := p.pattern.Len()
	outer := min(c.Size().X, c.Size().Y)/2 - 1.8*p.numbers
	share := vg.Length(min(math.Sin(math.Pi/float64(cups)), 0.5)) // of the circle's radius, for that of a cup
	middle := outer / (1 + share)
	cupRadius := 0.92 * share * middle
	heap := sunflower(max(p.pattern.Fullest(), 6), 0.92*float64(cupRadius))
	out := func(cup int, distance vg.Length) vg.Point {
		sin, cos := math.Sincos(2 * math.Pi * float64(cup) / float64(cups))
		return c.Center().Add(vg.Point{X: distance * vg.Length(sin), Y: -distance * vg.Length(cos)})
	}
	for i := range cups {
		rim := p.rim
		if i == 0 {
			rim.Color, rim.Width = pink, 2*rim.Width
		}
		strokeCircle(c, rim, out(i, middle), cupRadius)
		p.fill(c, i, heap, out(i, middle), out(i, outer+0.8*p.numbers))
	}
}

func (p cupPainter) fill(c draw.Canvas, cup int, heap pile, origin, number vg.Point) {
	pebbles := p.pattern.Cup(cup)
	for i, place := range heap.places[:pebbles] {
		m, radius := p.pebble, vg.Length(heap.radius)
		if i == pebbles-1 && p.extras.HasExtra(cup) {
			m, radius = p.extra, 0.88*radius
		}
		m.draw(c, origin.Add(vg.Point{X: vg.Length(place.x), Y: -vg.Length(place.y)}), radius)
	}
	if p.numbers > 0 && pebbles > 0 {
		c.FillText(centred(typeStyle(p.numbers, ink)), number, strconv.Itoa(pebbles))
	}
}

func strokeCircle(c draw.Canvas, line draw.LineStyle, centre vg.Point, radius vg.Length) {
	var outline vg.Path
	outline.Move(centre.Add(vg.Point{Y: radius}))
	for _, corner := range smoothDisc {
		outline.Line(centre.Add(corner.Scale(radius)))
	}
	outline.Close()
	c.SetLineStyle(line)
	c.Stroke(outline)
}

var smoothDisc = polygon(60, 1)

func lineOf(colour color.RGBA, width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: width}
}
