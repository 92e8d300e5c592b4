package ui

import "strings"

// A List is rows to choose from.
type List struct {
	Count, At int
	// Row returns the columns of a row, which has that many cells of room.
	Row func(i, width int) []string
	// Pitches are the cells from each column to the next, where columns stand side by side.
	Pitches []int
	Pick    func(i int)
	// Across is how many rows stand side by side, as [Canvas.RowsAcross] has it. 0 is as 1.
	Across int
	// The first Removable rows have a button in a page, which calls Remove.
	Removable int
	Remove    func(i int)
}

// A ListView is the rows of a list that a page is to offer.
type ListView struct {
	Area      Area       `json:"area"`
	First     int        `json:"first"` // the number of the first row
	At        int        `json:"at"`
	Rows      [][]string `json:"rows"`
	Removable int        `json:"removable"`
	Across    int        `json:"across"`
}

// RowsAcross returns how many rows of a list have room side by side, if each needs that many columns.
func (c Canvas) RowsAcross(columns int) int {
	if !c.HasShapes() {
		return 1
	}
	return max(c.W/columns, 1)
}

// List draws a list in all of c.
func (c Canvas) List(l List) {
	if c.HasShapes() {
		c.offer(l)
		return
	}
	first := max(min(max(l.At, 0)/max(c.H, 1)*c.H, l.Count-c.H), 0) // by pages, so that a click moves no row
	for i := first; i < min(first+c.H, l.Count); i++ {
		row, style := c.Sub(0, i-first, c.W, 1), Plain
		if i == l.At {
			style = Chosen
			row.Text(0, 0, Strong, "▸")
		}
		row.Text(2, 0, style, l.line(i, c.W-2))
		row.OnChoice(func() { l.Pick(i) })
	}
}

// line puts the columns of a row side by side.
func (l List) line(i, width int) string {
	var line strings.Builder
	columns := l.Row(i, width)
	for at, column := range columns {
		line.WriteString(column)
		if at < len(columns)-1 {
			line.WriteString(strings.Repeat(" ", max(l.Pitches[at]-Width(column), 1)))
		}
	}
	return line.String()
}

// mostRows are those that a page gets of a list at once.
const mostRows = 240

// offer hands the page the rows round the chosen one. It scrolls them itself.
func (c Canvas) offer(l List) {
	view := &ListView{Area: c.Area(), First: l.At / mostRows * mostRows, At: l.At, Removable: l.Removable, Across: max(l.Across, 1)}
	for i := view.First; i < min(view.First+mostRows, l.Count); i++ {
		view.Rows = append(view.Rows, l.Row(i, c.W-2))
	}
	c.frame.view.List, c.frame.list = view, l
}
