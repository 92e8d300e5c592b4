package look

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A PDFCanvas is a [vg.Canvas] with what charts and worksheets use: solid lines, cubic curves, opaque colours, images
// and the one typeface. It stands in for vgpdf, which writes only the letters of Windows-1252.
type PDFCanvas struct {
	doc    *fpdf.Fpdf
	size   vg.Point
	images int
}

const pdfFont = "LiberationSans"

// NewPDFCanvas returns a first page of that size. Its dates and order are fixed, so that equal charts are equal files.
func NewPDFCanvas(w, h vg.Length) *PDFCanvas {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: w.Points(), Ht: h.Points()}})
	epoch := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	doc.AddUTF8FontFromBytes(pdfFont, "", bytes.Clone(liberationsansregular.TTF)) // fpdf pads its tables in place
	doc.AddPage()
	return &PDFCanvas{doc: doc, size: vg.Point{X: w, Y: h}}
}

// NextPage begins another page of the same size.
func (c *PDFCanvas) NextPage() { c.doc.AddPage() }

// Size returns the size of a page.
func (c *PDFCanvas) Size() (w, h vg.Length) { return c.size.X, c.size.Y }

// place returns a point as fpdf takes it, with y running down from the top.
func (c *PDFCanvas) place(at vg.Point) (x, y float64) {
	return at.X.Points(), (c.size.Y - at.Y).Points()
}

// SetLineWidth sets the width of the lines that follow.
func (c *PDFCanvas) SetLineWidth(width vg.Length) { c.doc.SetLineWidth(width.Points()) }

// SetLineDash makes [PDFCanvas.WriteTo] fail, unless the line is solid.
func (c *PDFCanvas) SetLineDash(dashes []vg.Length, _ vg.Length) {
	if len(dashes) > 0 {
		c.doc.SetErrorf("internal error: a PDF has no dashed lines")
	}
}

// SetColor sets the colour of lines, shapes and text. Nil is black.
func (c *PDFCanvas) SetColor(colour color.Color) {
	if colour == nil {
		colour = color.Black
	}
	rgb := color.RGBAModel.Convert(colour).(color.RGBA)
	r, g, b := int(rgb.R), int(rgb.G), int(rgb.B)
	c.doc.SetDrawColor(r, g, b)
	c.doc.SetFillColor(r, g, b)
	c.doc.SetTextColor(r, g, b)
}

// Push saves the state. Rotate, Translate and Scale work only between it and Pop.
func (c *PDFCanvas) Push() { c.doc.TransformBegin() }

// Pop restores the state that Push saved.
func (c *PDFCanvas) Pop() { c.doc.TransformEnd() }

// Rotate turns what follows anticlockwise. A matrix goes into the file as it is, and there y runs up.
func (c *PDFCanvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	c.doc.Transform(fpdf.TransformMatrix{A: cos, B: sin, C: -sin, D: cos})
}

// Translate moves what follows.
func (c *PDFCanvas) Translate(by vg.Point) {
	c.doc.Transform(fpdf.TransformMatrix{A: 1, D: 1, E: by.X.Points(), F: by.Y.Points()})
}

// Scale stretches what follows.
func (c *PDFCanvas) Scale(x, y float64) { c.doc.Transform(fpdf.TransformMatrix{A: x, D: y}) }

// Stroke draws a line along a path.
func (c *PDFCanvas) Stroke(path vg.Path) {
	if c.doc.GetLineWidth() > 0 { // a PDF would draw its thinnest line
		c.trace(path)
		c.doc.DrawPath("D")
	}
}

// Fill colours the inside of a path.
func (c *PDFCanvas) Fill(path vg.Path) {
	c.trace(path)
	c.doc.DrawPath("F")
}

func (c *PDFCanvas) trace(path vg.Path) {
	for _, part := range path {
		x, y := c.place(part.Pos)
		switch {
		case part.Type == vg.MoveComp:
			c.doc.MoveTo(x, y)
		case part.Type == vg.LineComp:
			c.doc.LineTo(x, y)
		case part.Type == vg.CloseComp:
			c.doc.ClosePath()
		case part.Type == vg.CurveComp && len(part.Control) == 2:
			x1, y1 := c.place(part.Control[0])
			x2, y2 := c.place(part.Control[1])
			c.doc.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
		default:
			c.doc.SetErrorf("internal error: a PDF has no arcs or quadratic curves")
		}
	}
}

// FillString writes text that can be selected and searched, with any letter of the typeface.
func (c *PDFCanvas) FillString(face font.Face, at vg.Point, text string) {
	x, y := c.place(at)
	c.doc.SetFont(pdfFont, "", face.Font.Size.Points())
	c.doc.Text(x, y, text)
}

// DrawImage stretches an image over an area.
func (c *PDFCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	var file bytes.Buffer
	c.doc.SetError(png.Encode(&file, img))
	c.images++
	name, options := fmt.Sprint("image ", c.images), fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	c.doc.RegisterImageOptionsReader(name, options, &file)
	left, top := c.place(vg.Point{X: area.Min.X, Y: area.Max.Y})
	c.doc.ImageOptions(name, left, top, area.Size().X.Points(), area.Size().Y.Points(), false, options, 0, "")
}

// WriteTo ends the document and writes it, or returns the first error of the drawing.
func (c *PDFCanvas) WriteTo(w io.Writer) (int64, error) {
	var file bytes.Buffer
	if err := c.doc.Output(&file); err != nil {
		return 0, err
	}
	return file.WriteTo(w)
}
