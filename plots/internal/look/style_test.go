package look

import (
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

func TestBlendsAndInks(t *testing.T) {
	if got := Blend(rgb(0x1040f0), rgb(0x50c070), 0.25); got != rgb(0x2060d0) {
		t.Errorf("a quarter of the way lies %v", got)
	}
	if InkOn(Blue) != White || InkOn(PaleBlue) != Ink {
		t.Error("text is dark on dark, or light on light")
	}
}

func TestOnlyATinyDiscLosesCorners(t *testing.T) {
	corners := func(s Shape, radius vg.Length) int {
		var record recorder.Canvas
		s.In(Ink).Draw(draw.NewCanvas(&record, 50, 50), vg.Point{X: 20, Y: 20}, radius)
		return len(record.Actions[len(record.Actions)-1].(*recorder.Fill).Path) - 1
	}
	if corners(Disc, 5) != len(Disc) || corners(Disc, 0.5) >= len(Disc) || corners(Triangle, 0.5) != 3 {
		t.Errorf("discs have %d and %d corners, and a triangle %d", corners(Disc, 5), corners(Disc, 0.5), corners(Triangle, 0.5))
	}
}
