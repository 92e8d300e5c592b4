package render

import (
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/ui"
)

// drawDiagram draws the last steps of a track, one under another. Each cup keeps
// its column, so a march shows as a slant.
func (t *track) drawDiagram(c ui.Canvas, hidden bool) {
	rows := t.trail[max(len(t.trail)-max(c.H, 1), 0):]
	present := t.moment()
	gutter, cups := c.SplitLeft(max(ui.Digits(present.Step), 2) + 2)

	widest := 0
	for _, m := range rows {
		for i := range min(m.Pattern.Len(), cups.W/2) {
			widest = max(widest, m.Pattern.Cup(i))
		}
	}
	pitch := ui.Digits(widest) + 1
	left := firstPlace(rows, cups.W/pitch)

	for y, m := range rows {
		number := ui.Faint
		if m.Step == present.Step {
			number = ui.Strong
		}
		label := strconv.FormatInt(m.Step, 10)
		gutter.Text(gutter.W-2-len(label), y, number, label)
		extras := verdict.MarkedExtras(m.Pattern, hidden)
		if t.orbit != nil && t.orbit.IsOnCycle(m.Step) && !hidden {
			gutter.Text(gutter.W-1, y, ui.Good, "┃")
		}
		end := drawDiagramRow(cups.Sub(0, y, cups.W, 1), m, extras, left, pitch)
		if note := t.noteOn(m); !hidden && end+2+ui.Width(note) <= cups.W {
			cups.Text(end+2, y, ui.Good, note)
		}
	}
}

// noteOn says what is special about a moment, if anything.
func (t *track) noteOn(m automaton.Moment) string {
	if t.orbit == nil || m.Step != t.orbit.Transient || t.verdict(0).Event == "" {
		return ""
	}
	return "‹ " + t.verdict(0).Event
}

// firstPlace returns the place of the first column. The rows give up their first cups
// rather than push the last row out of sight.
func firstPlace(rows []automaton.Moment, inView int) int64 {
	first, last := rows[0], rows[len(rows)-1]
	board, length := last.Pattern.Board(), last.Pattern.Len()
	switch {
	case board.IsRing() && length <= inView:
		return 0
	case board.IsRelay(): // the rear jumps about, so the view turns like a page
		page := int64(max(inView-1, 1))
		return min(last.Rear/page*page, int64(length)-page)
	}
	slant := first.CupAt(last.Rear)
	return first.Place(max(slant-max(inView-length, inView/3), 0))
}

// drawDiagramRow draws the cups from a place on, and returns where they end.
func drawDiagramRow(c ui.Canvas, m automaton.Moment, extras automaton.Group, left int64, pitch int) int {
	p, inView := m.Pattern, c.W/pitch
	columns := p.Len()
	hasMoreBehind := columns > inView && left != 0
	if !p.Board().IsRing() {
		columns -= m.CupAt(left)
		hasMoreBehind = m.Rear < left
	}
	if hasMoreBehind {
		c.Text(0, 0, ui.Faint, "‹")
	}
	for column := range min(columns, inView) {
		i := m.CupAt(left + int64(column))
		text, style := strconv.Itoa(p.Cup(i)), ui.Plain
		switch {
		case p.Cup(i) == 0:
			text, style = "·", ui.Faint
		case extras.HasExtra(i):
			style = ui.Extra
		}
		x := (column+1)*pitch - ui.Width(text)
		c.Text(x, 0, style, text)
		if p.Board().IsRing() && i == 0 {
			c.Text(x-1, 0, ui.Hand, "▸")
		}
	}
	if columns > inView {
		c.Text((inView-1)*pitch, 0, ui.Faint, strings.Repeat(" ", pitch-1)+"…")
	}
	return columns * pitch
}
