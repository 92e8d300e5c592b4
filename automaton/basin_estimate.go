package automaton

import (
	"context"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
)

// estimateStarts returns about how many starts the basin has, or any number past maxBasinStarts.
// Each of its two ways can miss most of a basin, but hardly ever finds too much.
func (t basinTree) estimateStarts(ctx context.Context, progress Progress) (float64, error) {
	byLevels, isExact, err := t.estimateByLevels(ctx, progress)
	if err != nil || isExact || byLevels > maxBasinStarts {
		return byLevels, err
	}
	byShare, err := t.estimateByShare(ctx)
	return max(byLevels, byShare), err
}

// estimateByLevels goes back level by level, but keeps only a random sample of each. The branches of the sample
// tell by what factor the next level grows. It misses a large part of the basin that hangs from one rare branch.
func (t basinTree) estimateByLevels(ctx context.Context, progress Progress) (starts float64, isExact bool, err error) {
	random := seeded(1)
	roots := sampleOf[basinNode]{random: random}
	for root := range t.roots {
		if err := ctx.Err(); err != nil {
			return 0, false, err
		}
		roots.offer(root)
	}
	level, levelSize := roots.kept, float64(roots.offered)
	isExact = true
	for len(level) > 0 && starts <= maxBasinStarts {
		starts += levelSize
		isExact = isExact && levelSize <= largestSample
		branches := sampleOf[Predecessor]{random: random}
		for _, n := range level {
			if err := ctx.Err(); err != nil {
				return 0, false, err
			}
			for before := range t.branches(n) {
				branches.offer(before)
			}
		}
		levelSize = levelSize / float64(len(level)) * float64(branches.offered)
		level = level[:0]
		for _, before := range branches.kept {
			level = append(level, basinNode{pattern: before.Pattern()})
		}
		progress.report(0, 0)
	}
	return starts, isExact, nil
}

// estimateByShare follows random starts, and counts those that end in the cycle. It misses a basin that is
// a small part of all starts.
func (t basinTree) estimateByShare(ctx context.Context) (float64, error) {
	const leastHits, enoughHits, mostSowings = 3, 100, 10_000
	cycle := t.orbit.Cycle
	starts, all, err := t.randomStarts()
	if err != nil {
		return 0, err
	}
	mostDraws := min(max(1_000_000/cycle.pebbles, leastHits), 5000)
	var draws, hits int
	for start := range starts {
		orbit, err := start.OrbitWithin(ctx, mostSowings, nil)
		if err != nil {
			return 0, err
		}
		draws++
		if orbit.Cycle.Equal(cycle) {
			hits++
		}
		if draws == mostDraws || hits == enoughHits {
			break
		}
	}
	if hits < leastHits {
		return 0, nil
	}
	return all * float64(hits) / float64(draws), nil
}

// randomStarts returns draws from the starts that count, and about how many of those there are.
// There is no way to draw the sorted starts of a ring.
func (t basinTree) randomStarts() (starts iter.Seq[Pattern], all float64, err error) {
	board, pebbles := t.orbit.Cycle.board, t.orbit.Cycle.pebbles
	switch {
	case t.sorted && board.IsRing():
		return func(func(Pattern) bool) {}, 0, nil
	case t.sorted:
		starts, err = RandomPiles(pebbles, 1)
		return starts, aboutPartitions(float64(pebbles)), err
	}
	count, err := CountStarts(board, pebbles)
	if err != nil {
		return nil, 0, err
	}
	all, _ = new(big.Float).SetInt(count).Float64() // which may be infinite
	starts, err = RandomStarts(board, pebbles, 1)
	return starts, all, err
}

// aboutPartitions is Hardy and Ramanujan's estimate of the ways to part n cards into piles.
func aboutPartitions(n float64) float64 {
	return math.Exp(math.Pi*math.Sqrt(2*n/3)) / (4 * n * math.Sqrt(3))
}

const largestSample = 1000

// A sampleOf keeps some of the things that it is offered, each with the same chance.
type sampleOf[T any] struct {
	random  *rand.Rand
	offered int64
	kept    []T
}

func (s *sampleOf[T]) offer(thing T) {
	s.offered++
	if len(s.kept) < largestSample {
		s.kept = append(s.kept, thing)
	} else if place := s.random.Int64N(s.offered); place < largestSample {
		s.kept[place] = thing
	}
}
