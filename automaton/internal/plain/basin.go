package plain

import "slices"

// How to walk back through a basin of the line
//
// A sowing is undone by taking one pebble back from each of the first cups, and putting them in a new
// cup behind. Each longer hand takes one pebble more than the one before. So all the starts that lead to
// a pattern can share one row, which is kept front first: a new rear cup is then an append,
// and a start costs no memory. Each visit leaves the row as it found it.

// A BasinWalk visits the gapless starts of the line that lead to a pattern, depth first.
type BasinWalk struct {
	Sorted bool // leaves out the starts in which a cup is fuller than the one before
	// Enter is told the cups of each start, before those that lead to it. Its error ends the walk.
	Enter func(cups int) error
	// Count is told of each start afterwards, with the number of starts that one sowing turns into it.
	Count func(transient, predecessors int)
}

// From visits a start that has that transient, and all that lead to it. The start must be off its cycle.
func (w *BasinWalk) From(start []int32, pebbles, transient int) error {
	row := slices.Grow(slices.Clone(start), pebbles) // with room for a cup for each sowing that can be undone
	slices.Reverse(row)
	return w.visit(row, transient)
}

func (w *BasinWalk) visit(row []int32, transient int) error {
	if err := w.Enter(len(row)); err != nil {
		return err
	}
	rear := len(row) - 1
	predecessors, emptied := 0, 0
	for last := rear; last >= 0; last-- {
		hand := int32(len(row) - last)
		row[last]--
		if row[last] == 0 {
			emptied++
		}
		if w.Sorted && (hand < row[rear] || last > 0 && row[last] < row[last-1]) {
			continue
		}
		// Without gaps, the emptied cups are all at the front.
		if emptied > 0 && (last > 0 || slices.Max(row[:emptied]) > 0) {
			continue
		}
		predecessors++
		if err := w.visit(append(row[emptied:], hand), transient+1); err != nil {
			return err
		}
	}
	for i := range row {
		row[i]++
	}
	w.Count(transient, predecessors)
	return nil
}
