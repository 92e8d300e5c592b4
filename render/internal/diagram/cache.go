package diagram

import (
	"context"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
)

// A Cache works out the rows of one run, and keeps those that were last asked for. So a picture
// that scrolls costs only its new rows. One goroutine at a time may use it.
type Cache struct {
	scale  spacetime.Scale // that the rows were made for
	cups   int             // that each of them takes in
	rows   map[int64]Row
	reader *spacetime.Reader // at the last row that was made
}

// A Source is where a run can be taken up.
type Source struct {
	// Before returns the latest known moment that is not past a step.
	Before   func(step int64) automaton.Moment
	MaxSteps int64
	StepCost int64 // the same all through a run, and slow to find for a long row
}

func (s Source) readerAt(known automaton.Moment) *spacetime.Reader {
	sower := known.Sower()
	sower.MaxSteps = s.MaxSteps
	return spacetime.NewReader(sower)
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
	return has && c.scale == l.Scale && c.cups == l.cupsNeeded()
}

// goesOnTo reports whether the reader is the nearest way to a step.
func (c *Cache) goesOnTo(step int64, known automaton.Moment) bool {
	return c.reader != nil && c.reader.Step() <= step && c.reader.Step() >= known.Step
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
			reached = max(reached, c.reader.Step())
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
	c.rows, c.scale, c.cups = kept, l.Scale, l.cupsNeeded()
	return rows
}

func (c *Cache) sowTo(ctx context.Context, l Layout, step int64, from Source) (Row, error) {
	if known := from.Before(step); !c.goesOnTo(step, known) {
		c.reader = from.readerAt(known)
	}
	m, err := c.reader.Read(ctx, step, l.cupsNeeded())
	if err != nil {
		c.reader = nil
		return Row{}, err
	}
	if m.Step < step { // it has come to rest
		return Row{}, nil
	}
	return RowOf(m, l.Scale, l.cupsNeeded()), nil
}
