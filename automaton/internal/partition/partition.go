// Package partition counts where all the starts of plain sowing end up, without
// laying them out.
//
// # How to follow 2^99 starts
//
// A start need not be laid out before it is sown. Nothing depends on a cup until
// its turn comes, so put its pebbles in only then. What lies on the board in the
// meantime was all left by hands, and a hand fills the nearer cups before the
// further ones. So the cups are always in non-increasing order: a partition.
// There are 2^99 starts of 100 pebbles, but only 190 million partitions, and
// starts that have reached the same partition share their future. It is enough
// to know how many starts have reached each: those that stand behind it.
//
// Lay out all starts together, a pebble at a time. On the line the new pebble
// either joins the rear cup (call that E), or the rear cup is complete and is
// sown (S) and the pebble joins the next. If v(s) counts the starts of s pebbles
// behind each partition,
//
//	v(s+1) = E·v(s) + E·S·v(s).
//
// With max in place of + the same pass finds the most sowings spent on the way to
// each partition. At any level (a pebble count s), following each partition to its
// cycle then gives the basins and the longest transient, so one run answers a range.
//
// Three things make it quick. Partitions are numbered densely (a space), so a level
// is an array. The number ignores the rear cup, so E moves nothing at all. And S is
// worked out once a level, as a table of successors that serves both the
// recurrence and the walk to the cycles.
//
// The census knows nothing of the period law, so each is a check on the other.
package partition

import (
	"context"
	"math/big"

	"example.org/owari/automaton/internal/fates"
)

// A Survey asks for the level of each pebble count in From..To.
type Survey struct {
	Cups     int // the cups of the ring; 0 on the line
	Lap      int // the pebbles that a hand drops before it fills a cup twice
	From, To int
	Sorted   bool // count only the starts whose cups never increase
	Wide     bool // the counts need more than 64 bits
}

func (s Survey) onRing() bool { return s.Cups > 0 }

// A Level says where all the starts of one pebble count end up.
type Level struct {
	Pebbles int
	Basins  []Basin // in no order
	// LongestTransient is 0 if every start is on its cycle once it is a partition.
	// Otherwise a start that takes so long becomes Deepest after Sowings sowings.
	LongestTransient int
	Deepest          []int32
	Sowings          int
}

// A Basin is the starts that end in one cycle.
type Basin struct {
	Cycle  []int32 // the greatest of its partitions
	Period int64
	Starts *big.Int
}

// Run yields the levels in order, until yield returns false or ctx ends. The survey
// must be one for which Memory succeeds.
func (s Survey) Run(ctx context.Context, progress func(done, total int64), yield func(Level) bool) error {
	space := s.newSpace()
	recurrence := s.newRecurrence(space)
	var done, total int64
	for n := 1; n <= s.To; n++ {
		total += s.work(space, n)
	}
	successors := make([]rank, space.size(s.To))
	table := fates.NewTable[uint16](space.size(s.To))
	for n := 1; n <= s.To; n++ {
		if s.work(space, n) == 0 {
			continue
		}
		progress(done, total)
		next := successors[:space.size(n)]
		// The successors stand for the work of the recurrence, and the fates for the rest.
		firstPart := int64(len(next))
		secondPart := s.work(space, n) - firstPart
		err := space.successors(ctx, n, next, func(share float64) { progress(done+int64(share*float64(firstPart)), total) })
		if err != nil {
			return err
		}
		counts := recurrence.counts(next)
		if n >= s.From {
			table.Reset(next)
			level, err := sumUp(ctx, space, n, table, counts, func(share float64) { progress(done+firstPart+int64(share*float64(secondPart)), total) })
			if err != nil || !yield(level) {
				return err
			}
		}
		if n < s.To {
			recurrence.addPebble(next)
		}
		done += s.work(space, n)
	}
	return nil
}

// work estimates the time that level n takes, for the sake of progress reports.
func (s Survey) work(space space, n int) int64 {
	const costOfFates = 2 // beside that of the recurrence
	switch size := int64(space.size(n)); {
	case n >= s.From:
		return (1 + costOfFates) * size
	case s.Sorted:
		return 0 // nothing is carried from one level to the next
	default:
		return size
	}
}
