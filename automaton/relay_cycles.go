package automaton

import (
	"context"
	"iter"
	"math"
	"runtime"
	"slices"

	"example.org/owari/automaton/internal/parallel"
)

// A nameSearch finds the names of the cycles of one pebble count, in tasks that any core can take.
type nameSearch interface {
	tasks() int
	// estimate returns the work in tries, each of a few sowings.
	estimate() float64
	// newWorker returns a function that does tasks, and hands likely names to a judge.
	newWorker(j *judge) func(task int)
}

func newNameSearch(b Board, pebbles int) nameSearch {
	const fewestCups = 3 // so that there is a choice to be made
	const mostCups = 64  // as many as branch.open has bits
	if b.cups < fewestCups || b.cups > mostCups {
		return newEveryStartSearch(b, pebbles)
	}
	return lazySearch{newRelayRing(Pattern{board: b, pebbles: pebbles})}
}

func (relayRule) searchTries(b Board, pebbles int) float64 {
	return newNameSearch(b, pebbles).estimate()
}

func (relayRule) findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) (iter.Seq[Orbit], error) {
	search := newNameSearch(b, pebbles)
	judges := make([]*judge, runtime.GOMAXPROCS(0))
	workers := make([]func(task int), len(judges))
	err := parallel.Do(ctx, len(workers), search.tasks(), func(worker, task int) {
		if workers[worker] == nil {
			judges[worker] = &judge{ctx: ctx, engine: newRelayEngine(Pattern{board: b, pebbles: pebbles})}
			workers[worker] = search.newWorker(judges[worker])
		}
		workers[worker](task)
		if worker == 0 {
			report(float64(task) / float64(search.tasks()))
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
	slices.SortFunc(cycles, func(a, b Orbit) int { return slices.Compare(b.Cycle.cups, a.Cycle.cups) })
	return slices.Values(cycles), nil
}

// An everyStartSearch tries them all. Its zero value stands for too many starts.
type everyStartSearch struct{ allStarts }

func newEveryStartSearch(b Board, pebbles int) everyStartSearch {
	if _, within := b.startsUpTo(pebbles, maxVisited); !within {
		return everyStartSearch{}
	}
	return everyStartSearch{newAllStarts(b, pebbles)}
}

func (s everyStartSearch) estimate() float64 {
	if s.size == 0 {
		return math.Inf(+1)
	}
	return float64(s.size) * float64(s.board.cups)
}

func (s everyStartSearch) newWorker(j *judge) func(task int) {
	return func(task int) {
		for _, start := range s.part(task) {
			if j.ctx.Err() != nil {
				return
			}
			j.consider(start)
		}
	}
}

// A judge keeps the starts that are the names of cycles.
type judge struct {
	ctx    context.Context
	engine *relayEngine
	found  []Orbit
}

// consider sows a start until it rests, recurs, or is passed by a greater pattern. The caller
// may overwrite its cups afterwards.
func (j *judge) consider(start Pattern) {
	const patience = 1 << 12
	j.engine.reset(start)
	for step := int64(0); step < patience; {
		made, rests := j.engine.sowToHand(start.Cup(0), patience-step)
		step += made
		switch order := j.engine.compare(start); {
		case rests || order > 0:
			return
		case order == 0:
			j.keep(start, step, j.engine.Moved())
			return
		}
	}
	// It may have fallen into a lesser cycle, which takes a cycleFinder to notice.
	l := newCycleFinder(start, MaxStep)
	passed := func(m Moment) bool { return slices.Compare(m.Pattern.cups, start.cups) > 0 }
	for last := int64(2 * patience); l.fate == FateUnknown && !passed(l.mark) && !passed(l.greatest); last *= 2 {
		if l.sowTo(j.ctx, last, nil) != nil {
			return
		}
	}
	if l.fate == FateCycle && l.name.Equal(start) {
		j.keep(start, l.period, l.shift)
	}
}

func (j *judge) keep(start Pattern, period, shift int64) {
	name := start.with(slices.Clone(start.cups))
	j.found = append(j.found, Orbit{Start: name, Cycle: name, Period: period, Shift: shift})
}
