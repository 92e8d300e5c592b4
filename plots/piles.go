package plots

import (
	"math"

	"example.org/owari/automaton"
)

type point struct{ x, y float64 }

// A pile is how the pebbles of a cup lie, in animations and in still pictures alike.
type pile struct {
	radius float64
	places []point // in the order in which the cup fills; y runs down
}

// stacked takes the largest pebbles with which a full cup fits a box, in columns that stand
// on the origin. If the smallest are too large, the pile has fewer places.
func stacked(full int, box point, smallest, largest float64) pile {
	for radius := largest; ; radius *= 0.98 {
		room := 2.12 * radius
		up := max(int(box.y/room), 1)
		across := min((full+up-1)/up, int(box.x/room))
		if across*up < full && radius > smallest {
			continue
		}
		p := pile{radius: radius}
		for i := range across * up {
			column, level := float64(i%across), float64(i/across)
			p.places = append(p.places, point{(column - float64(across-1)/2) * room, -(level + 0.5) * room})
		}
		return p
	}
}

// sunflower spreads a full cup round the origin, as that flower does its seeds.
func sunflower(full int, cupRadius float64) pile {
	const goldenAngle = 2.39996323
	p := pile{radius: cupRadius / (1.27*math.Sqrt(float64(full)) + 0.8)}
	for i := range full {
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		distance := 1.33 * p.radius * math.Sqrt(float64(i)+0.5)
		p.places = append(p.places, point{distance * cos, distance * sin})
	}
	return p
}

// mostCupsRound is the largest ring that is drawn as a circle. A longer one is unrolled like the line.
const mostCupsRound = 20

func isRound(b automaton.Board) bool { return b.IsRing() && b.Cups() <= mostCupsRound }
