package plots

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A figure is the frame that all charts share: a title, a line that explains the
// chart to a newcomer, a legend, and under them the data.
type figure struct {
	title, explanation string
	legend             []legendEntry
	x, y               axis // with no label on x, there are no axes
	noGrid             bool
	paint              func(area)
}

type legendEntry struct {
	mark  mark
	label string
}

type axis struct {
	label     string
	low, high float64
	scale     plot.Normalizer // nil is linear
	ticks     plot.Ticker     // nil is whole numbers
}

// spanning returns an axis for the whole numbers from..to, with room at both ends.
func spanning(label string, from, to int64) axis {
	room := max(float64(to-from)*0.015, 0.6)
	return axis{label: label, low: float64(from) - room, high: float64(to) + room}
}

// upTo returns an axis from 0, with room at both ends.
func upTo(label string, highest int64) axis {
	return axis{label: label, low: float64(highest) * -0.025, high: float64(highest)*1.03 + 0.4}
}

// logarithmic returns an axis from 1, with a tick at each power of ten.
func logarithmic(label string, highest int64) axis {
	return axis{
		label: label + ", on a logarithmic scale", low: 0.85, high: float64(highest) * 1.15,
		scale: plot.LogScale{}, ticks: plot.TickerFunc(decades),
	}
}

// An area is where the data goes.
type area struct {
	draw.Canvas
	x, y func(float64) vg.Length
	unit vg.Length
	dpi  float64
}

func (a area) at(x, y float64) vg.Point { return vg.Point{X: a.x(x), Y: a.y(y)} }

func (a area) line(colour color.RGBA, width vg.Length, points ...vg.Point) {
	a.StrokeLines(draw.LineStyle{Color: colour, Width: width * a.unit}, points)
}

// radius returns a size for marks that stand that many side by side.
func (a area) radius(columns int) vg.Length {
	return min(max(a.Size().X/vg.Length(columns)*0.42, 0.55*a.unit), 3*a.unit)
}

// A scatter draws marks, but only one in each small cell of the page. A million
// of them would make a file of gigabytes, and look the same.
type scatter struct {
	area   area
	mark   mark
	radius vg.Length
	taken  map[[2]int]bool
}

func (a area) scatter(m mark, radius vg.Length) scatter {
	return scatter{a, m, radius, map[[2]int]bool{}}
}

func (s scatter) add(x, y float64) {
	at := s.area.at(x, y)
	size := max(s.radius, 0.8*s.area.unit, s.area.Size().X/1500)
	if cell := [2]int{int(at.X / size), int(at.Y / size)}; !s.taken[cell] {
		s.taken[cell] = true
		s.mark.draw(s.area.Canvas, at, s.radius)
	}
}

// typeStyle returns the one typeface. PDF fails on bold and italic.
func typeStyle(size vg.Length, colour color.RGBA) text.Style {
	return text.Style{
		Color: colour, Handler: plot.DefaultTextHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
	}
}

func centred(style text.Style) text.Style {
	style.XAlign, style.YAlign = text.XCenter, -0.42 // digits have no descenders
	return style
}

func (f figure) write(w io.Writer, page Page) error {
	if err := page.Check(); err != nil {
		return err
	}
	page = page.withDefaults()
	canvas, unit := page.canvas(), page.unit()
	c := draw.New(canvas)
	fillRectangle(c, white, c.Min, c.Max)
	c = draw.Crop(c, 12*unit, -16*unit, 9*unit, -11*unit)

	if !page.Bare {
		c = paragraph(c, typeStyle(14*unit, ink), cmp.Or(page.Title, f.title))
	}
	const leastToExplain = 100 // millimetres of width; a smaller page needs its room for the data
	if !page.Bare && page.Width >= leastToExplain {
		c = paragraph(c, typeStyle(9*unit, grey), f.explanation)
	}
	c = f.drawLegend(c, unit)

	if f.x.label == "" {
		f.paint(area{Canvas: c, unit: unit})
	} else {
		f.plot(c, unit, float64(page.DPI)).Draw(c)
	}
	_, err := canvas.WriteTo(w)
	return err
}

// paragraph writes up to three lines at the top of c, and returns the rest of c.
func paragraph(c draw.Canvas, style text.Style, words string) draw.Canvas {
	var lines []string
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }) {
		if last := len(lines) - 1; last >= 0 && style.Width(lines[last]+" "+word) <= c.Size().X {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for _, line := range lines[:min(len(lines), 3)] {
		c.Max.Y -= style.Font.Size * 1.25
		c.FillText(style, vg.Point{X: c.Min.X, Y: c.Max.Y}, line)
	}
	c.Max.Y -= style.Font.Size * 0.2
	return c
}

func (f figure) drawLegend(c draw.Canvas, unit vg.Length) draw.Canvas {
	style, x := typeStyle(9*unit, ink), c.Max.X
	style.YAlign = centred(style).YAlign
	for _, entry := range f.legend {
		reach := vg.Length(0)
		for _, corner := range entry.mark.shape {
			reach = max(reach, 3*unit*corner.X)
		}
		width := 2*reach + 4*unit + style.Width(entry.label)
		if x+width > c.Max.X {
			x, c.Max.Y = c.Min.X, c.Max.Y-13*unit
		}
		entry.mark.draw(c, vg.Point{X: x + reach, Y: c.Max.Y + 4*unit}, 3*unit)
		c.FillText(style, vg.Point{X: x + 2*reach + 4*unit, Y: c.Max.Y + 4*unit}, entry.label)
		x += width + 10*unit
	}
	c.Max.Y -= 8 * unit
	return c
}

func (f figure) plot(c draw.Canvas, unit vg.Length, dpi float64) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	if !f.noGrid {
		line := draw.LineStyle{Color: gridGrey, Width: 0.5 * unit}
		p.Add(&plotter.Grid{Vertical: line, Horizontal: line})
	}
	p.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		x, y := p.Transforms(&c)
		f.paint(area{c, x, y, unit, dpi})
	}))
	widest := typeStyle(9*unit, ink).Width(grouped(int64(math.Abs(f.x.high))))
	f.x.apply(&p.X, unit, int(c.Size().X/(widest+18*unit)))
	f.y.apply(&p.Y, unit, int(c.Size().Y/(15*unit)))
	return p
}

func (a axis) apply(to *plot.Axis, unit vg.Length, ticks int) {
	line := draw.LineStyle{Color: grey, Width: 0.6 * unit}
	to.Min = a.low
	to.Max = a.high
	to.Padding = 0
	to.LineStyle = line
	to.Label.Text, to.Label.Padding = a.label, 5*unit
	to.Label.TextStyle.Font = typeStyle(10*unit, ink).Font
	to.Label.TextStyle.Color = ink
	to.Tick.Label.Font = typeStyle(9*unit, ink).Font
	to.Tick.Label.Color = ink
	to.Tick.LineStyle = line
	to.Tick.Length = 3 * unit
	to.Tick.Marker = a.ticks
	if a.ticks == nil {
		to.Tick.Marker = wholeTicks(min(max(ticks, 2), 16), "")
	}
	if a.scale != nil {
		to.Scale = a.scale
	}
}

type painter func(draw.Canvas, *plot.Plot)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) { paint(c, p) }

func decades(_, high float64) (ticks []plot.Tick) {
	for exponent := 0; math.Pow10(exponent) <= high; exponent++ {
		label := grouped(int64(math.Pow10(exponent)))
		if high > 2e5 && exponent > 2 {
			label = fmt.Sprint("1e", exponent)
		}
		ticks = append(ticks, plot.Tick{Value: math.Pow10(exponent), Label: label})
	}
	return ticks
}
