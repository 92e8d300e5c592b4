package plots

import (
	"bytes"
	"io"
	"strings"

	"gonum.org/v1/plot/vg/vgsvg"
)

// An svgCanvas mends what vgsvg writes: its images are PNGs that it calls JPEGs,
// and it names a font that many machines lack, with nothing to fall back on.
type svgCanvas struct{ *vgsvg.Canvas }

func (c svgCanvas) WriteTo(w io.Writer) (int64, error) {
	var svg bytes.Buffer
	if _, err := c.Canvas.WriteTo(&svg); err != nil {
		return 0, err
	}
	n, err := strings.NewReplacer(
		`href="data:image/jpg`, `href="data:image/png`,
		`style="font-family:Liberation Sans;`, `style="font-family:Liberation Sans,Arial,Helvetica,sans-serif;`,
	).WriteString(w, svg.String())
	return int64(n), err
}
