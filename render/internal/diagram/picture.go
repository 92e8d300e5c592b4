// Package diagram draws the steps of a run one under another, with time running down. It
// serves both the small diagram under the cups and the view that fills the screen.
package diagram

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Look is how a cell shows its pebbles.
type Look uint8

// The looks.
const (
	Numbers Look = iota
	ShadedNumbers
	Shades
)

// A Layout says which cups and steps a picture shows, and at what scale.
type Layout struct {
	spacetime.Scale
	Look  Look
	Ring  int  // its cups; 0 on the line
	Full  int  // the pebbles of the last shade
	Grows bool // the steps to come are grey

	Gutter         int // the columns for the steps' numbers
	Cells          int // across
	ColumnsPerCell int
	Dots           ui.Point // the size of a cell in a page, if it is not whole columns and rows
	Offset         int      // the cups that are passed over at the left
	HoldsRear      bool     // cups count from each row's rear, and not from the first row's

	FirstStep, Stride  int64 // of the rows
	Lines, RowsPerLine int
}

// A Row is the cups at one step, from its rear. Past rest or out of reach it is the zero Row.
type Row struct {
	Rear     int64
	Cups     int // up to the last one that has a pebble or a hole
	Cells    []spacetime.Cell
	first    int // the cup of the first cell
	isToCome bool
}

// RowOf returns the row of a moment, for that many of its first cups.
func RowOf(m automaton.Moment, scale spacetime.Scale, cups int) Row {
	cells := scale.Cells(m.Pattern, 0, (cups+scale.CupsPerCell-1)/scale.CupsPerCell)
	return Row{Rear: m.Rear, Cups: max(m.Pattern.Reach(), scale.Marks.Order()), Cells: cells}
}

// RowInView is [RowOf] for a layout that has a cell for each cup, and does not hold the rear. Of a ring it has only the cups in view.
func (l Layout) RowInView(m automaton.Moment, marks staircase.Marks) Row {
	scale := spacetime.Scale{CupsPerCell: 1, Marks: marks}
	if l.Ring <= l.Cells {
		return RowOf(m, scale, l.Offset+l.Cells)
	}
	row := RowOf(m, scale, 0)
	row.first, row.Cells = m.CupAt(int64(l.Offset)), make([]spacetime.Cell, l.Cells)
	copy(row.Cells, scale.Cells(m.Pattern, -row.first, l.Cells))
	if beforeRear := l.Ring - row.first; beforeRear < l.Cells {
		copy(row.Cells[beforeRear:], scale.Cells(m.Pattern, 0, l.Cells))
	}
	return row
}

// A Picture is rows, and what to mark in them.
type Picture struct {
	Layout
	Rows    []Row
	Present int64

	// In a quiz these are left empty, and the steps to come are hidden.
	Event     string // what happens at EventStep
	EventStep int64
	Cycles    bool // from EventStep on
	Quiz      bool
}

// StepsPerLine returns how far apart the lines of the screen are.
func (l Layout) StepsPerLine() int64 { return l.Stride * int64(l.RowsPerLine) }

// Steps returns how many the picture spans.
func (l Layout) Steps() int64 { return l.StepsPerLine() * int64(l.Lines) }

// PitchFor returns the columns of a cell that shows numbers up to that, with room for any mark.
func (l Layout) PitchFor(fullest int) int {
	if l.Marks.HasStaircase() {
		return ui.Digits(fullest) + 2
	}
	return ui.Digits(fullest) + 1
}

// IsPixels reports whether the cells are measured in dots. Then a line is one row of them.
func (l Layout) IsPixels() bool { return l.Dots != ui.Point{} }

// Title names the scale.
func (l Layout) Title() string {
	parts := []string{"space-time"}
	if l.CupsPerCell > 1 {
		parts = append(parts, fmt.Sprint(l.CupsPerCell, " cups a column"))
	}
	if l.StepsPerLine() > 1 {
		parts = append(parts, words.Grouped(l.StepsPerLine())+" steps a row")
	}
	if l.HoldsRear {
		parts = append(parts, "rear held")
	}
	if l.Offset > 0 {
		parts = append(parts, words.Count(l.Offset, "cup")+" to the right")
	}
	return strings.Join(parts, ", ")
}

// DrawLegend draws the shades at the right end of c, if they fit.
func (l Layout) DrawLegend(c ui.Canvas) {
	if l.Marks.HasStaircase() {
		drawMarksLegend(c, l.levelOf, l.Look != Shades)
		return
	}
	shown, last := min(l.Full, ui.Shades), fmt.Sprintf(" %d+ ", l.Full)
	x := c.W - l.legendWidth()
	if x < 0 {
		return
	}
	x = c.Text(x, 0, ui.Plain, " 1 ")
	for i := range shown {
		shade := spacetime.Shade(1+i, shown, ui.Shades)
		c.Shade(x+i, 0, shade, shade)
	}
	c.Text(x+shown, 0, ui.Plain, last)
}

// DrawKey is [Layout.DrawLegend] after words that say what the shades count.
func (l Layout) DrawKey(c ui.Canvas) {
	if l.Marks.HasStaircase() {
		l.DrawLegend(c.Sub(0, 0, marksLegendWidth, 1))
		return
	}
	counted := "pebbles in a cup:"
	if l.CountsBlocks {
		counted = "pebbles in a group:"
	}
	_, rest := c.SplitLeft(c.Text(0, 0, ui.Faint, counted))
	l.DrawLegend(rest.Sub(0, 0, l.legendWidth(), 1))
}

func (l Layout) legendWidth() int {
	return len(" 1 ") + min(l.Full, ui.Shades) + ui.Digits(l.Full) + len(" + ") + 1
}

// Draw draws the picture.
func (p *Picture) Draw(c ui.Canvas) {
	if p.IsPixels() {
		p.paint(c)
		return
	}
	gutter, cups := c.SplitLeft(p.Gutter)
	for y := range p.Lines {
		first := p.FirstStep + int64(y)*p.StepsPerLine()
		upper, lower := p.row(y*p.RowsPerLine), p.row((y+1)*p.RowsPerLine-1)
		if upper.Cells == nil {
			continue
		}
		p.drawStep(gutter.Sub(0, y, gutter.W, 1), first)
		p.drawLine(cups.Sub(0, y, cups.W, 1), upper, lower)
		if p.Event != "" && p.isInLine(p.EventStep, first) {
			p.drawEvent(cups.Sub(0, y, cups.W, 1), upper)
		}
	}
}

func (p *Picture) row(i int) *Row {
	row := p.Rows[i]
	row.isToCome = p.stepOf(i) > p.Present
	if p.Quiz && row.isToCome {
		return &Row{}
	}
	return &row
}

// shadeIn returns the shade of a cell.
func (p *Picture) shadeIn(row *Row, cell int) int {
	if p.Marks.HasStaircase() {
		return p.levelOfCell(p.cellIn(row, cell), p.cupIn(row, cell))
	}
	pebbles := int(p.cellIn(row, cell).Pebbles)
	if pebbles > 0 && p.Grows && row.isToCome {
		return ui.Grey
	}
	return spacetime.Shade(pebbles, p.Full, ui.Shades)
}

func (p *Picture) isInLine(step, first int64) bool {
	return step >= first && step < first+p.StepsPerLine()
}

// drawStep numbers a line that begins with that step: each one, or if it has several, every fourth.
func (p *Picture) drawStep(c ui.Canvas, first int64) {
	present, markAt := ui.Chosen, c.W-2
	if p.Look == Numbers {
		present, markAt = ui.Strong, c.W-1
	}
	switch {
	case p.isInLine(p.Present, first):
		c.TextBefore(c.W-2, 0, present, strconv.FormatInt(p.Present, 10))
	case p.StepsPerLine() == 1 || first/p.StepsPerLine()%4 == 0:
		c.TextBefore(c.W-2, 0, ui.Faint, strconv.FormatInt(first, 10))
	}
	if p.Cycles && first+p.StepsPerLine() > p.EventStep {
		c.Sub(markAt, 0, 1, 1).Fill(ui.Good, "┃")
	}
}

// drawEvent writes after the row. On the whole screen it may cover the end of a long one,
// but in a page no numbers, for they would show through it.
func (p *Picture) drawEvent(c ui.Canvas, row *Row) {
	note, x := " ‹ "+p.Event, p.cellsUsed(row)*p.ColumnsPerCell
	if p.Look == Shades || p.Look == ShadedNumbers && !c.HasShapes() {
		c.Text(min(x, c.W-ui.Width(note)), 0, ui.Good, note)
	} else if x+1+ui.Width(note) <= c.W {
		c.Text(x+1, 0, ui.Good, note)
	}
}

// cupIn returns which cup of a row lies at the left of a cell.
func (p *Picture) cupIn(row *Row, cell int) int {
	cup := p.Offset + cell*p.CupsPerCell
	switch {
	case p.Ring > 0 && p.HoldsRear:
		return cup % p.Ring
	case p.Ring > 0:
		return ui.Modulo(cup-int(row.Rear), p.Ring)
	case p.HoldsRear:
		return cup
	}
	return cup - int(row.Rear-p.Rows[0].Rear)
}

func (p *Picture) cellIn(row *Row, cell int) spacetime.Cell {
	cup := p.cupIn(row, cell)
	if p.Ring > 0 {
		cup = ui.Modulo(cup-row.first, p.Ring)
	}
	if cup < 0 || cup/p.CupsPerCell >= len(row.Cells) {
		return spacetime.Cell{}
	}
	return row.Cells[cup/p.CupsPerCell]
}

// cellsUsed returns the cells up to the front of a row, or those of a whole ring.
func (p *Picture) cellsUsed(row *Row) int {
	cups := p.Ring
	if p.Ring == 0 {
		cups = row.Cups - p.cupIn(row, 0)
	}
	return max((cups+p.CupsPerCell-1)/p.CupsPerCell, 0)
}

func (p *Picture) drawLine(c ui.Canvas, upper, lower *Row) {
	used := p.cellsUsed(upper)
	if p.Look == Numbers && (p.Ring == 0 && p.cupIn(upper, 0) > 0 || p.Ring > 0 && p.Offset > 0) {
		c.Text(0, 0, ui.Faint, "‹")
	}
	cells := min(max(used, p.cellsUsed(lower)), p.Cells)
	if p.Look == Numbers && used > p.Cells {
		cells-- // for the dots
	}
	if p.Look == Shades {
		p.drawShades(c, upper, lower, cells)
	} else {
		for cell := range cells {
			p.drawNumber(c.Sub(cell*p.ColumnsPerCell, 0, p.ColumnsPerCell, 1), upper, cell)
		}
	}
	switch end := p.Cells * p.ColumnsPerCell; {
	case used <= p.Cells:
	case p.Look == Numbers:
		c.TextBefore(end, 0, ui.Faint, "…")
	case p.Ring == 0:
		c.Text(end, 0, ui.Faint, "›")
	}
}

func (p *Picture) drawShades(c ui.Canvas, upper, lower *Row, cells int) {
	for cell := range cells {
		upperShade, lowerShade := p.shadeIn(upper, cell), p.shadeIn(lower, cell)
		for column := range p.ColumnsPerCell {
			c.Shade(cell*p.ColumnsPerCell+column, 0, upperShade, lowerShade)
		}
	}
}

func (p *Picture) drawNumber(c ui.Canvas, row *Row, cell int) {
	cup, held := p.cupIn(row, cell), p.cellIn(row, cell)
	text, style, rearStyle := strconv.Itoa(int(held.Pebbles)), markStyles[held.Mark], ui.Hand
	switch {
	case held.Mark == staircase.Empty && p.Look == ShadedNumbers && p.Ring == 0:
		return
	case held.Mark == staircase.Empty:
		text = "·"
	case p.Look == ShadedNumbers:
		style = ui.OnShade(p.shadeIn(row, cell))
		rearStyle = style
		c.Fill(style, " ")
	}
	if p.Marks.HasStaircase() && ui.Width(text)+2 <= c.W {
		drawMarked(c, held.Mark, style, text)
		return
	}
	switch {
	case p.CountsBlocks && held.Pebbles > 0:
		text = "●"
	case ui.Width(text) > c.W:
		text = "…"
	}
	x, isRear := c.W-ui.Width(text), p.Ring > 0 && cup == 0
	crowdsItsMark := isRear && x == 1
	if c.HasShapes() && p.Look == ShadedNumbers && !crowdsItsMark {
		c.Centre(0, style, text)
		x = 1
	} else {
		c.TextBefore(c.W, 0, style, text)
	}
	if isRear {
		p.markRear(c.Sub(x-1, 0, 1, 1), rearStyle)
	}
}

// markRear points at the number in the next column. Plain numbers stand close together, and in
// a page the font sets their width. So the arrow between them is a shape, narrower than its column.
func (p *Picture) markRear(c ui.Canvas, style ui.Style) {
	if !c.HasShapes() || p.Look != Numbers {
		c.Text(0, 0, style, "▸")
		return
	}
	a := c.Area()
	c.Paint(ui.Arrow, style, ui.Area{X: a.X + a.W*0.1, Y: a.Middle().Y - a.W*0.4, W: a.W * 0.6, H: a.W * 0.8})
}
