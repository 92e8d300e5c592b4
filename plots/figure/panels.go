package figure

import (
	"math"
	"strings"

	"gonum.org/v1/plot/text"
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

// drawPanels names the axes once, for all the panels.
func (f Figure) drawPanels(c draw.Canvas, page Page) {
	unit := page.Unit()
	label := labelStyle(unit)
	label.XAlign = text.XCenter
	c.FillText(label, vg.Point{X: c.Center().X + 14*unit, Y: c.Min.Y}, f.X.Label)
	moreLines := func(words string) vg.Length {
		return vg.Length(strings.Count(words, "\n")) * label.FontExtents().Height
	}
	label.Rotation = math.Pi / 2
	c.FillText(label, vg.Point{X: c.Min.X + 8*unit + moreLines(f.Y.Label), Y: c.Center().Y}, f.Y.Label)
	c = draw.Crop(c, 16*unit+moreLines(f.Y.Label), 0, 15*unit+moreLines(f.X.Label), 0)

	columns, rows := panelGrid(len(f.Panels), page)
	tiles := draw.Tiles{Cols: columns, Rows: rows, PadX: 10 * unit, PadY: 6 * unit}
	title := look.Centred(look.TypeStyle(9*unit, look.Ink))
	f.X.Label, f.Y.Label = "", ""
	for i, p := range f.Panels {
		tile := tiles.At(c, i%columns, i/columns)
		tile.FillText(title, vg.Point{X: tile.Center().X + 7*unit, Y: tile.Max.Y - 5*unit}, p.Title)
		tile.Max.Y -= 12 * unit
		f.Paint = p.Paint
		f.plot(tile, unit, float64(page.DPI)).Draw(tile)
	}
}
