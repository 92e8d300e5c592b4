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
	return familiesOf(l.Pebbles, byPeriod(slices.Values(l.Cycles)))
}

func byPeriod(cycles iter.Seq[Orbit]) map[int64]int64 {
	counts := map[int64]int64{}
	for o := range cycles {
		counts[o.Period]++
	}
	return counts
}

func familiesOf(pebbles int, counts map[int64]int64) (families []Family) {
	for _, period := range slices.Sorted(maps.Keys(counts)) {
		families = append(families, Family{pebbles, int(period), big.NewInt(counts[period])})
	}
	return families
}

const (
	maxSearchPebbles = 10_000
	// maxSearchTries takes one core the better part of a day.
	maxSearchTries = 1e12
)

// SearchCycles finds the cycles of each pebble count in from..to, on all cores. It is for
// boards without a law, and takes little memory but that of its results. A search that
// would take days is refused at once. Under the sweep rule it takes the linked patterns, whose
// cycles are millions from 20 pebbles on: [EachCycle] and [SearchPeriods] take far less memory.
func SearchCycles(ctx context.Context, b Board, from, to int, progress Progress) (iter.Seq2[CycleList, error], error) {
	return searchEach(b, from, to, progress, func(r searchableRule, n int, report func(float64)) (CycleList, error) {
		cycles, err := r.findCycles(ctx, b, n, report)
		if err != nil {
			return CycleList{}, err
		}
		return CycleList{n, slices.Collect(cycles)}, nil
	})
}

// EachCycle is [SearchCycles] for one count. It searches at once, and lays out each cycle only when its turn comes.
func EachCycle(ctx context.Context, b Board, n int, progress Progress) (iter.Seq[Orbit], error) {
	if r, countsMore := b.sowing().(periodCountingRule); countsMore {
		if err := r.checkListed(n); err != nil {
			return nil, err
		}
	}
	r, err := b.checkSearch(n, n)
	if err != nil {
		return nil, err
	}
	return r.findCycles(ctx, b, n, progress.reportShare)
}

// A Spectrum is the families of one pebble count, shortest period first.
type Spectrum struct {
	Pebbles  int
	Families []Family
}

// SearchPeriods is [SearchCycles] for a caller who needs only the number of cycles of each period.
func SearchPeriods(ctx context.Context, b Board, from, to int, progress Progress) (iter.Seq2[Spectrum, error], error) {
	return searchEach(b, from, to, progress, func(r searchableRule, n int, report func(float64)) (Spectrum, error) {
		if counter, counts := r.(periodCountingRule); counts {
			periods, err := counter.findPeriods(ctx, b, n, report)
			return Spectrum{n, familiesOf(n, periods)}, err
		}
		cycles, err := r.findCycles(ctx, b, n, report)
		if err != nil {
			return Spectrum{}, err
		}
		return Spectrum{n, familiesOf(n, byPeriod(cycles))}, nil
	})
}

// searchEach makes a search of each pebble count in turn.
func searchEach[R CycleList | Spectrum](b Board, from, to int, progress Progress,
	search func(r searchableRule, n int, report func(share float64)) (R, error),
) (iter.Seq2[R, error], error) {
	r, err := b.checkSearch(from, to)
	if err != nil {
		return nil, err
	}
	return func(yield func(R, error) bool) {
		done, total := 0.0, b.workOfRange(from, to)
		for n := from; n <= to; n++ {
			work := b.workBeside(n, to)
			result, err := search(r, n, func(share float64) { progress.reportShare((done + share*work) / total) })
			if !yield(result, err) || err != nil {
				return
			}
			done += work
		}
	}, nil
}

func (b Board) checkSearch(from, to int) (searchableRule, error) {
	r, err := b.searchable()
	if err != nil {
		return nil, err
	}
	if err := checkRange(from, to, maxSearchPebbles); err != nil {
		return nil, err
	}
	if !b.isWithinADay(from, to) {
		most := sort.Search(to, func(n int) bool { return !b.isWithinADay(min(from, n+1), n+1) })
		return nil, fmt.Errorf("the search for the cycles of %d pebbles on %v would take days: ask for at most %d", to, b, most)
	}
	return r, nil
}

// isWithinADay reports whether the search of the counts from..to is one that is made.
func (b Board) isWithinADay(from, to int) bool {
	_, few := b.startsUpTo(to, maxVisited/4)
	isSmallRing := b.IsRing() && few
	return isSmallRing || b.searchTries(from, to) <= maxSearchTries
}

// SearchReach returns the most pebbles, up to a limit, for which [SearchCycles] does all
// the counts from 1 in a few seconds.
func SearchReach(b Board, limit int) int {
	const triesInSeconds = 1e8
	if _, err := b.searchable(); err != nil {
		return 0
	}
	return sort.Search(min(limit, maxSearchPebbles), func(n int) bool { return b.searchTries(1, n+1) > triesInSeconds })
}

func (b Board) searchable() (searchableRule, error) {
	r, searchable := b.sowing().(searchableRule)
	switch {
	case !searchable:
		return nil, b.lacks("list of cycles")
	case b == Board{}:
		return nil, errors.New("on the plain line there is no search for cycles: the law gives them")
	}
	return r, nil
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
	r, _ := b.searchable()
	return math.Exp(r.logStarts(b, n) - r.logStarts(b, to))
}
