package look

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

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
