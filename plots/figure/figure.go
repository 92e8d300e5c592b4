package figure

import (
	"cmp"
	"io"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"example.org/owari/automaton/words"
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
	canvas, unit := page.canvas(), page.Unit()
	c := f.drawHeadings(draw.New(canvas), page)
	hasAxes := f.X.Label != ""
	const ticksBeside, ticksBelow = 35, 8 // in units: what the other axis takes, less what a label may jut out
	f.X.Label = wrapLabel(LabelOr(page.XLabel, f.X.Label), c.Size().X-ticksBeside*unit, unit)
	f.Y.Label = wrapLabel(LabelOr(page.YLabel, f.Y.Label), c.Size().Y-ticksBelow*unit, unit)
	switch {
	case f.Panels != nil:
		f.drawPanels(c, page)
	case !hasAxes:
		f.Paint(Area{Canvas: c, Unit: unit})
	default:
		f.plot(c, unit, float64(page.DPI)).Draw(c)
	}
	_, err := canvas.WriteTo(w)
	return err
}

// Measure returns the area that the headings leave on a page. What is drawn on it goes nowhere.
func (f Figure) Measure(page Page) Area {
	page = page.WithDefaults()
	nowhere := draw.NewCanvas(new(recorder.Canvas), vg.Length(page.Width)*vg.Millimeter, vg.Length(page.Height)*vg.Millimeter)
	return Area{Canvas: f.drawHeadings(nowhere, page), Unit: page.Unit()}
}

// drawHeadings draws the ground, the title, the explanation and the legend, and returns the rest of c.
func (f Figure) drawHeadings(c draw.Canvas, page Page) draw.Canvas {
	unit := page.Unit()
	look.FillRectangle(c, look.White, c.Min, c.Max)
	c = draw.Crop(c, 12*unit, -16*unit, 9*unit, -11*unit)

	if !page.Bare {
		c = paragraph(c, look.TypeStyle(14*unit, look.Ink), cmp.Or(page.Title, f.Title))
	}
	const leastToExplain = 100 // millimetres of width; a smaller page needs its room for the data
	if !page.Bare && page.Width >= leastToExplain {
		c = paragraph(c, look.TypeStyle(9*unit, look.Grey), f.Explanation)
	}
	if page.NoLegend {
		f.Legend = nil
	}
	return f.drawLegend(c, unit)
}

// mostLines is the limit of a title, an explanation or a label.
const mostLines = 3

// paragraph writes up to three lines at the top of c, and returns the rest of c.
func paragraph(c draw.Canvas, style text.Style, words string) draw.Canvas {
	lines := look.Wrap(style, words, c.Size().X)
	for _, line := range lines[:min(len(lines), mostLines)] {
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

func (f Figure) plot(c draw.Canvas, unit vg.Length, dpi float64) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	if !f.NoGrid {
		line := draw.LineStyle{Color: look.GridGrey, Width: 0.5 * unit}
		p.Add(&plotter.Grid{Vertical: line, Horizontal: line})
	}
	p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		x, y := p.Transforms(&c)
		f.Paint(Area{
			Canvas: c, Unit: unit, DPI: dpi,
			X: func(value float64) vg.Length { return x(f.X.place(value)) },
			Y: func(value float64) vg.Length { return y(f.Y.place(value)) },
		})
	}))
	widest := look.TypeStyle(9*unit, look.Ink).Width(words.Grouped(int64(math.Abs(f.X.High))))
	f.X.apply(&p.X, unit, int(c.Size().X/(widest+18*unit)))
	f.Y.apply(&p.Y, unit, int(c.Size().Y/(15*unit)))
	return p
}

type painter func(draw.Canvas, *plot.Plot)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) { paint(c, p) }
