package render

import (
	"context"

	"example.org/owari/automaton"
)

// A fabric is the rows of a track that the space-time view has worked out. It keeps them
// while they are in view, so a frame costs only its new rows.
type fabric struct {
	weave weave
	rows  map[int64]thread // by step
	sower *automaton.Sower // at the last row that was made
	// The steps at which the sower began, and is now.
	began, at int64
}

// A weave is what the rows were made for.
type weave struct{ cupsPerCell, cups int }

// A thread is the pattern of one step, from its rear. Past rest or out of reach it has no cells.
type thread struct {
	rear  int64
	cells []int32 // the fullest cup of each
}

// longestStride lets a screen hold some millions of steps, and still be made within a few frames.
const longestStride = 1 << 15

// threads returns the rows of the steps first, first+stride and so on.
func (t *track) threads(w weave, first, stride int64, count int) []thread {
	f := &t.fabric
	if f.weave != w {
		*f = fabric{weave: w}
	}
	kept := make(map[int64]thread, count)
	all := make([]thread, count)
	reachable := true
	for i := range all {
		step := first + int64(i)*stride
		row, known := f.rows[step]
		if !known && step <= automaton.MaxStep && (reachable || t.nearestBefore(step).Step > step-stride) {
			row, reachable = t.spin(step, int64(count)*stride)
		}
		reachable = reachable || row.cells != nil
		all[i] = row
		kept[step] = row
	}
	f.rows = kept
	return all
}

// spin makes the row of a step, unless that takes more sowings than it may.
func (t *track) spin(step, sowings int64) (row thread, reachable bool) {
	f := &t.fabric
	if from := t.nearestBefore(step); f.sower == nil || f.at > step || f.at < from.Step {
		f.sower = from.Sower()
		f.began, f.at = from.Step, from.Step
	}
	f.sower.MaxSteps = f.at - f.began + sowings + instantSowings
	if !t.now().Board().HasLaw() && step-f.at > sowings+instantSowings {
		f.sower.MaxSteps = instantSowings // only a short cycle can lead that far
	}
	if f.sower.Advance(context.Background(), step-f.at, nil) != nil {
		f.sower = nil
		return thread{}, false
	}
	f.at = step
	m := f.sower.Front(f.weave.cups)
	if m.Step < step {
		return thread{}, true
	}
	row.rear = m.Rear
	row.cells = make([]int32, 0, m.Pattern.Reach()/f.weave.cupsPerCell+1)
	for cup := 0; cup < m.Pattern.Reach(); cup += f.weave.cupsPerCell {
		row.cells = append(row.cells, int32(m.Pattern.FullestIn(cup, cup+f.weave.cupsPerCell)))
	}
	return row, true
}
