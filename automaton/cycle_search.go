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

const (
	maxSearchPebbles = 10_000
	// maxSearchTries takes one core the better part of a day.
	maxSearchTries = 1e12
)

// SearchCycles finds the cycles of n pebbles on all cores, and returns each as the orbit of its name, greatest first.
// It is for boards without a law; under the sweep rule it takes the linked patterns. It searches at once,
// but lays out each cycle only when its turn comes. A search that would take days is refused.
func SearchCycles(ctx context.Context, b Board, n int, progress Progress) (iter.Seq[Orbit], error) {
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

// SearchPeriods counts the cycles of each period, for each pebble count in from..to in turn.
// It searches as [SearchCycles] does, but in far less memory where the cycles are millions.
func SearchPeriods(ctx context.Context, b Board, from, to int, progress Progress) (iter.Seq2[Spectrum, error], error) {
	r, err := b.checkSearch(from, to)
	if err != nil {
		return nil, err
	}
	return func(yield func(Spectrum, error) bool) {
		done, total := 0.0, b.workOfRange(from, to)
		for n := from; n <= to; n++ {
			work := b.workBeside(n, to)
			counts, err := countByPeriod(ctx, r, b, n, func(share float64) { progress.reportShare((done + share*work) / total) })
			if err != nil {
				yield(Spectrum{}, err)
				return
			}
			if !yield(Spectrum{n, familiesOf(n, counts)}, nil) {
				return
			}
			done += work
		}
	}, nil
}

func countByPeriod(ctx context.Context, r searchableRule, b Board, n int, report func(share float64)) (map[int64]int64, error) {
	if counter, keepsNoCycles := r.(periodCountingRule); keepsNoCycles {
		return counter.findPeriods(ctx, b, n, report)
	}
	cycles, err := r.findCycles(ctx, b, n, report)
	if err != nil {
		return nil, err
	}
	counts := map[int64]int64{}
	for o := range cycles {
		counts[o.Period]++
	}
	return counts, nil
}

func familiesOf(pebbles int, counts map[int64]int64) (families []Family) {
	for _, period := range slices.Sorted(maps.Keys(counts)) {
		families = append(families, Family{pebbles, int(period), big.NewInt(counts[period])})
	}
	return families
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

// SearchReach returns the most pebbles, up to a limit, for which [SearchPeriods] does all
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
