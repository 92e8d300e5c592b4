package figure

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// A Panel is one of several small charts on the same axes.
type Panel struct {
	Title string
	Paint func(Area)
}

// panelGrid lays panels out as nearly square as can be. Where they would be too narrow to read
// it takes fewer columns, as long as the rows are not too many.
func panelGrid(panels int, page Page) (columns, rows int) {
	const narrowest = 50 // millimetres, at the usual size of type
	const mostRows = 9
	page = page.WithHeight(math.MaxInt32) // so that a default height does not shrink the type
	columns = int(math.Ceil(math.Sqrt(float64(panels))))
	if panels == 3 {
		columns = 3
	}
	columns = min(columns, int(page.Width/float64(page.Unit())/narrowest))
	columns = max(columns, (panels+mostRows-1)/mostRows)
	return columns, (panels + columns - 1) / columns
}

// ForPanels gives a page a default height that suits that many panels.
func (p Page) ForPanels(panels int) Page {
	const headings = 42 // millimetres
	columns, rows := panelGrid(panels, p)
	return p.WithHeight(headings + 0.8*defaultWidth*float64(rows)/float64(columns))
}

// drawPanels draws each panel under its title, and returns the middle of their data.
func (f Figure) drawPanels(c draw.Canvas, page Page) vg.Point {
	unit := page.Unit()
	columns, rows := panelGrid(len(f.Panels), page)
	tiles := draw.Tiles{Cols: columns, Rows: rows, PadX: 10 * unit, PadY: 6 * unit}
	title := look.Centred(look.TypeStyle(9*unit, look.Ink))
	for i, p := range f.Panels {
		tile := tiles.At(c, i%columns, i/columns)
		tile.FillText(title, vg.Point{X: tile.Center().X + 7*unit, Y: tile.Max.Y - 5*unit}, p.Title)
		tile.Max.Y -= 12 * unit
		f.Paint = p.Paint
		f.drawPlot(tile, page)
	}
	return c.Center().Add(vg.Point{X: 7 * unit})
}
