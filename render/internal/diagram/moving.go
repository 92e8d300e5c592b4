package diagram

import (
	"context"
	"math"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/render/internal/ui"
)

// A MovingLayout says which steps a picture in a moving frame shows, and what room it has.
type MovingLayout struct {
	FirstStep, Steps int64
	Columns, Rows    int // the most that there is room for
	LeastCups        int // across, so that a small group is not blown up
	Magnified        int // the times that the width of the frame is halved
	Panned           int // the eighths of that width by which the view lies ahead of the frame's middle
}

// A MovingSheet is a sheet, with the frame that it was made in.
type MovingSheet struct {
	Sheet
	Frame     spacetime.Frame
	IsCloseUp bool // it has one collision, and leaves out the groups far from that
}

// MovingFull is the pebbles of the last shade. Fuller cups are rare under passes.
const MovingFull = 5

// Work returns about how many cups [MovingLayout.Sheet] would have to visit, if no passes could be jumped over.
func (l MovingLayout) Work(from Source) int64 {
	const farEnough = 1 << 30 // more steps could overflow
	return min(l.FirstStep-from.Before(l.FirstStep).Step+2*l.Steps, farEnough) * from.StepCost
}

// Sheet makes the picture. Its rows are empty from the first step that is out of reach, or at which ctx has ended.
func (l MovingLayout) Sheet(ctx context.Context, from Source) MovingSheet {
	frame, isCloseUp := l.frame(ctx, from)
	if frame.Cups == 0 {
		return MovingSheet{}
	}
	rows, perCell := min(l.Steps, int64(l.Rows)), frame.CupsPerCell(l.Columns)
	columns := int((frame.Cups + perCell - 1) / perCell)
	sheet := Sheet{FirstStep: l.FirstStep, Steps: l.Steps, Columns: columns, Levels: make([]byte, int(rows)*columns)}
	run := from.Before(l.FirstStep).Passer(from.MaxSteps)
	for row := range rows {
		step := l.FirstStep + row*l.Steps/rows
		if step > automaton.MaxStep || run.GoTo(ctx, step) != nil {
			break
		}
		for column, cell := range frame.Row(run, step, l.Columns) {
			sheet.Levels[int(row)*columns+column] = byte(spacetime.Shade(int(cell.Pebbles), MovingFull, ui.Shades))
		}
	}
	return MovingSheet{sheet, frame, isCloseUp}
}

// frame holds the whole row, unless that is so long that no track would be seen to lean. It then holds
// the last collision of its steps, if they have one. It has no cups if the first step is out of reach.
func (l MovingLayout) frame(ctx context.Context, from Source) (f spacetime.Frame, isCloseUp bool) {
	const (
		longestRow = 200 // cups for each step in view, or for each pebble
		fastGroup  = 16  // cups a step
	)
	known := from.Before(l.FirstStep)
	scale := max(l.Steps, int64(known.Pattern.Pebbles()))
	run := known.Passer(from.MaxSteps)
	f = l.frameWithin(ctx, run, math.MinInt64, math.MaxInt64)
	if f.Cups/longestRow <= scale {
		return l.magnified(f, l.Magnified), false
	}
	step, place := run.LastCollision()
	if step <= l.FirstStep {
		return l.magnified(f, 0), false // any part of it would most likely be empty
	}
	f = l.frameWithin(ctx, known.Passer(from.MaxSteps), place-fastGroup*scale, place+fastGroup*scale)
	return l.magnified(f, 0), true
}

// frameWithin looks at a few of the steps, and there at the pebbles from one place to another.
func (l MovingLayout) frameWithin(ctx context.Context, run *automaton.Passer, from, to int64) spacetime.Frame {
	const looks = 12
	var extents []spacetime.Extent
	for look := range int64(looks + 1) {
		step := min(l.FirstStep+look*l.Steps/looks, automaton.MaxStep)
		if run.GoTo(ctx, step) != nil {
			break
		}
		if extent, hasPebbles := spacetime.ExtentWithin(run, step, from, to); hasPebbles {
			extents = append(extents, extent)
		}
	}
	if extents == nil {
		return spacetime.Frame{}
	}
	return spacetime.FrameRound(extents, spacetime.MeanSpeed(extents[0], extents[len(extents)-1]))
}

// magnified halves the width of f that many times, and pans it. It leaves a margin for the steps that were not looked at.
func (l MovingLayout) magnified(f spacetime.Frame, times int) spacetime.Frame {
	const margin = 4
	if f.Cups > 0 {
		cups := max((f.Cups+2*margin)>>times, int64(l.LeastCups))
		f.Left += (f.Cups-cups)/2 + int64(float64(l.Panned)*float64(cups)/8)
		f.Cups = cups
	}
	return f
}

// Title names the frame.
func (s MovingSheet) Title() string {
	title := "space-time"
	if s.IsCloseUp {
		title = "one collision"
	}
	if s.Frame.Moves() {
		title += ", moving " + s.Frame.Speed.InWords()
	}
	return title
}
