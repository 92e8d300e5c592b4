package spacetime

import (
	"math"

	"example.org/owari/automaton"
)

// A Frame is a window on the line that moves with a pattern of passes, so that its groups leave steep tracks.
type Frame struct {
	FirstStep int64
	Left      int64           // the place of its first cup at FirstStep
	Speed     automaton.Speed // of 0 cups if it stands still
	Cups      int64
}

// Moves reports whether f leaves the ground behind.
func (f Frame) Moves() bool { return f.Speed.Cups > 0 }

// LeftAt returns the place of the first cup at a step.
func (f Frame) LeftAt(step int64) int64 {
	if !f.Moves() {
		return f.Left
	}
	steps := step - f.FirstStep
	return f.Left + steps/f.Speed.Passes*f.Speed.Cups + steps%f.Speed.Passes*f.Speed.Cups/f.Speed.Passes
}

// An Extent is where the pebbles of a run lie at one step.
type Extent struct {
	Step, Rear, Front int64
	FirstScooped      int64   // the rearmost cup that does not lie still, or else the front
	Middle            float64 // the mean place of the pebbles
}

// ExtentOf returns that of a run which has come to a step.
func ExtentOf(run *automaton.Passer, step int64) Extent {
	e, _ := ExtentWithin(run, step, math.MinInt64, math.MaxInt64)
	return e
}

// ExtentWithin returns that of the pebbles from one place to another, if there are any.
func ExtentWithin(run *automaton.Passer, step, from, to int64) (e Extent, hasPebbles bool) {
	e, pebbles := Extent{Step: step, Rear: math.MaxInt64, FirstScooped: math.MaxInt64}, 0
	for place, held := range run.FullCups() {
		if place < from || place > to {
			continue
		}
		e.Rear, e.Front = min(e.Rear, place), place
		if run.Hand.Scoops.Has(held) {
			e.FirstScooped = min(e.FirstScooped, place)
		}
		e.Middle += float64(place) * float64(held)
		pebbles += held
	}
	e.FirstScooped, e.Middle = min(e.FirstScooped, e.Front), e.Middle/float64(pebbles)
	return e, pebbles > 0
}

// MeanSpeed returns that of the middle of the pebbles, in whole cups a step, so that a group of just that speed is not blurred.
func MeanSpeed(first, last Extent) automaton.Speed {
	const nearlyAsFast = 0.25 // otherwise it takes the lower speed, for slow groups are the commonest
	steps := float64(max(last.Step-first.Step, 1))
	return automaton.Speed{Cups: int64((last.Middle-first.Middle)/steps + nearlyAsFast), Passes: 1}
}

// FrameRound returns the narrowest frame of a speed that holds some extents of a run, the earliest first.
func FrameRound(extents []Extent, speed automaton.Speed) Frame {
	f := Frame{FirstStep: extents[0].Step, Speed: speed}
	left, right := int64(math.MaxInt64), int64(math.MinInt64)
	for _, e := range extents {
		moved := f.LeftAt(e.Step)
		left, right = min(left, e.Rear-moved), max(right, e.Front-moved)
	}
	f.Left, f.Cups = left, right-left+1
	return f
}

// CupsPerCell returns the fewest with which f takes no more than that many columns.
func (f Frame) CupsPerCell(mostColumns int) int64 {
	return (f.Cups + int64(mostColumns) - 1) / int64(mostColumns)
}

// Row returns the cells of a run which has come to a step. Its time goes by the pebbles, and not by
// the cups. Where cells stand for many cups, each full cup fills a few, so that a thin track is easy to see.
func (f Frame) Row(run *automaton.Passer, step int64, mostColumns int) []Cell {
	const columnsPerBrush = 400
	perCell, left := f.CupsPerCell(mostColumns), f.LeftAt(step)
	cells := make([]Cell, (f.Cups+perCell-1)/perCell)
	brush := min(1+len(cells)/columnsPerBrush, int(perCell+1)/2)
	for place, held := range run.FullCups() {
		if place < left || place-left >= f.Cups {
			continue
		}
		first := max(min(int((place-left)/perCell), len(cells)-brush), 0)
		for i := first; i < first+brush; i++ {
			cells[i].Pebbles = max(cells[i].Pebbles, int32(held))
		}
	}
	return cells
}
