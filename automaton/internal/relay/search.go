package relay

import (
	"context"
	"math"
	"runtime"
	"slices"

	"example.org/owari/automaton/internal/parallel"
)

// A Search puts forward the starts that may be the names of cycles, in tasks that any core can take.
type Search interface {
	Tasks() int
	// Estimate returns the work in tries, each of a few sowings.
	Estimate() float64
	// NewWorker returns a function that does tasks. It hands each likely name to consider, and may then overwrite it.
	NewWorker(ctx context.Context, consider func(start []int32)) func(task int)
}

// Cycles runs a search on all cores, and returns the orbits of the names that it finds, greatest first.
func (r Ring) Cycles(ctx context.Context, search Search, report func(share float64)) ([]Orbit, error) {
	judges := make([]*judge, runtime.GOMAXPROCS(0))
	workers := make([]func(task int), len(judges))
	err := parallel.Do(ctx, len(workers), search.Tasks(), func(worker, task int) {
		if workers[worker] == nil {
			judges[worker] = &judge{ctx: ctx, engine: newLayout(r).newEngine()}
			workers[worker] = search.NewWorker(ctx, judges[worker].consider)
		}
		workers[worker](task)
		if worker == 0 {
			report(float64(task) / float64(search.Tasks()))
		}
	})
	if err != nil {
		return nil, err
	}
	var cycles []Orbit
	for _, j := range judges {
		if j != nil {
			cycles = append(cycles, j.found...)
		}
	}
	slices.SortFunc(cycles, func(a, b Orbit) int { return slices.Compare(b.End, a.End) })
	return cycles, nil
}

// A judge keeps the starts that are the names of cycles.
type judge struct {
	ctx    context.Context
	engine *engine
	found  []Orbit
}

// consider sows a start until it rests, recurs, or is passed by a greater pattern.
func (j *judge) consider(start []int32) {
	const patience = 1 << 12
	j.engine.reset(start)
	for step := int64(0); step < patience; {
		made, rests := j.engine.sowToHand(int(start[0]), patience-step)
		step += made
		switch order := j.engine.compare(start); {
		case rests || order > 0:
			return
		case order == 0:
			j.keep(start, step, j.engine.moved())
			return
		}
	}
	// The start may have fallen into a lesser cycle, which takes a cycleFinder to notice.
	const noLimit = math.MaxInt64 / 4
	f := newCycleFinder(j.engine.layout, start, noLimit)
	wholeStart := f.greatest.cups // with the empty cups at its end, as the finder keeps patterns
	passed := func(m moment) bool { return slices.Compare(m.cups, wholeStart) > 0 }
	for last := int64(2 * patience); f.fate == Unknown && !passed(f.mark) && !passed(f.greatest); last *= 2 {
		if f.sowTo(j.ctx, last, func(int64) {}) != nil {
			return
		}
	}
	if f.fate == Cycle && slices.Equal(f.name, wholeStart) {
		j.keep(start, f.period, f.shift)
	}
}

func (j *judge) keep(name []int32, period, shift int64) {
	j.found = append(j.found, Orbit{Fate: Cycle, End: slices.Clone(name), Period: period, Shift: shift})
}
