package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// A periodChart is periods against some neighbouring counts of pebbles: those of the law, or a quiz's finds.
type periodChart struct {
	first, counts int
	longest       int    // the period at the top
	marks         []Find // by pebbles, and then by period
	present       Find   // its period is 0 while that is hidden
	open          func(Find)
}

// chart returns the law for a page of that many counts, which turns only when the present count leaves
// it. The chart of finds begins with 1 pebble, and grows by whole orders to hold them all.
func (m *View) chart(counts int) periodChart {
	p := m.run().Now()
	chart := periodChart{first: (p.Pebbles()-1)/counts*counts + 1, counts: counts, longest: 2, present: Find{p.Board(), p.Pebbles(), m.period()}}
	chart.open = func(mark Find) { m.openCycle(mark.Pebbles, mark.Period, 0) }
	if m.timeline.IsHidden {
		chart.present.Period = 0
	}
	if m.showsFinds() {
		chart.marks = slices.DeleteFunc(slices.Clone(m.finds), func(f Find) bool { return f.Board != p.Board() })
		slices.SortFunc(chart.marks, func(a, b Find) int { return cmp.Or(a.Pebbles-b.Pebbles, a.Period-b.Period) })
		most := p.Pebbles()
		for _, find := range chart.marks {
			most = max(most, find.Pebbles)
		}
		chart.first, chart.counts, chart.longest = 1, 10, 4
		for ; chart.counts < most; chart.counts += chart.longest {
			chart.longest++
		}
	} else {
		for pebbles := chart.first; pebbles < chart.first+counts; pebbles++ {
			periods, _ := automaton.Periods(p.Board(), pebbles) // a count past the limits has no marks
			for _, period := range periods {
				chart.marks = append(chart.marks, Find{p.Board(), pebbles, period})
			}
		}
	}
	for _, mark := range chart.marks {
		chart.longest = max(chart.longest, mark.Period)
	}
	return chart
}

func (m *View) drawChart(c ui.Canvas) {
	title := "period by pebbles"
	if m.showsFinds() {
		title = m.timeline.Loop.Either("periods found", "periods found, by pebbles")
	}
	c = c.Panel(title)
	if c.HasShapes() {
		const axisColumns, leastPitch = 3, 3
		m.chart(max((c.W-axisColumns)/leastPitch, 1)).paint(c, axisColumns)
	} else {
		const axisColumns, mostCounts = 4, 21
		m.chart(min(max(c.W-axisColumns, 1), mostCounts)).draw(c)
	}
}

// rowsOfPeriods gives each period that occurs a row, from the lowest up. If the rows are too few, neighbours share one.
func (chart periodChart) rowsOfPeriods(rows int) [][]int {
	var periods []int
	for _, mark := range chart.marks {
		periods = append(periods, mark.Period)
	}
	periods = slices.Compact(slices.Sorted(slices.Values(periods)))
	shared := make([][]int, min(rows, len(periods)))
	for i, period := range periods {
		row := i * len(shared) / len(periods)
		shared[row] = append(shared[row], period)
	}
	return shared
}

// draw is for a terminal.
func (chart periodChart) draw(c ui.Canvas) {
	height := max(c.H-1, 1)
	rows := chart.rowsOfPeriods(height)
	labels, left := make([]string, len(rows)), ui.Digits(chart.longest)+1
	for row, periods := range rows {
		labels[row] = strconv.Itoa(periods[0])
		if len(periods) > 1 {
			labels[row] = fmt.Sprintf("%d-%d", periods[0], periods[len(periods)-1])
		}
		left = max(left, len(labels[row])+1)
	}
	plot := c.Sub(left, 0, min(c.W-left, 3*chart.counts), c.H)
	column := func(pebbles int) int { return (pebbles - chart.first) * plot.W / chart.counts }
	if pitch := plot.W / chart.counts; pitch > 0 {
		column = func(pebbles int) int { return (pebbles - chart.first) * pitch }
	}
	c.Sub(left-1, 0, 1, height).Fill(ui.Faint, "│")
	for row, label := range labels {
		c.TextBefore(left-1, height-1-row, ui.Faint, label)
	}
	drawMark := func(mark Find, style ui.Style, glyph string) {
		row := slices.IndexFunc(rows, func(periods []int) bool { return slices.Contains(periods, mark.Period) })
		spot := plot.Sub(column(mark.Pebbles), height-1-row, 1, 1)
		spot.Text(0, 0, style, glyph)
		spot.OnClick(func(ui.Click) { chart.open(mark) })
	}
	for _, mark := range chart.marks {
		if mark.Period == 1 {
			drawMark(mark, ui.Pebble, "▲")
		} else {
			drawMark(mark, ui.Plain, "•")
		}
	}
	if slices.Contains(chart.marks, chart.present) {
		drawMark(chart.present, ui.Chosen, "×")
	}
	chart.drawCounts(plot.Sub(0, height, c.W-left, 1), column)
}

// drawCounts names the present count, and the first and the last where there is room.
func (chart periodChart) drawCounts(c ui.Canvas, column func(pebbles int) int) {
	present, last := chart.present.Pebbles, chart.first+chart.counts-1
	here := min(column(present), c.W-ui.Digits(present))
	c.Text(here, 0, ui.Strong, strconv.Itoa(present))
	if here > ui.Digits(chart.first) {
		c.Text(0, 0, ui.Faint, strconv.Itoa(chart.first))
	}
	if end := min(column(last), c.W-ui.Digits(last)); end > here+ui.Digits(present) {
		c.Text(end, 0, ui.Faint, strconv.Itoa(last))
	}
}

// A chartArea places the marks of a chart in a page.
type chartArea struct {
	periodChart
	ui.Area
}

func (a chartArea) pitch() float64 { return a.W / float64(a.counts) }

func (a chartArea) at(pebbles int, period float64) ui.Point {
	return ui.Point{X: a.X + (float64(pebbles-a.first)+0.5)*a.pitch(), Y: a.Bottom() - (period-0.5)/float64(a.longest)*a.H}
}

// paint is for a page. A tap opens a cycle of the nearest mark in its column.
func (chart periodChart) paint(c ui.Canvas, axisColumns int) {
	cell := c.Cell()
	a := chartArea{chart, c.Sub(axisColumns, 0, c.W-axisColumns, c.H-1).Area().Inset(0, cell.Y/5)}
	a.paintAxes(c)
	size := max(min(a.pitch()*0.55, a.H/float64(chart.longest)*0.85), cell.X*2/3)
	for i, mark := range chart.marks {
		at := a.at(mark.Pebbles, float64(mark.Period))
		if mark.Period == 1 {
			c.Paint(ui.Pointer, ui.Pebble, ui.Area{X: at.X - size*0.6, Y: at.Y + size/2, W: size * 1.2, H: -size})
		} else {
			c.Paint(ui.Disc, ui.Extra, ui.Around(at, size))
		}
		if mark == chart.present {
			c.Paint(ui.Hoop, ui.Hand, ui.Around(at, size+cell.X))
		}
		bottom := a.Bottom() + cell.Y // each later mark of the column lies on top, down to half way
		if i > 0 && chart.marks[i-1].Pebbles == mark.Pebbles {
			bottom = a.at(mark.Pebbles, float64(chart.marks[i-1].Period+mark.Period)/2).Y
		}
		width := max(a.pitch(), size)
		c.OnClickIn(ui.Area{X: at.X - width/2, Y: c.Area().Y, W: width, H: bottom - c.Area().Y}, func(ui.Click) { chart.open(mark) })
	}
}

// paintAxes numbers the present count, and round counts and periods that have room.
func (a chartArea) paintAxes(c ui.Canvas) {
	cell, present := c.Cell(), a.present.Pebbles
	apart := int64(1)
	for float64(apart)*a.H/float64(a.longest) < cell.Y*0.8 && ui.NextRound(apart) <= int64(a.longest) {
		apart = ui.NextRound(apart)
	}
	periods := []int{1, a.longest}
	if 2*int(apart) <= a.longest {
		periods = nil
		for period := int(apart); period <= a.longest; period += int(apart) {
			periods = append(periods, period)
		}
	}
	for _, period := range periods {
		y := a.at(a.first, float64(period)).Y
		c.Paint(ui.Block, ui.Grid, ui.Area{X: a.X, Y: y, W: a.W, H: float64(c.FinestDots())})
		c.Annotate(ui.Point{X: a.X - cell.X/2, Y: y}, ui.End, ui.Faint, strconv.Itoa(period))
	}
	width := float64(ui.Digits(a.first+a.counts)+1) * cell.X
	for apart = 1; float64(apart)*a.pitch() < width; {
		apart = ui.NextRound(apart)
	}
	number := func(style ui.Style, pebbles int) {
		half := float64(ui.Digits(pebbles)) * cell.X / 2
		c.Annotate(ui.Point{X: min(a.at(pebbles, 1).X, a.Right()-half), Y: a.Bottom() + cell.Y*0.65}, ui.Middle, style, strconv.Itoa(pebbles))
	}
	number(ui.Hand, present)
	for pebbles := (a.first + int(apart) - 1) / int(apart) * int(apart); pebbles < a.first+a.counts; pebbles += int(apart) {
		if math.Abs(float64(pebbles-present))*a.pitch() >= width {
			number(ui.Faint, pebbles)
		}
	}
}
