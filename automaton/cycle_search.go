package automaton

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"
	"sort"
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

const (
	maxSearchPebbles = 10_000
	// maxSearchTries takes one core the better part of a day.
	maxSearchTries = 1e12
)

// SearchCycles finds the cycles of each pebble count in from..to, on all cores. It is for
// boards without a law, and takes no memory but that of its results. A search that
// would take days is refused at once; the sequence itself fails only if ctx ends.
func SearchCycles(ctx context.Context, b Board, from, to int, progress Progress) (iter.Seq2[CycleList, error], error) {
	r, err := b.searchable()
	if err != nil {
		return nil, err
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
			cycles, err := r.findCycles(ctx, b, n, func(share float64) { progress.report(int64(parts*(done+share*work)/total), parts) })
			if err != nil {
				yield(CycleList{}, err)
				return
			}
			if !yield(CycleList{n, cycles}, nil) {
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
	if _, err := b.searchable(); err != nil {
		return 0
	}
	return b.mostWithin(triesInSeconds, min(limit, maxSearchPebbles))
}

func (b Board) searchable() (searchableRule, error) {
	r, searchable := b.sowing().(searchableRule)
	if !searchable || b == (Board{}) {
		return nil, errors.New("cycles are searched for on rings: on the line the law gives them")
	}
	return r, nil
}

func (b Board) mostWithin(tries float64, limit int) int {
	return sort.Search(limit, func(n int) bool { return b.searchTries(1, n+1) > tries })
}

func (b Board) searchTries(from, to int) float64 {
	r, _ := b.searchable()
	return r.searchTries(b, to) * b.workOfRange(from, to)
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
