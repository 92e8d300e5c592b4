package look

import (
	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/staircase"
)

// MarkOf returns how a place of a pile is drawn at that radius, as the screens have it: a pebble is a
// disc, a hole an empty ring, an extra a diamond and a stray a triangle.
func MarkOf(m staircase.Mark, radius vg.Length) Mark {
	switch m {
	case staircase.Plain:
		return SmoothDisc.In(Amber)
	case staircase.Hole:
		return Mark{Shape: holeRing, Colour: White, Rim: LineOf(Orange, min(0.3*radius, 0.4+0.14*radius))}
	case staircase.Extra:
		return Diamond.In(Blue)
	case staircase.Stray:
		return strayTriangle.In(Purple)
	default:
		return Mark{}
	}
}

var (
	holeRing      = Polygon(40, 0.88)
	strayTriangle = Shape{{X: 0, Y: 1}, {X: 1.05, Y: -0.85}, {X: -1.05, Y: -0.85}}
)
