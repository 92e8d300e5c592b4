package automaton

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"example.org/owari/automaton/internal/numbers"
)

// unknownSize is the size of a basin that only the walk can count. It is also the total that tells a [Progress] so.
const unknownSize = 0

// checkedSize returns the number of starts in the basin, or unknownSize. It refuses a basin
// that is too large to walk: by counting where that is quick, and elsewhere by an estimate.
func (t basinTree) checkedSize(ctx context.Context, progress Progress) (int64, error) {
	limit := t.mostStarts()
	tooLarge := func(has string) error {
		return fmt.Errorf("the basin of %s %s more starts than the limit of %s, and would take days at the least: choose a smaller one",
			t.orbit.Cycle.Caption(40), has, numbers.Limit(limit))
	}
	size, err := t.count(ctx)
	switch {
	case err != nil:
		return 0, err
	case size > float64(limit):
		return 0, tooLarge("has")
	case size != unknownSize || t.allStarts() <= float64(limit):
		return int64(size), nil
	}
	estimate, err := t.estimateStarts(ctx, progress)
	if err == nil && estimate > float64(limit) {
		err = tooLarge("seems to have")
	}
	return unknownSize, err
}

// mostStarts returns the size of the largest basin that is walked, which takes a day or more.
// On a large ring a start takes time in proportion to the cups, unless it is sorted and so fills few of them.
func (t basinTree) mostStarts() int64 {
	const usualLimit, usualCups = 1_000_000_000_000, 100
	cups := int64(t.orbit.Cycle.board.cups)
	if t.sorted || cups <= usualCups {
		return usualLimit
	}
	return usualLimit * usualCups / cups
}

// count returns the number of starts in the basin, or unknownSize if there is no quick way to it.
// It is exact up to any limit of the walk.
func (t basinTree) count(ctx context.Context) (float64, error) {
	cycle := t.orbit.Cycle
	group, hasLaw := cycle.Group()
	switch {
	case !hasLaw && !cycle.board.skip: // a relay can then be undone in one way at most, so nothing leads into the cycle
		return float64(t.orbit.Period), nil
	case !hasLaw:
		return unknownSize, nil
	case group.Filled() <= 1 || group.Filled() == group.Slots()-1: // the extras make just one necklace, so there is no other cycle
		return t.allStarts(), nil
	}
	return t.countByCensus(ctx)
}

// countByCensus runs the census of all the starts, if that takes no more than a moment.
func (t basinTree) countByCensus(ctx context.Context) (float64, error) {
	const quickWork = 400 << 20 // in bytes: the census goes through its tables once for each pebble, and each cup of a ring
	cycle := t.orbit.Cycle
	plan, tooLarge := Survey{Board: cycle.board, From: cycle.pebbles, To: cycle.pebbles, Sorted: t.sorted}.plan()
	isQuick := tooLarge == nil && plan.tables <= quickWork/int64(cycle.pebbles+cycle.Len())
	if !isQuick {
		return unknownSize, nil
	}
	var size float64
	err := plan.run(ctx, nil, func(c Census) bool {
		for _, basin := range c.Basins {
			if basin.Cycle.Equal(cycle) {
				size = nearestFloat(basin.Starts)
			}
		}
		return true
	})
	return size, err
}

// allStarts returns the number of starts in all the basins. Past 10^17 it may return any number that is.
func (t basinTree) allStarts() float64 {
	board, pebbles := t.orbit.Cycle.board, t.orbit.Cycle.pebbles
	if t.sorted {
		return countPartitions(pebbles, cmp.Or(board.cups, pebbles))
	}
	count, _ := CountStarts(board, pebbles) // a board with a census can count its starts
	return nearestFloat(count)
}

// nearestFloat is infinite for a number past 10^308.
func nearestFloat(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

// countPartitions counts the ways to part n into parts of at most that size, and stops once they are past 10^17.
func countPartitions(n, largestPart int) float64 {
	const plenty = 1e17
	ways := make([]float64, n+1) // the ways to make each sum from the parts so far
	ways[0] = 1
	for part := 1; part <= min(largestPart, n) && ways[n] <= plenty; part++ {
		for sum := part; sum <= n; sum++ {
			ways[sum] += ways[sum-part]
		}
	}
	return ways[n]
}
