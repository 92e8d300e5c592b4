package diagram

import (
	"context"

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
	Frame spacetime.Frame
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
	frame, found := l.frame(ctx, from)
	if !found {
		return MovingSheet{}
	}
	rows, perCell := min(l.Steps, int64(l.Rows)), frame.CupsPerCell(l.Columns)
	columns := int((frame.Cups + perCell - 1) / perCell)
	sheet := Sheet{FirstStep: l.FirstStep, Steps: l.Steps, Columns: columns, Levels: make([]byte, int(rows)*columns)}
	run := from.Before(l.FirstStep).Passer(from.MaxSteps)
	for row := range rows {
		step := l.FirstStep + row*l.Steps/rows
		if run.GoTo(ctx, step) != nil {
			break
		}
		for column, cell := range frame.Row(run, step, l.Columns) {
			sheet.Levels[int(row)*columns+column] = byte(spacetime.Shade(int(cell.Pebbles), MovingFull, ui.Shades))
		}
	}
	return MovingSheet{sheet, frame}
}

// frame looks at a few of the steps, and leaves a margin for those between.
func (l MovingLayout) frame(ctx context.Context, from Source) (f spacetime.Frame, found bool) {
	const looks, margin = 12, 4
	var extents []spacetime.Extent
	run := from.Before(l.FirstStep).Passer(from.MaxSteps)
	for look := range int64(looks + 1) {
		step := min(l.FirstStep+look*l.Steps/looks, automaton.MaxStep)
		if run.GoTo(ctx, step) != nil {
			break
		}
		extents = append(extents, spacetime.ExtentOf(run, step))
	}
	if extents == nil {
		return f, false
	}
	f = spacetime.FrameRound(extents, spacetime.MeanSpeed(extents[0], extents[len(extents)-1]))
	cups := max((f.Cups+2*margin)>>l.Magnified, int64(l.LeastCups))
	f.Left += (f.Cups-cups)/2 + int64(float64(l.Panned)*float64(cups)/8)
	f.Cups = cups
	return f, true
}

// Title names the frame.
func (s MovingSheet) Title() string {
	title := "space-time"
	if s.Frame.Moves() {
		title += ", moving " + s.Frame.Speed.InWords()
	}
	return title
}
