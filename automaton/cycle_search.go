package automaton

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"runtime"
	"slices"
	"sort"

	"example.org/owari/automaton/internal/parallel"
)

// A CycleList is every cycle of one pebble count.
type CycleList struct {
	Pebbles int
	Cycles  []Orbit // each from its name, greatest first
}

// Families returns the cycles by period, shortest first.
func (l CycleList) Families() []Family {
	counts := map[int64]int64{}
	for _, o := range l.Cycles {
		counts[o.Period]++
	}
	var families []Family
	for _, period := range slices.Sorted(maps.Keys(counts)) {
		families = append(families, Family{l.Pebbles, int(period), big.NewInt(counts[period])})
	}
	return families
}

// A nameSearch finds the names of the cycles of one pebble count, in tasks that any core can take.
type nameSearch interface {
	tasks() int
	// estimate returns the work in tries, each of a few sowings.
	estimate() float64
	// newWorker returns a function that does tasks, and hands likely names to a judge.
	newWorker(j *judge) func(task int)
}

const (
	maxSearchPebbles = 10_000
	// maxSearchTries takes one core the better part of a day.
	maxSearchTries = 1e12
)

// SearchCycles finds the cycles of each pebble count in from..to, on all cores. It is for
// boards without a law, and takes no memory but that of its results. A search that
// would take days is refused at once; the sequence itself fails only if ctx ends.
func SearchCycles(ctx context.Context, b Board, from, to int, progress Progress) (iter.Seq2[CycleList, error], error) {
	if !b.IsRing() {
		return nil, errors.New("cycles are searched for on rings: on the line the law gives them")
	}
	if err := checkRange(from, to, maxSearchPebbles); err != nil {
		return nil, err
	}
	if _, few := b.startsUpTo(to, maxVisited/4); !few && b.searchTries(from, to) > maxSearchTries {
		return nil, fmt.Errorf("the search for the cycles of %d pebbles on %v would take days: ask for at most %d",
			to, b, b.mostWithin(maxSearchTries, to))
	}
	return func(yield func(CycleList, error) bool) {
		const parts = 1_000_000 // of the progress
		done, total := 0.0, b.workOfRange(from, to)
		for n := from; n <= to; n++ {
			work := b.workBeside(n, to)
			list, err := b.searchCycles(ctx, n, func(share float64) { progress.report(int64(parts*(done+share*work)/total), parts) })
			if !yield(list, err) || err != nil {
				return
			}
			done += work
		}
	}, nil
}

// SearchReach returns the most pebbles, up to a limit, for which [SearchCycles] does all
// the counts from 1 in a few seconds.
func SearchReach(b Board, limit int) int {
	const triesInSeconds = 1e8
	if !b.IsRing() {
		return 0
	}
	return b.mostWithin(triesInSeconds, min(limit, maxSearchPebbles))
}

func (b Board) mostWithin(tries float64, limit int) int {
	return sort.Search(limit, func(n int) bool { return b.searchTries(1, n+1) > tries })
}

func (b Board) searchTries(from, to int) float64 {
	return b.nameSearch(to).estimate() * b.workOfRange(from, to)
}

// workOfRange returns the work of the counts from..to, where that of the last is 1.
func (b Board) workOfRange(from, to int) (work float64) {
	for n := from; n <= to; n++ {
		work += b.workBeside(n, to)
	}
	return work
}

// workBeside takes the work of a count to be in proportion to its starts.
func (b Board) workBeside(n, to int) float64 {
	logStarts := func(n int) float64 { // less a term that is the same for all n
		above, _ := math.Lgamma(float64(n + b.cups - 1))
		below, _ := math.Lgamma(float64(n))
		return above - below
	}
	return math.Exp(logStarts(n) - logStarts(to))
}

func (b Board) nameSearch(pebbles int) nameSearch {
	if r, searchable := b.sowing().(searchableRule); searchable {
		if search, ok := r.nameSearch(b, pebbles); ok {
			return search
		}
	}
	if _, within := b.startsUpTo(pebbles, maxVisited); !within {
		return everyStartSearch{}
	}
	return everyStartSearch{newAllStarts(b, pebbles)}
}

func (b Board) searchCycles(ctx context.Context, pebbles int, report func(share float64)) (CycleList, error) {
	search := b.nameSearch(pebbles)
	judges := make([]*judge, runtime.GOMAXPROCS(0))
	workers := make([]func(task int), len(judges))
	err := parallel.Do(ctx, len(workers), search.tasks(), func(worker, task int) {
		if workers[worker] == nil {
			judges[worker] = &judge{ctx: ctx, engine: newSearchEngine(Pattern{b, []int32{int32(pebbles)}, pebbles})}
			workers[worker] = search.newWorker(judges[worker])
		}
		workers[worker](task)
		if worker == 0 {
			report(float64(task) / float64(search.tasks()))
		}
	})
	if err != nil {
		return CycleList{}, err
	}
	list := CycleList{Pebbles: pebbles}
	for _, j := range judges {
		if j != nil {
			list.Cycles = append(list.Cycles, j.found...)
		}
	}
	slices.SortFunc(list.Cycles, func(a, b Orbit) int { return slices.Compare(b.Cycle.cups, a.Cycle.cups) })
	return list, nil
}

// everyStartSearch is the search of any rule. Its zero value stands for too many starts.
type everyStartSearch struct{ allStarts }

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
			j.try(start)
		}
	}
}

// A judge keeps the starts that are the names of cycles.
type judge struct {
	ctx    context.Context
	engine searchEngine
	found  []Orbit
}

// try sows a start until it rests, recurs, or is passed by a greater pattern. The caller
// may overwrite its cups afterwards.
func (j *judge) try(start Pattern) {
	const patience = 1 << 12
	j.engine.reset(start)
	for step := int64(0); step < patience; {
		made, rests := j.engine.sowToHand(start.Cup(0), patience-step)
		step += made
		switch order := j.engine.compare(start); {
		case rests || order > 0:
			return
		case order == 0:
			j.keep(start, step, j.engine.moved())
			return
		}
	}
	// It may have fallen into a lesser cycle, which takes a lookout to notice.
	l := newLookout(start, MaxStep)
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
