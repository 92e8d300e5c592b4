package render

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// marked returns a space-time picture of r, with the marks that its verdict allows.
func (r *run) marked(l diagram.Layout, rows []diagram.Row, hidden bool) *diagram.Picture {
	p := &diagram.Picture{Layout: l, Rows: rows, Present: r.moment().Step, Quiz: hidden}
	if r.orbit != nil && !hidden {
		p.Event, p.EventStep = r.verdict(0).Event, r.orbit.Transient
		p.Cycles = r.orbit.Fate == automaton.FateCycle
	}
	return p
}

// drawDiagram draws the last steps of a run as numbers. Each cup keeps its column, so a
// march shows as a slant.
func (r *run) drawDiagram(c ui.Canvas, hidden bool) {
	recent := r.recent[max(len(r.recent)-max(c.H, 1), 0):]
	l := diagram.Layout{
		Ring: r.now().Board().Cups(), Gutter: max(ui.Digits(r.moment().Step), 2) + 2, Scale: spacetime.Scale{CupsPerCell: 1},
		FirstStep: recent[0].Step, Stride: 1, Lines: len(recent), RowsPerLine: 1,
	}
	room, fullest := c.W-l.Gutter, 0
	for _, m := range recent {
		fullest = max(fullest, m.Pattern.FullestIn(0, room/2))
	}
	l.ColumnsPerCell = ui.Digits(fullest) + 1
	l.Cells = room / l.ColumnsPerCell
	l.Offset = diagramOffset(recent[0], r.moment(), l.Cells)
	var rows []diagram.Row
	for _, m := range recent {
		extras := staircase.OfGroup(verdict.MarkedExtras(m.Pattern, hidden))
		rows = append(rows, diagram.RowOf(m, spacetime.Scale{CupsPerCell: 1, Marks: extras}, max(l.Ring, l.Offset+l.Cells)))
	}
	r.marked(l, rows, hidden).Draw(c)
}

// diagramOffset returns the cups to pass over at the left. The first rows give up their first
// cups rather than push the last row out of sight.
func diagramOffset(first, last automaton.Moment, inView int) int {
	board, length := last.Pattern.Board(), last.Pattern.Len()
	if board.IsRing() && length <= inView {
		return 0
	}
	if board.IsRelay() { // the rear jumps about, so the view turns like a page
		page := max(inView-1, 1)
		return min(int(last.Rear)/page*page, length-page)
	}
	passedOver := max(first.CupAt(last.Rear)-max(inView-length, inView/3), 0)
	if board.IsRing() {
		return int(first.Place(passedOver))
	}
	return passedOver
}
