package plots

import (
	"image"
	"math"
	"strconv"

	"example.org/owari/automaton"
)

// A stage is the layout of an animation. It is the same for all frames.
type stage struct {
	size          image.Point
	cups          int  // in view
	ring          int  // the cups of a ring; 0 on the line
	round         bool // they stand in a circle; a longer ring is unrolled like the line
	pitch, radius float64
	places        []point // of the pebbles of a cup, in the order in which it fills
	text, numbers *typeface
}

type point struct{ x, y float64 }

const (
	captionLine           = 26
	mostCupsRound         = 20
	lineWidth, lineHeight = 640, 270
	floorLine             = lineHeight - 40
	roundSide             = 480
)

func newStage(r tracedRun, first automaton.Pattern) (s *stage, err error) {
	s = &stage{ring: first.Board().Cups()}
	settled := r.orbit.Cycle.Cup(0) + 1
	if !r.Start.Board().HasLaw() { // a cup is scooped with about twice the mean
		settled = min(3*r.Start.Pebbles()/s.ring+3, r.Start.Pebbles())
	}
	full := max(settled, min(first.Fullest(), 2*settled+4))
	s.round = s.ring > 0 && s.ring <= mostCupsRound
	if s.round {
		s.layOutCircle(full)
	} else {
		s.layOutRow(min(max(r.orbit.Cycle.Len()+4, first.Len()+3, 7), 26), full)
	}
	s.text, err = newTypeface(17)
	if err != nil {
		return nil, err
	}
	s.numbers, err = newTypeface(min(19, 1.6*s.pitch/float64(len(strconv.Itoa(full)))))
	return s, err
}

// layOutRow takes the largest pebbles with which a full cup fits, piled in columns.
func (s *stage) layOutRow(cups, full int) {
	const pileHeight = floorLine - 84
	s.size = image.Pt(lineWidth, lineHeight)
	s.cups = cups
	s.pitch = lineWidth / float64(cups)
	for s.radius = 13; ; s.radius -= 0.25 {
		room := 2*s.radius + 1
		up := int(pileHeight / room)
		across := min((full+up-1)/up, int((s.pitch-8)/room))
		if across*up >= full || s.radius <= 1.5 {
			for i := range across * up {
				s.places = append(s.places, point{(float64(i%across) - float64(across-1)/2) * room, -(float64(i/across)+0.5)*room - 2})
			}
			return
		}
	}
}

// layOutCircle spreads the pebbles of a cup as a sunflower does its seeds.
func (s *stage) layOutCircle(full int) {
	const goldenAngle, mostShown = 2.39996323, 150
	full = min(full, mostShown)
	s.size = image.Pt(roundSide, roundSide+captionLine)
	s.cups = s.ring
	s.pitch = min(2*math.Sin(math.Pi/float64(s.ring))*circleRadius, 104) // a cup and the gap to the next
	s.radius = (s.pitch/2 - 6) / (1.27*math.Sqrt(float64(full)) + 0.8)
	for i := range full {
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		distance := 1.33 * s.radius * math.Sqrt(float64(i)+0.5)
		s.places = append(s.places, point{distance * cos, distance * sin})
	}
}

const circleRadius = roundSide * 0.33

func (s *stage) draw(m moment) *image.Paletted {
	b := brush{image.NewPaletted(image.Rectangle{Max: s.size}, gifPalette)}
	b.write(s.text, 14, captionLine, 0, inkPaint, m.caption)
	b.write(s.text, float64(s.size.X-14), captionLine, 1, cupPaint, m.verdict)
	if s.round {
		s.drawCircle(b, m)
	} else {
		s.drawRow(b, m)
	}
	return b.Paletted
}

func (s *stage) drawRow(b brush, m moment) {
	page := s.cups / 2
	first := -1 + max(m.at-(s.cups-2)+page-1, 0)/page*page // so that the hand stays in view
	for i := first; i <= first+s.cups+int(m.slide); i++ {
		x, cup := (float64(i-first)+0.5-m.slide)*s.pitch, i
		if s.ring > 0 {
			cup = (i + s.ring) % s.ring
		}
		b.bowl(x, floorLine-14, s.pitch/2-min(s.pitch/10, 9), 14, m.paintOf(cup))
		s.drawCup(b, m, cup, point{x, floorLine}, point{x, floorLine + 26})
		if i == m.at && i >= 0 {
			s.drawHand(b, m, point{x, 60})
		}
	}
}

// drawCircle puts the first place at the bottom, and goes on anticlockwise.
func (s *stage) drawCircle(b brush, m moment) {
	centre := point{roundSide / 2, roundSide/2 + captionLine}
	for i := range s.ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(m.rear+i) / float64(s.ring))
		out := func(distance float64) point { return point{centre.x + distance*sin, centre.y + distance*cos} }
		cup := out(circleRadius)
		number := out(circleRadius + s.pitch/2 + 12)
		b.ring(cup.x, cup.y, s.pitch/2-3, m.paintOf(i))
		s.drawCup(b, m, i, cup, point{number.x, number.y + 6})
		if i == m.at {
			s.drawHand(b, m, out((circleRadius-s.pitch/2)*0.55))
		}
	}
}

func (m moment) paintOf(cup int) paint {
	if cup == m.at && cup >= 0 {
		return handPaint
	}
	return cupPaint
}

// drawCup draws as many pebbles as there are places, and their true number.
func (s *stage) drawCup(b brush, m moment, cup int, at, number point) {
	pebbles, extra := m.cup(cup)
	for i, place := range s.places[:min(pebbles, len(s.places))] {
		p := pebblePaint
		if i == pebbles-1 && extra {
			p = extraPaint
		} else if i == pebbles-1 && cup == m.at {
			p = handPaint
		}
		b.pebble(at.x+place.x, at.y+place.y, s.radius, p)
	}
	if pebbles > 0 {
		b.write(s.numbers, number.x, number.y, 0.5, inkPaint, strconv.Itoa(pebbles))
	}
}

func (s *stage) drawHand(b brush, m moment, at point) {
	const most = 6
	radius, shown := min(max(s.radius, 4), 9), m.hand
	if m.hand > most {
		shown = 1
		if at.x < float64(s.size.X)*3/4 {
			b.write(s.text, at.x+radius+8, at.y+6, 0, handPaint, "× "+strconv.Itoa(m.hand))
		} else {
			b.write(s.text, at.x-radius-8, at.y+6, 1, handPaint, strconv.Itoa(m.hand)+" ×")
		}
	}
	for i := range shown {
		p := handPaint
		if m.handHasExtra && i == m.hand-1 {
			p = extraPaint
		}
		b.pebble(at.x+(float64(i)-float64(shown-1)/2)*(2*radius+1), at.y, radius, p)
	}
	if shown > 0 {
		b.bowl(at.x, at.y+2, float64(shown)*(radius+0.5)+4, radius+2, handPaint)
	}
}
