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
	first := t.step - int64(len(rows)-1)
	gutter, cups := c.SplitLeft(max(len(strconv.FormatInt(t.step, 10)), 2) + 2)

	widest := 0
	for _, p := range rows {
		for i := range min(p.Len(), cups.W/2) {
			widest = max(widest, p.Cup(i))
		}
	}
	pitch := ui.Digits(widest) + 1
	inView := cups.W / pitch
	// The rows give up their first columns rather than push the last one out of sight.
	slant := len(rows) - 1
	skipped := max(slant-max(inView-t.now().Len(), inView/3), 0)

	for y, p := range rows {
		step, number := first+int64(y), ui.Faint
		if step == t.step {
			number = ui.Strong
		}
		label := strconv.FormatInt(step, 10)
		gutter.Text(gutter.W-2-len(label), y, number, label)
		var extras automaton.Group
		if g, periodic := p.Group(); periodic && !hidden {
			extras = g
			gutter.Text(gutter.W-1, y, ui.Good, "┃")
		}
		rear := y - skipped
		if ring := p.Board().Cups(); ring > 0 && ring <= inView { // a longer ring slants as the line does
			rear = int(ui.Modulo(t.place+step, int64(ring)))
		}
		end := drawDiagramRow(cups.Sub(0, y, cups.W, 1), p, extras, rear, pitch)
		if note := "‹ the cycle begins"; !hidden && t.orbit != nil && step == t.orbit.Transient && end+2+ui.Width(note) <= cups.W {
			cups.Text(end+2, y, ui.Good, note)
		}
	}
}

// drawDiagramRow draws p with its rear in that column, and returns where it ends.
func drawDiagramRow(c ui.Canvas, p automaton.Pattern, extras automaton.Group, rear, pitch int) int {
	columns, wraps := rear+p.Len(), p.Board().IsRing() && p.Len() <= c.W/pitch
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
		if c.Text(x, 0, style, text); wraps && i == 0 {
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
