package viewer

import (
	"math"
	"math/bits"

	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// choosePixels is chooseScale for a page, where a cell is measured in dots. Each zoom
// past the numbers halves the cells, down to the finest, and then doubles the steps of a row.
func (m *spacetimeView) choosePixels(l *diagram.Layout, r *run, room ui.Canvas) {
	area, finest, largest := room.Area(), float64(room.FinestDots()), 2*room.Cell().X
	cups, pitch := m.fittedCups[r], max(l.PitchFor(2*r.room.Usual), 3)
	if l.Ring > 0 {
		pitch = l.PitchFor(2*r.room.Usual) + 1 // for the mark at the rear
	}
	width, slant := area.W, 0
	if b := r.now().Board(); b.RearMovesOneCup() && !b.IsRing() && !b.StepIsAPass() {
		// By the middle row, which is the present, a march has gone as far as half the height.
		width, slant = max(area.W-area.H/2, area.W/3), room.H/2
	}
	fitted := min(width/float64(cups), largest) // the dots of a cup, with all in view
	if steps := r.figureSteps(); steps > 0 {
		fitted = min(fitted, area.H/float64(steps+1))
	}
	nearest := stage.Pebbles + 1 + stage.Zoom(math.Ceil(math.Log2(largest/fitted)))
	smallest := nearest + stage.Zoom(max(math.Log2(fitted/finest), 0))
	m.furthest = smallest + stage.Zoom(bits.Len64(uint64(r.longestStride()))-1)
	if m.lens.fit != byHand {
		m.lens.zoom = nearest
		if (cups+slant)*pitch <= room.W && !m.unasked && !r.now().Board().StepIsAPass() {
			m.lens.zoom = stage.Pebbles
		}
	}
	zoom := min(m.lens.zoom, m.furthest)
	l.CupsPerCell, l.ColumnsPerCell, l.RowsPerLine, l.Stride = 1, pitch, 1, 1
	if zoom == stage.Pebbles {
		l.Look, l.Cells = diagram.ShadedNumbers, room.W/pitch
		return
	}
	dots := math.Ldexp(fitted, int(nearest-min(zoom, smallest)))
	if dots < finest {
		l.CupsPerCell, dots = int(math.Ceil(finest/dots)), finest
	}
	const leastToRound = 4 // a figure would lose too much of its size
	if r.figureSteps() == 0 || dots >= leastToRound {
		dots = math.Floor(dots)
	}
	l.Dots = ui.Point{X: dots, Y: dots}
	switch {
	case l.Ring == cups && zoom >= nearest: // a ring that fits is spread over the screen
		l.Dots.X = max(math.Floor(min(area.W/float64(cups), 4*largest)), dots)
	case r.now().Board().MaySpread() && zoom <= nearest: // the fastest group crosses from corner to corner
		rows := area.W / dots / float64(r.groups.Fastest())
		l.Dots.Y = max(math.Floor(min(area.H/rows, room.Cell().Y)), dots)
	}
	const rounding = 0.001
	l.Cells, l.Lines = max(int(area.W/l.Dots.X+rounding), 1), max(int(area.H/l.Dots.Y+rounding), 1)
	l.Stride = 1 << max(zoom-smallest, 0)
	if r.figureSteps() > 0 { // a figure keeps its shape, and stands in the middle
		l.Stride *= int64(l.CupsPerCell)
		l.Cells = min(l.Cells, cups/l.CupsPerCell+1)
	}
}
