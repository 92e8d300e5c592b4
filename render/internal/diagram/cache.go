package diagram

import (
	"context"

	"example.org/owari/automaton"
)

// A Cache works out the rows of one run, and keeps those that were last asked for. So a picture
// that scrolls costs only its new rows. One goroutine at a time may use it.
type Cache struct {
	cupsPerCell, cups int // that the rows were made for
	rows              map[int64]Row
	sower             *automaton.Sower // at the last row that was made
	sowerStep         int64
}

// A Source is where a run can be taken up.
type Source struct {
	// Before returns the latest known moment that is not past a step.
	Before   func(step int64) automaton.Moment
	MaxSteps int64
	StepCost int64 // the same all through a run, and slow to find for a long row
}

// cupsNeeded returns how many cups of each pattern the picture can show.
func (l Layout) cupsNeeded() int {
	if l.Ring > 0 {
		return l.Ring
	}
	return l.Offset + (l.Cells+1)*l.CupsPerCell
}

func (l Layout) stepOf(row int) int64 { return l.FirstStep + int64(row)*l.Stride }

func (c *Cache) has(l Layout, step int64) bool {
	_, has := c.rows[step]
	return has && c.cupsPerCell == l.CupsPerCell && c.cups == l.cupsNeeded()
}

// goesOnTo reports whether the sower is the nearest way to a step.
func (c *Cache) goesOnTo(step int64, known automaton.Moment) bool {
	return c.sower != nil && c.sowerStep <= step && c.sowerStep >= known.Step
}

// Work returns about how many cups [Cache.Rows] would have to visit.
func (c *Cache) Work(l Layout, from Source) (cups int64) {
	var reached int64 = -1
	for row := range l.Lines * l.RowsPerLine {
		step := l.stepOf(row)
		if c.has(l, step) {
			continue
		}
		known := from.Before(step)
		if c.goesOnTo(step, known) {
			reached = max(reached, c.sowerStep)
		}
		const farEnough = 1 << 30 // more steps are no quicker, and could overflow
		cups += min(step-max(reached, known.Step), farEnough)*from.StepCost + int64(l.cupsNeeded())
		reached = step
	}
	return cups
}

// Rows returns the rows of a layout. From the first that is out of reach on, they are empty.
func (c *Cache) Rows(ctx context.Context, l Layout, from Source) []Row {
	rows := make([]Row, l.Lines*l.RowsPerLine)
	kept := make(map[int64]Row, len(rows))
	var err error
	for i := range rows {
		step := l.stepOf(i)
		switch {
		case c.has(l, step):
			rows[i] = c.rows[step]
		case err == nil && step <= automaton.MaxStep:
			rows[i], err = c.sowTo(ctx, l, step, from)
		}
		kept[step] = rows[i]
	}
	c.rows, c.cupsPerCell, c.cups = kept, l.CupsPerCell, l.cupsNeeded()
	return rows
}

func (c *Cache) sowTo(ctx context.Context, l Layout, step int64, from Source) (Row, error) {
	if known := from.Before(step); !c.goesOnTo(step, known) {
		c.sower, c.sowerStep = known.Sower(), known.Step
		c.sower.MaxSteps = from.MaxSteps
	}
	if err := c.sower.Advance(ctx, step-c.sowerStep, nil); err != nil {
		c.sower = nil
		return Row{}, err
	}
	c.sowerStep = step
	m := c.sower.Front(l.cupsNeeded())
	if m.Step < step { // it has come to rest
		return Row{}, ctx.Err()
	}
	cells := make([]int32, (min(m.Pattern.Reach(), l.cupsNeeded())+l.CupsPerCell-1)/l.CupsPerCell)
	shaded := m.Pattern
	if l.ShadesBlocks {
		shaded = shaded.BlockLengths()
	}
	for i := range cells {
		cells[i] = int32(shaded.FullestIn(i*l.CupsPerCell, (i+1)*l.CupsPerCell))
	}
	fullest := func(cell int) int {
		if cell >= len(cells) {
			return 0
		}
		return int(cells[cell])
	}
	return Row{Rear: m.Rear, Cups: m.Pattern.Reach(), Fullest: fullest}, ctx.Err()
}
