package viewer

import (
	"math/bits"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A scaling is the layout of one run while it is being chosen.
type scaling struct {
	diagram.Layout
	run  *timeline.Run
	look timeline.Look
	cups int // that the zoom counts from
	// A picture of shades goes further out than its cups need, until it holds that many steps.
	steps      int64
	furtherOut stage.Zoom

	zoom, furthest stage.Zoom
}

// LayOut settles the scale and the part in view, and sets about the rows.
func (m *spacetimeView) LayOut(c ui.Canvas) {
	t, isBusy := m.timeline, false
	for i, r := range t.Runs {
		column := m.roomOf(c, i)
		s, room := m.scale(column, r)
		m.chooseSteps(&s)
		m.chooseCups(&s, c.HasShapes() || c.IsNarrow())
		m.askForRows(i, s.Layout)
		isBusy = isBusy || m.pictures[i].isBusy()
		if i == t.Active {
			m.layout, m.furthest = s.Layout, s.furthest
			m.perDrag = max(s.Steps()/int64(max(column.InPanel().H, 1)), s.StepsPerLine())
			m.lens = lens{look: &t.Picture, zoom: s.zoom, cups: s.cups, first: int64(s.Offset)}
			m.lens.view = stage.View{Cups: s.Cells * s.CupsPerCell, Columns: room}
		}
	}
	if m.commands.wantsDownload && !isBusy {
		m.download()
	}
}

// scale chooses the cells and the stride of a run in its panel, and returns the columns that the cells have.
func (m *spacetimeView) scale(panel ui.Canvas, r *timeline.Run) (s scaling, room int) {
	t, board := m.timeline, r.Now().Board()
	s = scaling{run: r, look: t.Picture}
	s.Layout = diagram.Layout{Look: diagram.Shades, Ring: board.Cups(), Full: r.Room.Usual, RowsPerLine: 1}
	s.Marks = pane.Run{Run: r, Time: t.Time}.Staircase()
	body, _ := splitLegend(panel.InPanel(), s.Layout)
	s.Lines = max(body.H, 1)
	if board.Motion() == automaton.BoxBallPasses {
		s.Full, s.CountsBlocks = r.Groups.Largest(), true
	}
	if s.Marks.HasStaircase() && r.Orbit != nil {
		s.steps = r.Orbit.Transient
	}
	if panel.HasHalfCells() {
		s.RowsPerLine = 2
	}
	const leastDigits = 3
	digits := max(ui.Digits(t.Step+2*s.steps), leastDigits) // of the steps' numbers
	s.Gutter = digits + 3
	room = max(panel.W-s.Gutter-3, 1)
	if panel.HasShapes() {
		s.Gutter--
		room = max(body.W-s.Gutter, 1)
	}
	s.cups = m.cupsToFit(r, room)
	for unscaled := s; ; unscaled.furtherOut++ {
		s = unscaled
		if panel.HasShapes() {
			s.choosePixels(panel.Sub(0, 0, room, s.Lines))
		} else {
			s.chooseCells(room)
		}
		if s.holdsTheRun() {
			break
		}
	}
	if t.Play != timeline.Paused { // so that the picture scrolls, and does not flicker
		s.Stride = max(s.Stride, min(t.Clock.Pace().StepsPerBeat()/4, longestStride(r)))
	}
	if more := ui.Digits(t.Step+s.Steps()) - digits; more > 0 { // the scale stays, for it has chosen those steps
		s.Gutter, s.Cells, room = s.Gutter+more, max(s.Cells*(room-more)/room, 1), room-more
	}
	return s, room
}

// holdsTheRun reports whether there is no cause to go further out.
func (s *scaling) holdsTheRun() bool {
	isSettled := s.look.Fit == timeline.ByHand || s.zoom == stage.Pebbles || s.zoom == s.furthest
	return isSettled || s.Steps() > s.steps
}

// chooseZoom takes the user's, or else that one.
func (s *scaling) chooseZoom(suited stage.Zoom) {
	s.zoom = min(suited+s.furtherOut, s.furthest)
	if s.look.Fit == timeline.ByHand {
		s.zoom = min(max(stage.Zoom(s.look.Zoom), stage.Pebbles), s.furthest)
	}
}

// cupPerColumn is the zoom from which on two rows share a line.
const cupPerColumn stage.Zoom = 2

// longestStride lets a screen hold many steps, and still be made within a few frames. A pass
// visits every cup, so a long row of them gets fewer.
func longestStride(r *timeline.Run) int64 {
	const longest = 1 << 15
	if !r.Now().Board().StepIsAPass() {
		return longest
	}
	return min(max(timeline.InstantWork/8/r.StepCost, 1), longest)
}

// cupsToFit returns the cups that the picture is to have room for.
func (m *spacetimeView) cupsToFit(r *timeline.Run, room int) int {
	p := r.Origin.Pattern
	switch ring := p.Board().Cups(); {
	case ring > 0 && ring <= room:
		return ring
	case m.timeline.Picture.Cups > 0:
		return m.timeline.Picture.Cups
	case !p.Board().MaySpread() || m.timeline.Picture.Fit == timeline.FitWhole:
		return m.lens.cupsToFit(r)
	}
	// The ground that the collisions take, but not so much that tracks would run together.
	steps := timeline.MostRecent
	if r.HasFate() {
		steps = int(min(2*r.Orbit.Transient+1, timeline.MostRecent))
	}
	return min(p.Len()+steps*r.Groups.Fastest(), 2*room)
}

// figureSteps returns the period, if one period of passes draws a figure about as tall as it is wide. Otherwise it is 0.
func figureSteps(r *timeline.Run) int64 {
	cups := int64(r.Room.SettledCups)
	if !r.Now().Board().StepIsAPass() || r.Orbit == nil || 2*r.Orbit.Period < cups || r.Orbit.Period > 2*cups {
		return 0
	}
	return r.Orbit.Period
}

// chooseCells chooses the size of the cells and the stride, in a terminal.
func (s *scaling) chooseCells(room int) {
	r := s.run
	pitch := s.PitchFor(2 * r.Room.Usual)
	nearest := stage.ZoomFor(s.cups, room) // at which all is in view
	for stepsInView(nearest, s.Layout) < figureSteps(r) {
		nearest++
	}
	fitted := max(nearest, cupPerColumn)
	s.furthest = fitted + stage.Zoom(bits.Len64(uint64(longestStride(r)))-1)
	if numbersFit := s.cups*pitch <= room && nearest < cupPerColumn; numbersFit && timeline.SuitedView(r.Origin.Pattern) == timeline.Cups {
		nearest = stage.Pebbles
	}
	s.chooseZoom(nearest)
	s.CupsPerCell, s.ColumnsPerCell = min(s.zoom, fitted).Scale()
	switch {
	case s.zoom == stage.Pebbles:
		s.Look = diagram.ShadedNumbers
		s.ColumnsPerCell = pitch
	case s.Ring == s.cups || s.steps > 0 && s.zoom > fitted: // a ring that fits, or a long run, is spread over the screen
		s.ColumnsPerCell = min(max(room*s.CupsPerCell/s.cups, s.ColumnsPerCell), 8)
	}
	if s.zoom < cupPerColumn {
		s.RowsPerLine = 1
	}
	s.Stride = 1 << max(s.zoom-fitted, 0)
	if figureSteps(r) > 0 { // a figure keeps its shape
		s.Stride *= int64(s.CupsPerCell)
	}
	s.Cells = room / s.ColumnsPerCell
}

// stepsInView returns how many a picture has at a zoom, if its cells have as many steps as cups.
func stepsInView(zoom stage.Zoom, l diagram.Layout) int64 {
	if zoom < cupPerColumn {
		return int64(l.Lines)
	}
	cupsPerCell, _ := zoom.Scale()
	return int64(l.Lines * l.RowsPerLine * cupsPerCell)
}

// chooseSteps puts the present step in the middle line. Passes draw their picture down to the
// last line instead, and a figure that fits stays in its place.
func (m *spacetimeView) chooseSteps(s *scaling) {
	step, perLine := m.timeline.Step, s.StepsPerLine()
	s.Grows = s.run.Now().Board().StepIsAPass()
	linesBefore := s.Lines / 2
	if s.Grows {
		linesBefore = s.Lines - 1
	}
	s.FirstStep = max(step/perLine-int64(linesBefore), 0) * perLine
	period := figureSteps(s.run)
	if fillsThePicture := period > s.Steps()/4 && period <= s.Steps(); fillsThePicture && s.Look == diagram.Shades && !m.timeline.IsHidden {
		s.FirstStep = step / period * period
		s.Lines = min(int(period/perLine)+1, s.Lines)
	}
}

// chooseCups settles which cups are in view, and whether they count from the rear. In a picture
// that may be taller than wide they must, if a march would be out of sight by the present row.
func (m *spacetimeView) chooseCups(s *scaling, mayBeTall bool) {
	board, inView := s.run.Now().Board(), s.Cells*s.CupsPerCell
	s.Offset = int(min(max(s.look.First, 0), 2*timeline.MaxPebbles))
	s.HoldsRear = board.Motion() == automaton.SweepPasses && s.Look == diagram.Shades
	if m.timeline.Follows { // the user has asked for the other way
		s.HoldsRear = !s.HoldsRear
	}
	leavesView := mayBeTall && s.Ring == 0 && s.Lines/2+s.run.Room.SettledCups > inView
	if slantsAway := s.Stride > 1 || s.Ring > inView || leavesView; slantsAway && board.RearMovesOneCup() {
		s.HoldsRear = true
	}
}
