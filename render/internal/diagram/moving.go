package diagram

import (
	"context"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/words"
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

// Work returns about how many cups [MovingLayout.Sheet] would have to visit.
func (l MovingLayout) Work(from Source) int64 {
	return (l.FirstStep - from.Before(l.FirstStep).Step + 2*l.Steps) * from.StepCost
}

// Sheet makes the picture. Its rows are empty from the first step that is out of reach, or at which ctx has ended.
func (l MovingLayout) Sheet(ctx context.Context, from Source) MovingSheet {
	frame, found := l.frame(ctx, from)
	if !found {
		return MovingSheet{}
	}
	perCell := (frame.Cups + l.Columns - 1) / l.Columns
	columns := (frame.Cups + perCell - 1) / perCell
	rows := min(l.Steps, int64(l.Rows))
	sheet := Sheet{FirstStep: l.FirstStep, Steps: l.Steps, Columns: columns, Levels: make([]byte, int(rows)*columns)}
	var shades [MovingFull + 1]byte
	for pebbles := range shades {
		shades[pebbles] = byte(spacetime.Shade(pebbles, MovingFull, ui.Shades))
	}
	reader := from.readerAt(from.Before(l.FirstStep))
	for row := range rows {
		m, err := reader.Read(ctx, l.FirstStep+row*l.Steps/rows, automaton.MaxCups)
		if err != nil {
			break
		}
		for column, cell := range (spacetime.Scale{CupsPerCell: perCell}).Cells(m.Pattern, frame.Lead(m), columns) {
			sheet.Levels[int(row)*columns+column] = shades[min(cell.Pebbles, MovingFull)]
		}
	}
	return MovingSheet{sheet, frame}
}

// frame looks at a few of the steps, and leaves a margin for those between.
func (l MovingLayout) frame(ctx context.Context, from Source) (f spacetime.Frame, found bool) {
	const looks, margin = 12, 4
	var moments []automaton.Moment
	reader := from.readerAt(from.Before(l.FirstStep))
	for look := range int64(looks + 1) {
		m, err := reader.Read(ctx, l.FirstStep+look*l.Steps/looks, automaton.MaxCups)
		if err != nil {
			break
		}
		moments = append(moments, m)
	}
	if moments == nil {
		return f, false
	}
	f = spacetime.FrameRound(moments)
	cups := max((f.Cups+2*margin)>>l.Magnified, l.LeastCups)
	f.Left += int64((f.Cups-cups)/2 + l.Panned*cups/8)
	f.Cups = cups
	return f, true
}

// Title names the frame.
func (s MovingSheet) Title() string {
	title := "space-time"
	if s.Frame.Speed > 0 {
		title += ", moving " + words.Count(s.Frame.Speed, "cup") + " a pass"
	}
	return title
}
