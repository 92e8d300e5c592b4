package look

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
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

func TestWrappedLinesAreFullAndLoseNoWord(t *testing.T) {
	const text, width = "Sowing takes every start into a cycle, or else it comes to rest", 90
	style := TypeStyle(10, Ink)
	lines := Wrap(style, text, width)
	for i, line := range lines {
		if style.Width(line) > width || i > 0 && style.Width(lines[i-1]+" "+strings.Fields(line)[0]) <= width {
			t.Errorf("line %d of %q is too long, or follows one that is too short", i, lines)
		}
	}
	if strings.Join(lines, " ") != text {
		t.Errorf("the lines are %q", lines)
	}
}

func TestBlendsAndInks(t *testing.T) {
	if got := Blend(RGB(0x1040f0), RGB(0x50c070), 0.25); got != RGB(0x2060d0) {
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

func TestLettersThatAFontLacksBecomeQuestionMarks(t *testing.T) {
	if text, whole := PDFText("é界π"); string(text) != "\xe9?pi" || whole {
		t.Errorf("a PDF has %q", text)
	}
	png := func(text string) []byte {
		var file bytes.Buffer
		c := NewPNGCanvas(40, 20, 72)
		page := draw.New(c)
		page.FillText(TypeStyle(10, Ink), vg.Point{X: 5, Y: 5}, text)
		if _, err := c.WriteTo(&file); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	if !slices.Equal(png("a界"), png("a?")) || slices.Equal(png("ab"), png("a?")) {
		t.Error("a PNG does not mark just the letters that it lacks")
	}
}

func TestAnSVGNamesItsImagesRightlyAndHasOtherFonts(t *testing.T) {
	c := NewSVGCanvas(40, 20)
	page := draw.New(c)
	page.DrawImage(page.Rectangle, image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{Ink}))
	page.FillText(TypeStyle(10, Ink), vg.Point{}, "a")
	var svg strings.Builder
	if _, err := c.WriteTo(&svg); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(svg.String(), "data:image/png") || !strings.Contains(svg.String(), "sans-serif") {
		t.Error(svg.String())
	}
}
