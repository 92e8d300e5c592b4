package look

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// A pngCanvas adds what vgimg leaves out: the size of a dot.
type pngCanvas struct{ *vgimg.Canvas }

// NewPNGCanvas returns a page of that size.
func NewPNGCanvas(w, h vg.Length, dpi int) vg.CanvasWriterTo {
	return pngCanvas{vgimg.NewWith(vgimg.UseWH(w, h), vgimg.UseDPI(dpi))}
}

// WriteTo puts a pHYs chunk after the header, by which documents place the picture at its size.
func (c pngCanvas) WriteTo(w io.Writer) (int64, error) {
	const headerEnd, inchesPerMetre, inMetres = 33, 1000 / 25.4, 1
	var file bytes.Buffer
	if err := png.Encode(&file, c.Image()); err != nil {
		return 0, err
	}
	dots := binary.BigEndian.AppendUint32(nil, uint32(math.Round(c.DPI()*inchesPerMetre)))
	content := slices.Concat(dots, dots, []byte{inMetres})
	checked := slices.Concat([]byte("pHYs"), content)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(content)))
	chunk = binary.BigEndian.AppendUint32(append(chunk, checked...), crc32.ChecksumIEEE(checked))
	n, err := w.Write(slices.Insert(file.Bytes(), headerEnd, chunk...))
	return int64(n), err
}
