// Package look is what charts, animations and worksheets share: colours, marks, type, cups
// with their pebbles, and a canvas for each format.
package look

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Blend returns the colour that lies a share of the way from a to b.
func Blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// InkOn returns a colour of text that can be read on the background.
func InkOn(background color.RGBA) color.RGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 140 {
		return White
	}
	return Ink
}

// A Shape is the outline of a mark of radius 1. Marks differ in shape as well as
// in colour, so that they survive a grey print.
type Shape []vg.Point

// The shapes.
var (
	SmoothDisc  = Polygon(60, 1)
	Disc        = Polygon(20, 1)
	octagon     = Polygon(8, 1)
	Triangle    = Polygon(3, 1.45)
	Diamond     = Polygon(4, 1.25)
	Square      = Shape{{X: -1.3, Y: -1.3}, {X: 1.3, Y: -1.3}, {X: 1.3, Y: 1.3}, {X: -1.3, Y: 1.3}}
	SmallSquare = Shape{{X: -0.9, Y: -0.9}, {X: 0.9, Y: -0.9}, {X: 0.9, Y: 0.9}, {X: -0.9, Y: 0.9}}
	Upright     = Shape{{X: -0.2, Y: -1.4}, {X: 0.2, Y: -1.4}, {X: 0.2, Y: 1.4}, {X: -0.2, Y: 1.4}}
	Dash        = Shape{{X: -2.2, Y: -0.25}, {X: 2.2, Y: -0.25}, {X: 2.2, Y: 0.25}, {X: -2.2, Y: 0.25}}
)

// Polygon returns a regular polygon, with a corner at the top.
func Polygon(corners int, radius float64) (s Shape) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		s = append(s, vg.Point{X: vg.Length(radius * sin), Y: vg.Length(radius * cos)})
	}
	return s
}

// Scaled returns s that many times as large.
func (s Shape) Scaled(times vg.Length) (scaled Shape) {
	for _, corner := range s {
		scaled = append(scaled, corner.Scale(times))
	}
	return scaled
}

// A Mark stands for one thing in a picture.
type Mark struct {
	Shape  Shape
	Colour color.RGBA
	Rim    draw.LineStyle // none if its width is 0
}

// In returns the mark of that shape and colour.
func (s Shape) In(colour color.RGBA) Mark { return Mark{Shape: s, Colour: colour} }

// Draw draws m round a point.
func (m Mark) Draw(c draw.Canvas, at vg.Point, radius vg.Length) {
	outline := m.Shape
	if outline == nil {
		return
	}
	if radius < 1 && len(outline) > len(octagon) {
		outline = octagon // no one could tell, and there may be many thousands
	}
	corners := make([]vg.Point, len(outline))
	for i, corner := range outline {
		corners[i] = at.Add(corner.Scale(radius))
	}
	c.FillPolygon(m.Colour, corners)
	if m.Rim.Width > 0 {
		var rim vg.Path
		rim.Move(corners[0])
		for _, corner := range corners[1:] {
			rim.Line(corner)
		}
		rim.Close()
		c.SetLineStyle(m.Rim)
		c.Stroke(rim)
	}
}

// FillRectangle fills the rectangle between two opposite corners.
func FillRectangle(c draw.Canvas, colour color.RGBA, a, b vg.Point) {
	c.FillPolygon(colour, []vg.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}})
}
