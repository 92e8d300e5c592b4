package ui

import "image"

// A Download is a picture for the page to save as a PNG.
type Download struct {
	Name    string      `json:"name"`
	Width   int         `json:"width"`
	Picture *image.RGBA `json:"-"` // too large for JSON
}

// SheetCell is the size of a cell in a picture to be downloaded, in its pixels.
var SheetCell = image.Pt(8, 20)

// Download has the page save a picture of that many cells, with the next frame. draw may use
// labels, blocks, straight lines, pixels and the marks of a staircase.
func (l *Loop) Download(name string, columns, rows int, draw func(Canvas)) {
	const margin = 20
	sheet := frame{shaded: true, cell: SheetCell, view: new(View), textEnd: nowhere}
	c := sheet.canvas(columns, rows)
	draw(c)
	picture := rasterise(sheet.view, c.Area().Inset(-margin, -margin))
	l.download = &Download{name, picture.Rect.Dx(), picture}
}
