package figure

import (
	"cmp"
	"io"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"example.org/owari/plots/internal/look"
)

// A Figure is the frame that all charts share: a title, a line that explains the
// chart to a newcomer, a legend, and under them the data.
type Figure struct {
	Title, Explanation string
	Legend             []LegendEntry
	X, Y               Axis // with no label on X, there are no axes
	NoGrid             bool
	Paint              func(Area)
	Panels             []Panel // in place of Paint
}

// A LegendEntry says what a mark stands for.
type LegendEntry struct {
	Mark  look.Mark
	Label string
}

// Write draws the figure on a page.
func (f Figure) Write(w io.Writer, page Page) error {
	if err := page.Check(); err != nil {
		return err
	}
	page = page.WithDefaults()
	canvas := page.Palette().On(page.canvas())
	c := f.drawHeadings(draw.New(canvas), page)
	if err := page.checkWords(c.Size()); err != nil {
		return err
	}
	switch {
	case f.Panels != nil:
		f.drawLabelled(c, page, f.drawPanels)
	case f.X.Label != "":
		f.drawLabelled(c, page, f.drawPlot)
	default:
		f.Paint(Area{Canvas: c, Unit: page.Unit(), Palette: page.Palette()})
	}
	_, err := canvas.WriteTo(w)
	return err
}

// Measure returns the area that the headings leave on a page. What is drawn on it goes nowhere.
func (f Figure) Measure(page Page) Area {
	page = page.WithDefaults()
	nowhere := draw.NewCanvas(new(recorder.Canvas), vg.Length(page.Width)*vg.Millimeter, vg.Length(page.Height)*vg.Millimeter)
	return Area{Canvas: f.drawHeadings(nowhere, page), Unit: page.Unit(), Palette: page.Palette()}
}

// drawHeadings draws the ground, the title, the explanation and the legend, and returns the rest of c.
func (f Figure) drawHeadings(c draw.Canvas, page Page) draw.Canvas {
	unit := page.Unit()
	look.FillRectangle(c, look.White, c.Min, c.Max)
	c = draw.Crop(c, 12*unit, -16*unit, 9*unit, -11*unit)

	if !page.Bare {
		c = paragraph(c, titleStyle(unit), abridged(titleStyle(unit), cmp.Or(page.Title, f.Title), c.Size().X))
	}
	const leastToExplain = 100 // millimetres of width; a smaller page needs its room for the data
	if !page.Bare && page.Width >= leastToExplain {
		style := look.TypeStyle(9*unit, look.Grey)
		c = paragraph(c, style, look.Wrap(style, f.Explanation, c.Size().X))
	}
	f.Legend = withoutLoneEntry(f.Legend)
	if page.NoLegend {
		f.Legend = nil
	}
	return f.drawLegend(c, unit)
}

// withoutLoneEntry leaves out a mark that has no other to be told from, and its heading. Remarks after it stay.
func withoutLoneEntry(legend []LegendEntry) []LegendEntry {
	isKey := func(e LegendEntry) bool { return e.Mark.Shape != nil && e.Label != "" }
	afterFirst := legend[slices.IndexFunc(legend, isKey)+1:]
	if slices.ContainsFunc(afterFirst, isKey) {
		return legend
	}
	return afterFirst
}

// paragraph writes lines at the top of c, and returns the rest of c.
func paragraph(c draw.Canvas, style text.Style, lines []string) draw.Canvas {
	for _, line := range lines {
		c.Max.Y -= style.Font.Size * 1.25
		c.FillText(style, vg.Point{X: c.Min.X, Y: c.Max.Y}, line)
	}
	c.Max.Y -= style.Font.Size * 0.2
	return c
}

func (f Figure) drawLegend(c draw.Canvas, unit vg.Length) draw.Canvas {
	style, x := look.TypeStyle(9*unit, look.Ink), c.Max.X
	style.YAlign = look.Centred(style).YAlign
	for _, entry := range f.Legend {
		reach := vg.Length(0)
		for _, corner := range entry.Mark.Shape {
			reach = max(reach, 3*unit*corner.X)
		}
		width := 2*reach + 4*unit + style.Width(entry.Label)
		if x+width > c.Max.X {
			x, c.Max.Y = c.Min.X, c.Max.Y-13*unit
		}
		entry.Mark.Draw(c, vg.Point{X: x + reach, Y: c.Max.Y + 4*unit}, 3*unit)
		c.FillText(style, vg.Point{X: x + 2*reach + 4*unit, Y: c.Max.Y + 4*unit}, entry.Label)
		x += width
		if entry.Label != "" { // a mark without a label shares the label of the next
			x += 10 * unit
		}
	}
	c.Max.Y -= 8 * unit
	return c
}

// drawPlot draws the axes and the data, and returns the middle of the data.
func (f Figure) drawPlot(c draw.Canvas, page Page) vg.Point {
	unit := page.Unit()
	p := plot.New()
	p.BackgroundColor = nil
	if !f.NoGrid {
		line := draw.LineStyle{Color: look.GridGrey, Width: 0.5 * unit}
		p.Add(&plotter.Grid{Vertical: line, Horizontal: line})
	}
	p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		x, y := p.Transforms(&c)
		f.Paint(Area{
			Canvas: c, Unit: unit, DPI: float64(page.DPI), Palette: page.Palette(),
			X: func(value float64) vg.Length { return x(f.X.place(value)) },
			Y: func(value float64) vg.Length { return y(f.Y.place(value)) },
		})
	}))
	f.X.apply(&p.X, unit)
	f.Y.apply(&p.Y, unit)
	// The y axis is first, for the width of its ticks sets the length of the other.
	f.Y.fitTicks(&p.Y, func() vg.Length { return p.DataCanvas(c).Size().Y }, func(string) vg.Length { return 11 * unit })
	f.X.fitTicks(&p.X, func() vg.Length { return p.DataCanvas(c).Size().X }, func(label string) vg.Length { return p.X.Tick.Label.Width(label) + 6*unit })
	p.Draw(c)
	data := p.DataCanvas(c)
	return data.Center()
}

type painter func(draw.Canvas, *plot.Plot)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) { paint(c, p) }
