package automaton

import (
	"context"
	"math/rand/v2"
)

// estimateStarts returns about how many starts the basin has, or any number past the limit of the walk.
// Each of its two ways can miss most of a basin, but hardly ever finds too much. So the estimate
// is a reason to refuse, and never a total to show. Both ways do a bounded amount of work.
func (t basinTree) estimateStarts(ctx context.Context, progress Progress) (float64, error) {
	byLevels, err := t.estimateByLevels(ctx, progress)
	if err != nil || byLevels > float64(t.mostStarts()) {
		return byLevels, err
	}
	byShare, err := t.estimateByShare(ctx, progress)
	return max(byLevels, byShare), err
}

// estimateByLevels goes back level by level, but keeps only a random sample of each. The branches of the sample
// tell by what factor the next level grows. It misses a large part of the basin that hangs from one rare branch.
func (t basinTree) estimateByLevels(ctx context.Context, progress Progress) (starts float64, err error) {
	const (
		mostWork     = 120_000_000 // in cups
		workOfAStart = 100         // the work of a start, besides its cups
		mostRoots    = 10_000      // a relay's cycle may have 10^9
	)
	random := seeded(1)
	roots := sampleOf[basinNode]{random: random}
	for root := range t.roots {
		roots.offer(root)
		if roots.offered == mostRoots {
			break
		}
	}
	level, levelSize := roots.kept, float64(t.orbit.Period)
	for work := 0; len(level) > 0 && work < mostWork && starts <= float64(t.mostStarts()); {
		starts += levelSize
		branches := sampleOf[Predecessor]{random: random}
		for _, n := range level {
			work += workOfAStart + n.pattern.Reach()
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
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
	return starts, nil
}

// estimateByShare follows random starts, and counts those that end in the cycle. It misses a basin that is
// a small part of all starts.
func (t basinTree) estimateByShare(ctx context.Context, progress Progress) (float64, error) {
	const (
		leastHits, enoughHits = 3, 100
		mostDraws             = 5000
		mostWork              = 20_000_000 // in sowings, or what takes as long
		mostSowings           = 10_000     // the sowings given to one start, where there is no law
	)
	cycle := t.orbit.Cycle
	draw, random := t.randomStart(), seeded(1)
	var draws, hits, work int64
	for draws < leastHits || draws < mostDraws && hits < enoughHits && work < mostWork {
		orbit, err := draw(random).OrbitWithin(ctx, mostSowings, nil)
		if err != nil {
			return 0, err
		}
		draws++
		if orbit.Cycle.Equal(cycle) {
			hits++
		}
		work += int64(cycle.pebbles+cycle.Len()) + orbit.Transient + orbit.Period
		if orbit.Fate == FateUnknown {
			work += mostSowings
		}
		progress.report(0, 0)
	}
	if hits < leastHits {
		return 0, nil
	}
	return t.allStarts() * float64(hits) / float64(draws), nil
}

// randomStart returns a way to draw from the starts that count, each as likely as any other.
func (t basinTree) randomStart() func(*rand.Rand) Pattern {
	board, pebbles := t.orbit.Cycle.board, t.orbit.Cycle.pebbles
	if t.sorted {
		return newSortedDraw(board, pebbles).start
	}
	return func(random *rand.Rand) Pattern { return board.randomStart(pebbles, random) }
}

const largestSample = 1000

// A sampleOf keeps some of the things that it is offered, each with the same chance.
type sampleOf[T any] struct {
	random  *rand.Rand
	offered int
	kept    []T
}

func (s *sampleOf[T]) offer(thing T) {
	s.offered++
	if len(s.kept) < largestSample {
		s.kept = append(s.kept, thing)
	} else if place := s.random.IntN(s.offered); place < largestSample {
		s.kept[place] = thing
	}
}
