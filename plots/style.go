package plots

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// The colours are opaque, because PDF darkens translucent ones. Blue, orange and
// green are Okabe and Ito's, which stay apart for colour-blind readers.
var (
	white    = rgb(0xffffff)
	ink      = rgb(0x222222)
	grey     = rgb(0x666666)
	silver   = rgb(0xb4b4b4)
	gridGrey = rgb(0xe8e8e8)
	blue     = rgb(0x0072b2)
	paleBlue = rgb(0x9ccbe8)
	orange   = rgb(0xd55e00)
	amber    = rgb(0xe08a00)
	pink     = rgb(0xc2408f)
	green    = rgb(0x009e73)
)

// blend returns the colour that lies a share of the way from a to b.
func blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// inkOn returns a colour of text that can be read on the background.
func inkOn(background color.RGBA) color.RGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 140 {
		return white
	}
	return ink
}

// A shape is the outline of a mark of radius 1. Marks differ in shape as well as
// in colour, so that they survive a grey print.
type shape []vg.Point

var (
	disc        = polygon(20, 1)
	octagon     = polygon(8, 1)
	triangle    = polygon(3, 1.45)
	diamond     = polygon(4, 1.25)
	square      = shape{{X: -1.3, Y: -1.3}, {X: 1.3, Y: -1.3}, {X: 1.3, Y: 1.3}, {X: -1.3, Y: 1.3}}
	smallSquare = shape{{X: -0.9, Y: -0.9}, {X: 0.9, Y: -0.9}, {X: 0.9, Y: 0.9}, {X: -0.9, Y: 0.9}}
	upright     = shape{{X: -0.2, Y: -1.4}, {X: 0.2, Y: -1.4}, {X: 0.2, Y: 1.4}, {X: -0.2, Y: 1.4}}
	dash        = shape{{X: -2.2, Y: -0.25}, {X: 2.2, Y: -0.25}, {X: 2.2, Y: 0.25}, {X: -2.2, Y: 0.25}}
)

func polygon(corners int, radius float64) (s shape) {
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		s = append(s, vg.Point{X: vg.Length(radius * sin), Y: vg.Length(radius * cos)})
	}
	return s
}

type mark struct {
	shape  shape
	colour color.RGBA
}

func (m mark) draw(c draw.Canvas, at vg.Point, radius vg.Length) {
	outline := m.shape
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
	c.FillPolygon(m.colour, corners)
}

func fillRectangle(c draw.Canvas, colour color.RGBA, a, b vg.Point) {
	c.FillPolygon(colour, []vg.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}})
}
