package look

import (
	"bytes"
	"io"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// An svgCanvas mends what vgsvg writes: its images are PNGs that it calls JPEGs, its spaces run
// together, and it names a font that many machines lack, with nothing to fall back on.
type svgCanvas struct{ *vgsvg.Canvas }

// NewSVGCanvas returns a page of that size.
func NewSVGCanvas(w, h vg.Length) vg.CanvasWriterTo { return svgCanvas{vgsvg.New(w, h)} }

func (c svgCanvas) WriteTo(w io.Writer) (int64, error) {
	var svg bytes.Buffer
	if _, err := c.Canvas.WriteTo(&svg); err != nil {
		return 0, err
	}
	n, err := strings.NewReplacer(
		`href="data:image/jpg`, `href="data:image/png`,
		`style="font-family:Liberation Sans;`, `xml:space="preserve" style="font-family:Liberation Sans,Arial,Helvetica,sans-serif;`,
	).WriteString(w, svg.String())
	return int64(n), err
}
