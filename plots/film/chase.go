package film

import (
	"fmt"
	"math"
	"strconv"

	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

// A film that begins with a chase lets it be counted. Under the row it numbers the cups of the ground,
// and the hole and the extra each have a lane, in which they leave a mark at every cup that they come to.

// The middles of those rows.
const (
	groundLine = lineHeight + 8
	holeLane   = groundLine + 24
	extraLane  = holeLane + 24
)

// chase returns the whole chase that the film begins with, if it does.
func (s script) chase() staircase.Chase { return s.marksOf(s.First.Pattern).Chase(s.First) }

// drawChase draws the numbers of the cups in view, and both lanes.
func (s *stage) drawChase(b brush, m shot) {
	const gap = 4
	b.rule(look.Point{Y: lineHeight - 4}, look.Point{X: s.size.X, Y: lineHeight - 4}, stairPaint)
	first := int64(math.Floor(m.left))
	last := first + int64(s.cups)
	hasRoomForAll := b.widthOf(s.small, fmt.Sprint(last))+gap <= s.pitch
	for place := first; place <= last; place++ {
		x, number := (float64(place)-m.left+0.5)*s.pitch, strconv.FormatInt(place, 10)
		switch {
		case place < 0:
			b.write(s.small, x, groundLine+5, 0.5, cupPaint, "cup")
		case hasRoomForAll || place%5 == 0:
			b.write(s.small, x, groundLine+5, 0.5, inkPaint, number)
		}
	}
	s.drawLane(b, m, m.chase.Hole, holeLane, holePaint)
	s.drawLane(b, m, m.chase.Extra, extraLane, extraPaint)
}

// drawLane draws the marks of a trail, and between them the length of a hop.
func (s *stage) drawLane(b brush, m shot, trail staircase.Trail, y float64, p paint) {
	hop, radius := float64(trail.Hop)*s.pitch, min(0.45*s.pitch, 8)
	label := fmt.Sprint("+", trail.Hop)
	gap := b.widthOf(s.small, label)/2 + 4
	for _, place := range trail.Cups() {
		x := (float64(place) - m.left + 0.5) * s.pitch
		if x < -radius || x-hop > s.size.X {
			continue
		}
		b.pebble(x, y, radius, p)
		if middle := x - hop/2; place > trail.First {
			b.rule(look.Point{X: x - hop + 1.5*radius, Y: y}, look.Point{X: middle - gap, Y: y}, p)
			b.write(s.small, middle, y+5, 0.5, p, label)
			b.rule(look.Point{X: middle + gap, Y: y}, look.Point{X: x - 1.5*radius, Y: y}, p)
		}
	}
}
