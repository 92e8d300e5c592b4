package film

import (
	"image"
	"math"
	"testing"
)

func TestTheBrushDrawsWholeShapesOfTheRightSize(t *testing.T) {
	for name, c := range map[string]struct {
		draw  func(brush)
		paint paint
		box   image.Rectangle // at the scale 1
		cover float64
	}{
		"disc":    {func(b brush) { b.pebble(50, 40, 10, pebblePaint) }, pebblePaint, image.Rect(40, 30, 60, 50), 100 * math.Pi},
		"diamond": {func(b brush) { b.pebble(50, 40, 10, extraPaint) }, extraPaint, image.Rect(39, 29, 61, 51), 2 * 11.5 * 11.5},
		"ring":    {func(b brush) { b.ring(50, 40, 20, cupPaint) }, cupPaint, image.Rect(29, 19, 71, 61), 2 * 40 * math.Pi},
		"bowl":    {func(b brush) { b.bowl(50, 40, 30, 10, cupPaint) }, cupPaint, image.Rect(19, 40, 81, 51), 2 * (40 + 10*math.Pi)},
		"deep":    {func(b brush) { b.bowl(50, 40, 10, 30, cupPaint) }, cupPaint, image.Rect(39, 40, 61, 71), 2 * (40 + 10*math.Pi)},
	} {
		for _, scale := range []int{1, 3} {
			b := brush{image.NewPaletted(image.Rect(0, 0, 300, 300), gifPalette), float64(scale)}
			c.draw(b)
			box, cover := painted(b.Paletted, b.Rect, c.paint)
			want := image.Rectangle{c.box.Min.Mul(scale), c.box.Max.Mul(scale)}
			if !box.In(want.Inset(-scale)) || !want.Inset(scale).In(box) || math.Abs(cover/float64(scale*scale)/c.cover-1) > 0.03 {
				t.Errorf("at the scale %d a %s takes %v and covers %.0f", scale, name, box, cover)
			}
		}
	}
}

func TestDigitsStandOnTheirBaselineAsTheyAreAligned(t *testing.T) {
	face, err := newTypeface(20)
	if err != nil {
		t.Fatal(err)
	}
	for _, align := range []float64{0, 0.5, 1} {
		b := brush{image.NewPaletted(image.Rect(0, 0, 200, 100), gifPalette), 2}
		b.write(face, 50, 30, align, inkPaint, "808")
		box, _ := painted(b.Paletted, b.Rect, inkPaint)
		if at := float64(box.Min.X) + align*float64(box.Dx()); math.Abs(at-100) > 2 || box.Max.Y < 60 || box.Max.Y > 61 || box.Dx() < 30 {
			t.Errorf("aligned by %v they take %v", align, box)
		}
	}
}
