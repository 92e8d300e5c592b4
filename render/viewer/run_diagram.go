package viewer

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// marked returns a space-time picture of r, with the marks that its verdict allows.
func (r *run) marked(l diagram.Layout, rows []diagram.Row, hidden bool) *diagram.Picture {
	p := &diagram.Picture{Layout: l, Rows: rows, Present: r.moment().Step, Quiz: hidden}
	if r.orbit != nil && !hidden {
		p.Event, p.EventStep = r.event, r.orbit.Transient
		p.Cycles = r.orbit.Fate == automaton.FateCycle
	}
	return p
}

// staircase returns the marks of r if they hold for all its steps, and else none.
func (r *run) staircase(hidden bool) staircase.Marks {
	return r.marks.Unless(hidden || !r.marks.HasStaircase())
}

// drawDiagram draws the last steps of a run as numbers. Each cup keeps its column, so a
// march shows as a slant.
func (r *run) drawDiagram(c ui.Canvas, hidden bool) {
	recent := r.recent[max(len(r.recent)-max(c.H, 1), 0):]
	l := diagram.Layout{
		Ring: r.now().Board().Cups(), Gutter: max(ui.Digits(r.moment().Step), 2) + 2, Scale: spacetime.Scale{CupsPerCell: 1, Marks: r.staircase(hidden)},
		FirstStep: recent[0].Step, Stride: 1, Lines: len(recent), RowsPerLine: 1,
	}
	room, fullest := c.W-l.Gutter, 0
	for _, m := range recent {
		fullest = max(fullest, m.Pattern.FullestIn(0, room/2))
	}
	l.ColumnsPerCell = l.PitchFor(fullest)
	l.Cells = room / l.ColumnsPerCell
	cellsForCups := l.Cells
	if p := r.marked(l, nil, hidden); p.Event != "" && p.EventStep >= max(l.FirstStep, 1) && p.EventStep <= p.Present && l.Ring == 0 {
		cellsForCups = max(l.Cells-(len(p.Event)+4)/l.ColumnsPerCell-1, l.Cells/2) // the event is written after its row
	}
	l.Offset = diagramOffset(recent[0], r.moment(), cellsForCups)
	var rows []diagram.Row
	for _, m := range recent {
		rows = append(rows, diagram.RowOf(m, spacetime.Scale{CupsPerCell: 1, Marks: r.marksOf(m, hidden)}, max(l.Ring, l.Offset+l.Cells)))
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
	if board.Motion() == automaton.RelaySowing { // the rear jumps about, so the view turns like a page
		page := max(inView-1, 1)
		return min(int(last.Rear)/page*page, length-page)
	}
	passedOver := max(first.CupAt(last.Rear)-max(inView-length, inView/3), 0)
	if board.IsRing() {
		return int(first.Place(passedOver))
	}
	return passedOver
}
