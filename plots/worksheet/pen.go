package worksheet

import (
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

// The sizes of type, in points.
const (
	headingType = 17
	bodyType    = 10
	smallType   = 7.5
)

// Lengths on a worksheet are in millimetres, and y runs down.
const (
	leading = 4.5
	gutter  = 6 // between columns
)

// Worksheets have no grey and no colour, which a photocopier would lose.
var (
	black    = look.Black
	thinLine = look.LineOf(black, 0.4)
	fullLine = look.LineOf(black, 0.9)
)

// A page is one side of a worksheet.
type page struct {
	draw.Canvas
	overflows bool // something was too wide for its place
}

// A pen writes down a column of the page.
type pen struct {
	*page
	left, width float64
	y           float64 // where the next thing begins
	answers     bool
}

func millimetres(n float64) vg.Length { return vg.Length(n) * vg.Millimeter }

func (p *pen) at(x, y float64) vg.Point {
	p.overflows = p.overflows || x > p.width+0.01
	return vg.Point{X: p.Min.X + millimetres(p.left+x), Y: p.Max.Y - millimetres(y)}
}

// part returns a pen for some of the width, from the present height on.
func (p *pen) part(x, width float64) *pen {
	return &pen{page: p.page, left: p.left + x, width: width, y: p.y, answers: p.answers}
}

// columns writes columns side by side, and goes on under the longest.
func (p *pen) columns(writers ...func(*pen)) {
	pitch := (p.width + gutter) / float64(len(writers))
	lowest := p.y
	for i, write := range writers {
		column := p.part(float64(i)*pitch, pitch-gutter)
		write(column)
		lowest = max(lowest, column.y)
	}
	p.y = lowest + 4.5
}

// beside writes two columns, the first of that width.
func (p *pen) beside(width float64, first, second func(*pen)) {
	left, right := p.part(0, width), p.part(width+gutter, p.width-width-gutter)
	first(left)
	second(right)
	p.y = max(left.y, right.y)
}

func widthOf(size vg.Length, words string) float64 {
	return float64(look.TypeStyle(size, black).Width(words) / vg.Millimeter)
}

// text sets words on a baseline, and returns where they end.
func (p *pen) text(x, baseline float64, size vg.Length, words string) float64 {
	end := x + widthOf(size, words)
	p.overflows = p.overflows || end > p.width
	p.FillText(look.TypeStyle(size, black), p.at(x, baseline), words)
	return end
}

func (p *pen) centre(x, y float64, size vg.Length, words string) {
	p.FillText(look.Centred(look.TypeStyle(size, black)), p.at(x, y), words)
}

func (p *pen) line(style draw.LineStyle, x1, y1, x2, y2 float64) {
	p.StrokeLines(style, []vg.Point{p.at(x1, y1), p.at(x2, y2)})
}

var typedRow = regexp.MustCompile(`\d+( \d+)+`)

// say writes a paragraph, with no pattern broken over two lines.
func (p *pen) say(words string) {
	words = typedRow.ReplaceAllStringFunc(words, func(row string) string { return strings.ReplaceAll(row, " ", "\u00a0") })
	for _, line := range look.Wrap(look.TypeStyle(bodyType, black), words, millimetres(p.width)) {
		p.y += leading
		p.text(0, p.y-0.6, bodyType, line)
	}
	p.y++
}

// ask writes a question, with its number in a circle.
func (p *pen) ask(number, words string) {
	const indent, radius = 7, 2.5
	look.StrokeCircle(p.Canvas, fullLine, p.at(radius, p.y+2.4), millimetres(radius))
	p.centre(radius, p.y+2.4, bodyType, number)
	body := p.part(indent, p.width-indent)
	body.say(words)
	p.y = body.y
}

// example writes a worked example in a frame. Both pages show its answers.
func (p *pen) example(write func(*pen)) {
	const padding = 3
	inner := p.part(padding, p.width-2*padding)
	inner.y += 2.5
	inner.answers = true
	write(inner)
	frame := vg.Rectangle{Min: p.at(0, inner.y+2), Max: p.at(p.width, p.y+1)}
	p.SetLineStyle(fullLine)
	p.Stroke(frame.Path())
	p.y = inner.y + 6
}

// A blank is a line to write an answer on, after some words.
type blank struct {
	label, answer string
	width         float64
}

func (p *pen) fillIn(blanks ...blank) {
	p.y += 7
	x := 0.0
	for _, b := range blanks {
		x = p.text(x, p.y-0.4, bodyType, b.label) + 1.5
		p.line(thinLine, x, p.y, x+b.width, p.y)
		p.answer(x, p.y-2.2, b.width, b.answer)
		x += b.width + 2.5
	}
	p.y++
}

// answer writes in the middle of a place, on the page of answers.
func (p *pen) answer(x, y, width float64, words string) {
	p.overflows = p.overflows || widthOf(bodyType, words) > width
	if p.answers && words != "" {
		p.centre(x+width/2, y, bodyType, words)
	}
}

// A grid is squares to write in.
type grid struct {
	x             float64
	cell          look.Point
	columns, rows int
	answers       [][]string // by row, and then by column
}

func (p *pen) grid(g grid) {
	right, bottom := g.x+g.cell.X*float64(g.columns), p.y+g.cell.Y*float64(g.rows)
	for row := range g.rows + 1 {
		y := p.y + g.cell.Y*float64(row)
		p.line(thinLine, g.x, y, right, y)
	}
	for column := range g.columns + 1 {
		x := g.x + g.cell.X*float64(column)
		p.line(thinLine, x, p.y, x, bottom)
	}
	for row, words := range g.answers {
		p.overflows = p.overflows || row >= g.rows || len(words) > g.columns
		for column, word := range words {
			p.answer(g.x+g.cell.X*float64(column), p.y+g.cell.Y*(float64(row)+0.5), g.cell.X, word)
		}
	}
	p.y = bottom
}

// A cupBox is the room for a row of cups.
type cupBox struct {
	x, pitch, height float64
	cups             int
}

// inBlack draws pebbles, extras and holes for a photocopier.
func inBlack(m staircase.Mark, _ vg.Length) look.Mark {
	switch m {
	case staircase.Extra:
		return hollowDiamond.In(black)
	case staircase.Hole:
		return look.Mark{Shape: look.SmoothDisc, Colour: look.White, Rim: fullLine}
	}
	return look.SmoothDisc.In(black)
}

func (p *pen) cups(box cupBox, pattern automaton.Pattern, extras automaton.Group) {
	p.overflows = p.overflows || pattern.Len() > box.cups
	c := p.Canvas
	c.Min, c.Max = p.at(box.x, p.y+box.height), p.at(box.x+box.pitch*float64(box.cups), p.y)
	look.CupPainter{Pattern: pattern, Marks: staircase.OfGroup(extras), MarkOf: inBlack, Rim: fullLine}.Row(c, 0, box.cups)
	p.y += box.height
}

// hollowDiamond is the outline of a diamond with a hole: round the outside, and back round the inside.
var hollowDiamond = func() look.Shape {
	outside, inside := look.Polygon(4, 1.25), look.Polygon(4, 0.8)
	slices.Reverse(inside)
	return slices.Concat(outside, outside[:1], inside[3:], inside)
}()
