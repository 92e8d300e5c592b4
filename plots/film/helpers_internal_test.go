package film

import (
	"image"
	"testing"

	"example.org/owari/automaton"
)

func scriptOf(t *testing.T, text string, steps int64) script {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	orbit, err := p.OrbitWithin(t.Context(), 10_000, nil)
	if err != nil {
		t.Fatal(err)
	}
	return script{First: automaton.Moment{Pattern: p}, Steps: steps, Orbit: orbit}
}

func stageOf(t *testing.T, r script) *stage {
	t.Helper()
	s, err := newStage(r)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// painted returns the box round the pixels of a paint in a part of a frame, and how much they cover.
func painted(frame *image.Paletted, part image.Rectangle, p paint) (box image.Rectangle, cover float64) {
	part = part.Intersect(frame.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if level := int(frame.ColorIndexAt(x, y)) - int(p)*rampSteps; level > 0 && level <= rampSteps {
				box = box.Union(image.Rect(x, y, x+1, y+1))
				cover += float64(level) / rampSteps
			}
		}
	}
	return box, cover
}
