package pane

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// Marked returns a space-time picture of r, with the marks that its verdict allows.
func (r Run) Marked(l diagram.Layout, rows []diagram.Row) *diagram.Picture {
	p := &diagram.Picture{Layout: l, Rows: rows, Present: r.Moment().Step, Quiz: r.Time.IsHidden}
	if r.Orbit != nil && !r.Time.IsHidden {
		p.Event, p.EventStep = r.Event, r.Orbit.Transient
		p.Cycles = r.Orbit.Fate == automaton.FateCycle
	}
	return p
}

// MarkedSheet returns a sheet of r with the present step, and what its verdict allows.
func (r Run) MarkedSheet(s diagram.Sheet) diagram.Sheet {
	s.Present = r.Time.Step
	if r.Orbit != nil && !r.Time.IsHidden {
		s.Event, s.EventStep = r.Event, r.Orbit.Transient
	}
	return s
}

// Staircase returns the marks of r if they hold for all its steps, and else none.
func (r Run) Staircase() staircase.Marks {
	return r.Marks.Unless(r.Time.IsHidden || !r.Marks.HasStaircase())
}

// DrawDiagram draws the last steps of a run as numbers. Each cup keeps its column, so a
// march shows as a slant.
func (r Run) DrawDiagram(c ui.Canvas) {
	recent := r.Recent(max(c.H, 1))
	l := diagram.Layout{
		Ring: r.Now().Board().Cups(), Gutter: max(ui.Digits(r.Moment().Step), 2) + 2, Scale: spacetime.Scale{CupsPerCell: 1, Marks: r.Staircase()},
		FirstStep: recent[0].Step, Stride: 1, Lines: len(recent), RowsPerLine: 1,
	}
	room, fullest := c.W-l.Gutter, 0
	for _, m := range recent {
		fullest = max(fullest, m.Pattern.FullestIn(0, room/2))
	}
	l.ColumnsPerCell = l.PitchFor(fullest)
	l.Cells = room / l.ColumnsPerCell
	cellsForCups := l.Cells
	if p := r.Marked(l, nil); p.Event != "" && p.EventStep >= max(l.FirstStep, 1) && p.EventStep <= p.Present && l.Ring == 0 {
		cellsForCups = max(l.Cells-(len(p.Event)+4)/l.ColumnsPerCell-1, l.Cells/2) // the event is written after its row
	}
	l.Offset = diagramOffset(recent[0], r.Moment(), cellsForCups)
	var rows []diagram.Row
	for _, m := range recent {
		rows = append(rows, l.RowInView(m, r.marksOf(m)))
	}
	r.Marked(l, rows).Draw(c)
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
