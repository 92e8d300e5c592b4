package look

import (
	"bytes"
	"image"
	"reflect"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// A PDFCanvas mends what vgpdf gets wrong: text outside ASCII, and images.
type PDFCanvas struct {
	*vgpdf.Canvas
	doc *fpdf.Fpdf
}

// NewPDFCanvas returns a first page of that size. Its dates and order are fixed, so that equal charts are equal files.
func NewPDFCanvas(w, h vg.Length) PDFCanvas {
	canvas := vgpdf.New(w, h)
	// Only the document takes a Unicode font, and vgpdf keeps it in a private field.
	field := reflect.ValueOf(canvas).Elem().FieldByName("doc")
	doc := reflect.NewAt(field.Type().Elem(), field.UnsafePointer()).Interface().(*fpdf.Fpdf)
	epoch := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	doc.AddUTF8FontFromBytes("LiberationSans", "", bytes.Clone(liberationsansregular.TTF)) // fpdf pads its tables in place
	return PDFCanvas{canvas, doc}
}

// FillString writes text that can be selected and searched, with any letter of the typeface.
func (c PDFCanvas) FillString(face font.Face, at vg.Point, text string) {
	c.Push()
	c.Translate(at)
	c.Scale(1, -1) // y runs down in fpdf
	c.doc.SetFont("LiberationSans", "", face.Font.Size.Points())
	c.doc.Text(0, 0, text)
	c.Pop()
}

// DrawImage turns the image over, because vgpdf does too.
func (c PDFCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	c.Push()
	c.Translate(vg.Point{Y: area.Min.Y + area.Max.Y})
	c.Scale(1, -1)
	c.Canvas.DrawImage(area, img)
	c.Pop()
}
