package viewer

import (
	"math/bits"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// layOut settles the scale and the part in view, and sets about the rows.
func (m *spacetimeView) layOut(c ui.Canvas) {
	for i, r := range m.runs {
		column := m.roomOf(c, i)
		l := diagram.Layout{Look: diagram.Shades, Ring: r.now().Board().Cups(), Full: r.room.Usual, Lines: max(column.InPanel().H, 1), RowsPerLine: 1}
		l.Marks = r.staircase(m.hidden)
		if r.now().Board().Motion() == automaton.BoxBallPasses {
			l.Full, l.CountsBlocks = r.groups.Largest(), true
		}
		m.stepDigits = max(ui.Digits(m.step+m.page), m.stepDigits, 3)
		l.Gutter = m.stepDigits + 3
		room := max(column.W-l.Gutter-3, 1)
		if c.HasShapes() {
			l.Gutter--
			room = max(column.InPanel().W-l.Gutter, 1)
		}
		if c.HasHalfCells() {
			l.RowsPerLine = 2
		}
		if m.lens.fit != byHand || m.fittedCups[r] == 0 {
			m.fittedCups[r] = m.cupsToFit(r, room)
		}
		textRows := int64(l.Lines)
		if c.HasShapes() {
			m.choosePixels(&l, r, column.Sub(0, 0, room, l.Lines))
		} else {
			m.chooseScale(&l, r, room)
		}
		if m.playing { // so that the picture scrolls, and does not flicker
			l.Stride = max(l.Stride, min(m.pace.wholeStepsPerBeat()/4, r.longestStride()))
		}
		m.chooseSteps(&l, r)
		m.perDrag = max(m.page/textRows, m.perRow)
		m.chooseCups(&l, r, room, c.HasShapes() || c.IsNarrow())
		r.askForRows(l, m.settings.MaxSteps, m.playing)
	}
	if m.wantsDownload && !slices.ContainsFunc(m.runs, func(r *run) bool { return r.spacetime.isBusy() }) {
		m.download()
	}
}

// cupPerColumn is the zoom from which on two rows share a line.
const cupPerColumn stage.Zoom = 2

// longestStride lets a screen hold many steps, and still be made within a few frames. A pass
// visits every cup, so a long row of them gets fewer.
func (r *run) longestStride() int64 {
	const longest = 1 << 15
	if !r.now().Board().StepIsAPass() {
		return longest
	}
	return min(max(instantWork/8/r.stepCost, 1), longest)
}

// cupsToFit returns the cups that the picture is to have room for.
func (m *spacetimeView) cupsToFit(r *run, room int) int {
	p := r.origin.Pattern
	switch ring := p.Board().Cups(); {
	case ring > 0 && ring <= room:
		return ring
	case !p.Board().MaySpread() || m.lens.fit == fitWhole:
		return m.lens.cupsToFit(r)
	}
	// The ground that the collisions take, but not so much that tracks would run together.
	steps := mostRecent
	if r.orbit != nil && r.orbit.Fate != automaton.FateUnknown {
		steps = int(min(2*r.orbit.Transient+1, mostRecent))
	}
	return min(p.Len()+steps*r.groups.Fastest(), 2*room)
}

// figureSteps returns the period, if one period of passes draws a figure about as tall as it is wide. Otherwise it is 0.
func (r *run) figureSteps() int64 {
	cups := int64(r.room.SettledCups)
	if !r.now().Board().StepIsAPass() || r.orbit == nil || 2*r.orbit.Period < cups || r.orbit.Period > 2*cups {
		return 0
	}
	return r.orbit.Period
}

// chooseScale gives l the size of its cells and its stride.
func (m *spacetimeView) chooseScale(l *diagram.Layout, r *run, room int) {
	cups, pitch := m.fittedCups[r], l.PitchFor(2*r.room.Usual)
	nearest := stage.ZoomFor(cups, room) // at which all is in view
	for stepsInView(nearest, *l) < r.figureSteps() {
		nearest++
	}
	fitted := max(nearest, cupPerColumn)
	m.furthest = fitted + stage.Zoom(bits.Len64(uint64(r.longestStride()))-1)
	if m.lens.fit != byHand {
		m.lens.zoom = nearest
		if cups*pitch <= room && nearest < cupPerColumn && !m.unasked {
			m.lens.zoom = stage.Pebbles
		}
	}
	zoom := min(m.lens.zoom, m.furthest)
	l.CupsPerCell, l.ColumnsPerCell = min(zoom, fitted).Scale()
	switch {
	case zoom == stage.Pebbles:
		l.Look = diagram.ShadedNumbers
		l.ColumnsPerCell = pitch
	case l.Ring == cups: // a ring that fits is spread over the screen
		l.ColumnsPerCell = min(max(room/cups, l.ColumnsPerCell), 8)
	}
	if zoom < cupPerColumn {
		l.RowsPerLine = 1
	}
	l.Stride = 1 << max(zoom-fitted, 0)
	if r.figureSteps() > 0 { // a figure keeps its shape
		l.Stride *= int64(l.CupsPerCell)
	}
	l.Cells = room / l.ColumnsPerCell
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
func (m *spacetimeView) chooseSteps(l *diagram.Layout, r *run) {
	m.perRow = l.StepsPerLine()
	m.page = m.perRow * int64(l.Lines)
	l.Grows = r.now().Board().StepIsAPass()
	linesBefore := l.Lines / 2
	if l.Grows {
		linesBefore = l.Lines - 1
	}
	l.FirstStep = max(m.step/m.perRow-int64(linesBefore), 0) * m.perRow
	if period := r.figureSteps(); l.Look == diagram.Shades && period > m.page/4 && period <= m.page && !m.hidden {
		l.FirstStep = m.step / period * period
		l.Lines = min(int(period/m.perRow)+1, l.Lines)
	}
}

// chooseCups settles which cups are in view, and whether they count from the rear. In a picture
// that may be taller than wide they do, if a march would be out of sight by the present row.
func (m *spacetimeView) chooseCups(l *diagram.Layout, r *run, room int, mayBeTall bool) {
	board := r.now().Board()
	inView := l.Cells * l.CupsPerCell
	leavesView := mayBeTall && l.Ring == 0 && l.Lines/2+r.room.SettledCups > inView
	slantsAway := board.RearMovesOneCup() && (l.Stride > 1 || l.Ring > inView || leavesView)
	heldAtFirst := board.RearMovesOneCup() && board.StepIsAPass() && l.Look == diagram.Shades
	l.HoldsRear = m.follow != heldAtFirst || slantsAway
	if !m.lens.panned {
		m.lens.first = 0
	}
	m.lens.first = min(max(m.lens.first, 0), 2*MaxPebbles)
	l.Offset = int(m.lens.first)
	m.lens.view = stage.View{Cups: inView, Columns: room}
}
