package viewer

import (
	"math"
	"math/bits"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// choosePixels is chooseCells for a page, where a cell is measured in dots. Each zoom
// past the numbers halves the cells, down to the finest, and then doubles the steps of a row.
func (s *scaling) choosePixels(room ui.Canvas) {
	r, board := s.run, s.run.Now().Board()
	area, finest, largest := room.Area(), float64(room.FinestDots()), 2*room.Cell().X
	cups, pitch := s.cups, max(s.PitchFor(2*r.Room.Usual), 3)
	if s.Ring > 0 {
		pitch = s.PitchFor(2*r.Room.Usual) + 1 // for the mark at the rear
	}
	width, slant := area.W, 0
	if board.Motion() == automaton.PlainSowing && !board.IsRing() {
		// By the middle row, which is the present, a march has gone as far as half the height.
		width, slant = max(area.W-area.H/2, area.W/3), room.H/2
	}
	fitted := min(width/float64(cups), largest) // the dots of a cup, with all in view
	if steps := figureSteps(r); steps > 0 {
		fitted = min(fitted, area.H/float64(steps+1))
	}
	nearest := stage.Pebbles + 1 + stage.Zoom(math.Ceil(math.Log2(largest/fitted)))
	smallest := nearest + stage.Zoom(max(math.Log2(fitted/finest), 0))
	s.furthest = smallest + stage.Zoom(bits.Len64(uint64(longestStride(r)))-1)
	if numbersFit := (cups+slant)*pitch <= room.W; numbersFit && !board.StepIsAPass() {
		s.chooseZoom(stage.Pebbles)
	} else {
		s.chooseZoom(nearest)
	}
	zoom := s.zoom
	s.CupsPerCell, s.ColumnsPerCell, s.RowsPerLine, s.Stride = 1, pitch, 1, 1
	if zoom == stage.Pebbles {
		s.Look, s.Cells = diagram.ShadedNumbers, room.W/pitch
		return
	}
	dots := math.Ldexp(fitted, int(nearest-min(zoom, smallest)))
	if dots < finest {
		s.CupsPerCell, dots = int(math.Ceil(finest/dots)), finest
	}
	const leastToRound = 4 // a figure would lose too much of its size
	if figureSteps(r) == 0 || dots >= leastToRound {
		dots = math.Floor(dots)
	}
	s.Dots = ui.Point{X: dots, Y: dots}
	switch {
	case s.Ring == cups && zoom >= nearest: // a ring that fits is spread over the screen
		s.Dots.X = max(math.Floor(min(area.W/float64(cups), 4*largest)), dots)
	case s.steps > 0 && zoom > nearest && fitted >= finest: // a long run is pressed in time alone
		s.CupsPerCell, s.Dots.X = 1, math.Floor(max(fitted, min(area.W/float64(cups), largest)))
	case board.MaySpread() && zoom <= nearest: // the fastest group crosses from corner to corner
		rows := area.W / dots / float64(r.Groups.Fastest())
		s.Dots.Y = max(math.Floor(min(area.H/rows, room.Cell().Y)), dots)
	}
	const rounding = 0.001
	s.Cells, s.Lines = max(int(area.W/s.Dots.X+rounding), 1), max(int(area.H/s.Dots.Y+rounding), 1)
	s.Stride = 1 << max(zoom-smallest, 0)
	if figureSteps(r) > 0 { // a figure keeps its shape, and stands in the middle
		s.Stride *= int64(s.CupsPerCell)
		s.Cells = min(s.Cells, cups/s.CupsPerCell+1)
	}
}
