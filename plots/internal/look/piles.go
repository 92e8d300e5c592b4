package look

import (
	"math"

	"example.org/owari/automaton"
)

// A Point is a place in an animation or on a worksheet, where y runs down.
type Point struct{ X, Y float64 }

// A Pile is how the pebbles of a cup lie, in animations and in still pictures alike.
type Pile struct {
	Radius float64
	Places []Point // in the order in which the cup fills; y runs down
}

// spacing is the distance between stacked pebbles, in radii.
const spacing = 2.12

// Rise returns the distance from one level of a stacked pile to the next.
func (p Pile) Rise() float64 { return spacing * p.Radius }

// Column returns a pile of one column, with the largest pebbles of which a full cup fits a height.
func Column(full int, height, largest float64) Pile {
	p := Pile{Radius: min(largest, height/spacing/float64(full))}
	for level := range full {
		p.Places = append(p.Places, Point{Y: -(float64(level) + 0.5) * p.Rise()})
	}
	return p
}

// Stacked returns a pile of the largest pebbles with which a full cup fits a box, in columns that stand
// on the origin. If the smallest are too large, the pile has fewer places.
func Stacked(full int, box Point, smallest, largest float64) Pile {
	for radius := largest; ; radius *= 0.98 {
		room := spacing * radius
		up := max(int(box.Y/room), 1)
		across := min((full+up-1)/up, int(box.X/room))
		if across*up < full && radius > smallest {
			continue
		}
		p := Pile{Radius: radius}
		for i := range across * up {
			column, level := float64(i%across), float64(i/across)
			p.Places = append(p.Places, Point{(column - float64(across-1)/2) * room, -(level + 0.5) * room})
		}
		return p
	}
}

// Sunflower spreads a full cup round the origin, as that flower does its seeds.
func Sunflower(full int, cupRadius float64) Pile {
	const goldenAngle = 2.39996323
	p := Pile{Radius: cupRadius / (1.27*math.Sqrt(float64(full)) + 0.8)}
	for i := range full {
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		distance := 1.33 * p.Radius * math.Sqrt(float64(i)+0.5)
		p.Places = append(p.Places, Point{distance * cos, distance * sin})
	}
	return p
}

// mostCupsRound is the largest ring that is drawn as a circle. A longer one is unrolled like the line.
const mostCupsRound = 20

// IsRound reports whether a board is drawn as a circle.
func IsRound(b automaton.Board) bool { return b.IsRing() && b.Cups() <= mostCupsRound }
