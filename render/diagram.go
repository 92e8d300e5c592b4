package render

import (
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// drawDiagram draws the last steps of a track, one under another. Each cup keeps
// its column, so a march shows as a slant.
func (t *track) drawDiagram(c ui.Canvas, hidden bool) {
	rows := t.trail[max(len(t.trail)-c.H, 0):]
	present := t.moment()
	gutter, cups := c.SplitLeft(max(ui.Digits(present.Step), 2) + 2)

	widest := 0
	for _, m := range rows {
		for i := range min(m.Pattern.Len(), cups.W/2) {
			widest = max(widest, m.Pattern.Cup(i))
		}
	}
	pitch := ui.Digits(widest) + 1
	rears := rearColumns(rows, cups.W/pitch)

	for y, m := range rows {
		number := ui.Faint
		if m.Step == present.Step {
			number = ui.Strong
		}
		label := strconv.FormatInt(m.Step, 10)
		gutter.Text(gutter.W-2-len(label), y, number, label)
		var extras automaton.Group
		if g, periodic := m.Pattern.Group(); periodic && !hidden {
			extras = g
			gutter.Text(gutter.W-1, y, ui.Good, "┃")
		}
		end := drawDiagramRow(cups.Sub(0, y, cups.W, 1), m.Pattern, extras, rears[y], pitch)
		const note = "‹ the cycle begins"
		if !hidden && t.orbit != nil && m.Step == t.orbit.Transient && end+2+ui.Width(note) <= cups.W {
			cups.Text(end+2, y, ui.Good, note)
		}
	}
}

// rearColumns returns the column of the rear cup in each row. A ring that fits stands
// as it does on the ground; a longer one slants as the line does.
func rearColumns(rows []automaton.Moment, inView int) []int {
	columns := make([]int, len(rows))
	if len(rows) == 0 {
		return columns
	}
	last := rows[len(rows)-1].Pattern
	if last.Board().IsRing() && last.Len() <= inView {
		for y, m := range rows {
			columns[y] = int(m.Rear)
		}
		return columns
	}
	for y := 1; y < len(rows); y++ {
		columns[y] = columns[y-1] + rows[y-1].CupAt(rows[y].Rear)
	}
	// The rows give up their first columns rather than push the last one out of sight.
	skipped := max(columns[len(rows)-1]-max(inView-last.Len(), inView/3), 0)
	for y := range columns {
		columns[y] -= skipped
	}
	return columns
}

// drawDiagramRow draws p with its rear in that column, and returns where it ends.
func drawDiagramRow(c ui.Canvas, p automaton.Pattern, extras automaton.Group, rear, pitch int) int {
	columns := rear + p.Len()
	wraps := p.Board().IsRing() && p.Len() <= c.W/pitch
	if wraps {
		columns = p.Len()
	}
	for column := range min(columns, c.W/pitch) {
		i := column - rear
		if wraps {
			i = ui.Modulo(i, p.Len())
		}
		text, style := strconv.Itoa(p.Cup(i)), ui.Plain
		switch {
		case p.Cup(i) == 0:
			text, style = "·", ui.Faint
		case extras.HasExtra(i):
			style = ui.Extra
		}
		x := (column+1)*pitch - ui.Width(text)
		c.Text(x, 0, style, text)
		if wraps && i == 0 {
			c.Text(x-1, 0, ui.Hand, "▸")
		}
	}
	if rear < 0 {
		c.Text(0, 0, ui.Faint, "‹")
	}
	if columns > c.W/pitch {
		c.Text(c.W/pitch*pitch-pitch, 0, ui.Faint, strings.Repeat(" ", pitch-1)+"…")
	}
	return columns * pitch
}
