package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"runtime"
	"slices"

	"example.org/owari/automaton/internal/linked"
)

// The sweep rule has endlessly many patterns of n pebbles, for its groups may stand at any
// distance. So its starts, and the patterns whose cycles are searched, are the linked ones.

func (sweepRule) lesserStart(_ Board, cups []int32) []int32 { return linked.Lesser(cups) }

func (sweepRule) countStarts(_ Board, n int) (*big.Int, error) {
	const mostPebbles = 1000
	if n > mostPebbles {
		return nil, tooMany("pebbles to count their linked patterns", mostPebbles)
	}
	return linked.Count(n), nil
}

// logStarts goes by the counts up to 22 pebbles, which come close to 0.209 times 2.7614^n.
func (sweepRule) logStarts(_ Board, n int) float64 {
	return math.Log(0.209) + float64(n)*math.Log(2.7614)
}

func (r sweepRule) searchTries(b Board, pebbles int) float64 {
	const triesPerPattern = 3 // this puts the limit at 27 pebbles, alone or at the end of any range
	return triesPerPattern * math.Exp(r.logStarts(b, pebbles))
}

func (sweepRule) findPeriods(ctx context.Context, _ Board, pebbles int, report func(share float64)) (map[int64]int64, error) {
	counts := make([]map[int64]int64, runtime.GOMAXPROCS(0))
	for worker := range counts {
		counts[worker] = map[int64]int64{}
	}
	err := linked.Search(ctx, pebbles, len(counts), report, func(worker int, c linked.Cycle) { counts[worker][c.Period]++ })
	for _, more := range counts[1:] {
		for period, cycles := range more {
			counts[0][period] += cycles
		}
	}
	return counts[0], err
}

func (sweepRule) checkListed(pebbles int) error {
	const mostPebbles = 24 // the cycles of that many take some gigabytes
	if pebbles > mostPebbles {
		return fmt.Errorf("the cycles of %d pebbles are too many to list: ask for at most %d, or count them with periods", pebbles, mostPebbles)
	}
	return nil
}

func (r sweepRule) findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) (iter.Seq[Orbit], error) {
	if err := r.checkListed(pebbles); err != nil {
		return nil, err
	}
	found := make([][]linked.Cycle, runtime.GOMAXPROCS(0))
	err := linked.Search(ctx, pebbles, len(found), report, func(worker int, c linked.Cycle) { found[worker] = append(found[worker], c) })
	if err != nil {
		return nil, err
	}
	cycles := slices.Concat(found...)
	slices.SortFunc(cycles, func(a, b linked.Cycle) int { return cmp.Compare(a.Name, b.Name) })
	return func(yield func(Orbit) bool) {
		for _, c := range cycles {
			name := Pattern{b, c.Name.Cups(pebbles), pebbles}
			oneGroup := FinalGroups{{Pebbles: pebbles, Period: c.Period, Shift: c.Period, Cycle: name}}
			if !yield(Orbit{Start: name, Cycle: name, Period: c.Period, Shift: c.Period, FinalGroups: oneGroup}) {
				return
			}
		}
	}, nil
}
