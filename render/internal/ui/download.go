package ui

import (
	"bytes"
	"image"
	"image/png"
)

// A Download is a file for the page to save.
type Download struct {
	Name string `json:"name"`
	PNG  []byte `json:"png"`
}

// SheetCell is the size of a cell in a picture to be downloaded, in its pixels.
var SheetCell = image.Pt(8, 20)

// Download has the page save a picture of that many cells, with the next frame. draw may use
// labels, blocks, straight lines, pixels and the marks of a staircase.
func (l *Loop) Download(name string, columns, rows int, draw func(Canvas)) error {
	const margin = 20
	sheet := frame{shaded: true, cell: SheetCell, view: new(View), textEnd: nowhere}
	c := sheet.canvas(columns, rows)
	draw(c)
	picture := rasterise(sheet.view, c.Area().Inset(-margin, -margin))
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	l.download = &Download{name, file.Bytes()}
	return nil
}
