// Package figure is the frame that all charts share: the page, the headings, the legend and the axes.
// The same call always writes the same bytes.
package figure

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/internal/look"
)

// A Format is a kind of chart file.
type Format uint8

// The formats.
const (
	PNG Format = iota
	SVG
	PDF
)

// FormatOf returns the format that a file's ending asks for.
func FormatOf(name string) (Format, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".png":
		return PNG, nil
	case ".svg":
		return SVG, nil
	case ".pdf":
		return PDF, nil
	}
	return 0, fmt.Errorf("cannot tell the format of %q: end the name in .png, .svg or .pdf", name)
}

// The limits of a page.
const (
	MinSide   = 20 // in millimetres
	MaxSide   = 5000
	MinDPI    = 10
	MaxDPI    = 10_000
	maxPixels = 100_000_000
)

const (
	defaultWidth, defaultHeight = 180, 115
	defaultDPI                  = 200
)

// A Page is what a chart is drawn on. Fields that are left zero get defaults:
// a PNG 180 millimetres wide at 200 dots an inch, with a height to suit the width
// and the chart's own title.
type Page struct {
	Format         Format
	Title          string
	Bare           bool    // no title and no explanation, for a figure that has a caption
	XLabel, YLabel *string // if not nil, they replace the chart's own; if empty, the axis has none
	NoLegend       bool    // and no numbers beside marks
	Grey           bool    // only black, white and greys, for print
	Width, Height  float64 // in millimetres
	DPI            int     // of a PNG, and of shaded areas in the others
}

// WithDefaults fills in the fields that were left zero.
func (p Page) WithDefaults() Page {
	return p.WithHeight(defaultHeight)
}

// WithHeight fills in the defaults, for a chart that is that high at the default width.
func (p Page) WithHeight(height float64) Page {
	p.Width = cmp.Or(p.Width, defaultWidth)
	p.DPI = cmp.Or(p.DPI, defaultDPI)
	p.Height = cmp.Or(p.Height, max(height*p.Width/defaultWidth, MinSide))
	return p
}

// Check refuses a page that is past a limit. The charts call it too; call it first
// to spare slow work.
func (p Page) Check() error {
	p = p.WithDefaults()
	const millimetresPerInch = 25.4
	dots := float64(p.DPI) / millimetresPerInch
	switch {
	case p.Format > PDF:
		return fmt.Errorf("there is no format %d", p.Format)
	case !(min(p.Width, p.Height) >= MinSide && max(p.Width, p.Height) <= MaxSide):
		return fmt.Errorf("the sides of a picture are %d to %d millimetres, not %g by %g", MinSide, MaxSide, p.Width, p.Height)
	case p.DPI < MinDPI || p.DPI > MaxDPI:
		return fmt.Errorf("a picture has %d to %d dots an inch, not %d", MinDPI, MaxDPI, p.DPI)
	case p.Format == PNG && p.Width*dots*p.Height*dots > maxPixels:
		return fmt.Errorf("%.0f by %.0f pixels are past the limit of %d (1e8): lower the size or the dpi",
			p.Width*dots, p.Height*dots, maxPixels)
	}
	return nil
}

// Palette returns that of the page.
func (p Page) Palette() look.Palette {
	if p.Grey {
		return look.InGrey
	}
	return look.InColour
}

func (p Page) canvas() vg.CanvasWriterTo {
	w := vg.Length(p.Width) * vg.Millimeter
	h := vg.Length(p.Height) * vg.Millimeter
	switch p.Format {
	case SVG:
		return look.NewSVGCanvas(w, h)
	case PDF:
		return look.NewPDFCanvas(w, h)
	default:
		return look.NewPNGCanvas(w, h, p.DPI)
	}
}

// Unit is the size of a point of type or line on p. Type shrinks more slowly than
// the page, so that a figure one column wide can still be read.
func (p Page) Unit() vg.Length {
	ratio := min(p.Width/defaultWidth, p.Height/defaultHeight)
	return vg.Length(max(ratio, min(0.7, 1.5*ratio)))
}
