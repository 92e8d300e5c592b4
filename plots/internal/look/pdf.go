package look

import (
	"image"
	"strings"
	"sync"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/charmap"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// A PDFCanvas mends what vgpdf gets wrong: text outside ASCII, and images.
type PDFCanvas struct{ *vgpdf.Canvas }

// fixPDFMetadata makes equal charts equal files. vgpdf hides its document, so the
// defaults of fpdf are the only way in.
var fixPDFMetadata = sync.OnceFunc(func() {
	epoch := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	fpdf.SetDefaultCreationDate(epoch)
	fpdf.SetDefaultModificationDate(epoch)
	fpdf.SetDefaultCatalogSort(true)
})

// NewPDFCanvas returns a first page of that size.
func NewPDFCanvas(w, h vg.Length) PDFCanvas {
	fixPDFMetadata()
	return PDFCanvas{vgpdf.New(w, h)}
}

// PDFText returns text in Windows-1252, which is what the embedded font has, with ?
// for the letters that it lacks.
func PDFText(text string) (encoded []byte, whole bool) {
	whole = true
	for _, r := range strings.ReplaceAll(text, "π", "pi") {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b, whole = '?', false
		}
		encoded = append(encoded, b)
	}
	return encoded, whole
}

// FillString writes text as the embedded font has it.
func (c PDFCanvas) FillString(face font.Face, at vg.Point, text string) {
	encoded, _ := PDFText(text)
	c.Canvas.FillString(face, at, string(encoded))
}

// DrawImage turns the image over, because vgpdf does too.
func (c PDFCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	c.Push()
	c.Translate(vg.Point{Y: area.Min.Y + area.Max.Y})
	c.Scale(1, -1)
	c.Canvas.DrawImage(area, img)
	c.Pop()
}
