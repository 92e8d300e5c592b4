package look

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// A CupPainter draws the cups of a pattern, standing still.
type CupPainter struct {
	Pattern automaton.Pattern
	Marks   staircase.Marks
	// MarkOf says how a place of a pile is drawn, given the radius of a pebble.
	MarkOf  func(staircase.Mark, vg.Length) Mark
	Rim     draw.LineStyle
	Numbers vg.Length // the size of their type; 0 for none
}

// Row draws that many cups from the first one on, across the whole of c.
func (p CupPainter) Row(c draw.Canvas, first, cups int) {
	pitch := c.Size().X / vg.Length(cups)
	floor := c.Min.Y + 1.5*p.Numbers
	reach, depth := 0.44*pitch, min(0.3*pitch, c.Size().Y/5)
	room := Point{X: float64(0.74 * pitch), Y: float64(c.Max.Y - floor - p.Rim.Width)}
	heap := Stacked(p.Pattern.Fullest(), room, 0, min(float64(pitch)/5, room.Y/5))
	lift := p.Rim.Width + depth/8
	if p.Marks.HasStaircase() {
		heap = Column(max(p.Pattern.Fullest(), p.Marks.Order()), room.Y-2*float64(lift), float64(pitch)/5)
		p.shadeStaircase(c, vg.Point{X: c.Min.X, Y: floor}, vg.Point{X: pitch, Y: vg.Length(heap.Rise())}, lift)
	}
	for i := range cups {
		x := c.Min.X + (vg.Length(i)+0.5)*pitch
		var bowl vg.Path
		bowl.Move(vg.Point{X: x - reach, Y: floor + depth})
		bowl.CubeTo(vg.Point{X: x - reach, Y: floor}, vg.Point{X: x - reach, Y: floor}, vg.Point{X: x, Y: floor})
		bowl.CubeTo(vg.Point{X: x + reach, Y: floor}, vg.Point{X: x + reach, Y: floor}, vg.Point{X: x + reach, Y: floor + depth})
		c.SetLineStyle(p.Rim)
		c.Stroke(bowl)
		p.fill(c, first+i, heap, vg.Point{X: x, Y: floor + lift}, vg.Point{X: x, Y: c.Min.Y + p.Numbers/2})
	}
}

// shadeStaircase fills the staircase behind the piles, which stand that far above its foot.
func (p CupPainter) shadeStaircase(c draw.Canvas, foot, stair vg.Point, lift vg.Length) {
	corners := []vg.Point{foot}
	for cup := range p.Marks.Order() {
		top := foot.Y + lift + stair.Y*vg.Length(p.Marks.Order()-cup)
		left := foot.X + stair.X*vg.Length(cup)
		corners = append(corners, vg.Point{X: left, Y: top}, vg.Point{X: left + stair.X, Y: top})
	}
	c.FillPolygon(Sand, append(corners, vg.Point{X: corners[len(corners)-1].X, Y: foot.Y}))
}

// Circle draws the cups of a ring, anticlockwise from the first at the bottom.
func (p CupPainter) Circle(c draw.Canvas) {
	cups := p.Pattern.Len()
	outer := min(c.Size().X, c.Size().Y)/2 - 1.8*p.Numbers
	share := vg.Length(min(math.Sin(math.Pi/float64(cups)), 0.5)) // a cup's radius, as a share of the circle's
	middle := outer / (1 + share)
	cupRadius := 0.92 * share * middle
	heap := Sunflower(max(p.Pattern.Fullest(), 6), 0.92*float64(cupRadius))
	out := func(cup int, distance vg.Length) vg.Point {
		sin, cos := math.Sincos(2 * math.Pi * float64(cup) / float64(cups))
		return c.Center().Add(vg.Point{X: distance * vg.Length(sin), Y: -distance * vg.Length(cos)})
	}
	for i := range cups {
		rim := p.Rim
		if i == 0 {
			rim.Color, rim.Width = Pink, 2*rim.Width
		}
		StrokeCircle(c, rim, out(i, middle), cupRadius)
		p.fill(c, i, heap, out(i, middle), out(i, outer+0.8*p.Numbers))
	}
}

func (p CupPainter) fill(c draw.Canvas, cup int, heap Pile, origin, number vg.Point) {
	pebbles := p.Pattern.Cup(cup)
	pile := p.Marks.Pile(cup, pebbles)
	for height, place := range heap.Places[:pile.Height()] {
		mark, radius := pile.At(height), vg.Length(heap.Radius)
		if mark == staircase.Extra {
			radius *= 0.88 // a diamond reaches further than a disc
		}
		m := p.MarkOf(mark, radius)
		m.Draw(c, origin.Add(vg.Point{X: vg.Length(place.X), Y: -vg.Length(place.Y)}), radius)
	}
	if p.Numbers > 0 && pebbles > 0 {
		c.FillText(Centred(TypeStyle(p.Numbers, Ink)), number, strconv.Itoa(pebbles))
	}
}

// StrokeCircle draws a circle from straight lines, for PDF gets arcs wrong.
func StrokeCircle(c draw.Canvas, line draw.LineStyle, centre vg.Point, radius vg.Length) {
	var outline vg.Path
	outline.Move(centre.Add(vg.Point{Y: radius}))
	for _, corner := range SmoothDisc {
		outline.Line(centre.Add(corner.Scale(radius)))
	}
	outline.Close()
	c.SetLineStyle(line)
	c.Stroke(outline)
}

// LineOf returns a solid line.
func LineOf(colour color.RGBA, width vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: width}
}

// InUnits sizes the lines and the type for a page, and for cups that far apart.
func (p CupPainter) InUnits(unit, pitch vg.Length) CupPainter {
	p.Rim = LineOf(Grey, unit)
	p.Numbers = min(14*unit, 1.4*pitch/vg.Length(len(fmt.Sprint(p.Pattern.Fullest()))+1))
	return p
}
