package look

import (
	"math"
	"testing"
)

func lieApart(t *testing.T, p Pile) {
	t.Helper()
	for i, a := range p.Places {
		for _, b := range p.Places[:i] {
			if math.Hypot(a.X-b.X, a.Y-b.Y) < 2*p.Radius {
				t.Fatalf("pebbles of radius %v lie at %v and %v", p.Radius, a, b)
			}
		}
	}
}

func TestAStackedPileFitsItsBoxAndFillsFromTheFloor(t *testing.T) {
	box := Point{X: 40, Y: 100}
	for full := 1; full < 200; full += 7 {
		p := Stacked(full, box, 0, 10)
		lieApart(t, p)
		if covered := float64(full) * 4 * p.Radius * p.Radius; len(p.Places) < full || p.Radius < 10 && covered < box.X*box.Y/3 {
			t.Fatalf("%d pebbles get %d places of radius %v", full, len(p.Places), p.Radius)
		}
		for i, at := range p.Places {
			if math.Abs(at.X)+p.Radius > box.X/2 || at.Y+p.Radius > 0 || at.Y-p.Radius < -box.Y || i > 0 && at.Y > p.Places[i-1].Y {
				t.Fatalf("pebble %d of %d lies at %v", i, full, at)
			}
		}
	}
	if p := Stacked(5000, box, 3, 10); p.Radius < 2.9 || len(p.Places) < 50 {
		t.Errorf("too many pebbles get %d places of radius %v", len(p.Places), p.Radius)
	}
}

func TestASunflowerFillsItsCup(t *testing.T) {
	for full := 6; full < 200; full += 7 {
		p := Sunflower(full, 50)
		lieApart(t, p)
		last := p.Places[full-1]
		if reach := math.Hypot(last.X, last.Y) + p.Radius; reach < 45 || reach > 54 {
			t.Errorf("%d pebbles reach %v", full, reach)
		}
	}
}
