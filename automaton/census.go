package automaton

// How to follow 2^99 starts
//
// A start need not be laid out before it is sown. Nothing depends on a cup until
// its turn comes, so put its pebbles in only then. What lies on the board in the
// meantime was all left by hands, and a hand fills the nearer cups before the
// further ones. So the cups are always in non-increasing order: a partition.
// There are 2^99 starts of 100 pebbles, but only 190 million partitions, and
// starts that have reached the same partition share their future. It is enough
// to know how many stand behind each.
//
// Lay out all starts together, a pebble at a time. On the line the new pebble
// either joins the rear cup (call that E), or the rear cup is complete and is
// sown (S) and the pebble joins the next. If v(s) counts the starts of s pebbles
// behind each partition,
//
//	v(s+1) = E·v(s) + E·S·v(s).
//
// With max in place of + the same pass finds the most sowings spent on the way to
// each partition. At any level s, following each partition to its cycle then gives
// the basins and the longest transient of s pebbles, so one run answers a range.
//
// Three things make it quick. Partitions are numbered densely (a space), so a level
// is an array. The number ignores the rear cup, so E moves nothing at all. And S is
// worked out once a level, as a table of successors that serves both the
// recurrence (a crowd) and the walk to the cycles (the fates).
//
// The census knows nothing of the period law, so each is a check on the other.

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"

	"example.org/owari/automaton/internal/numbers"
)

// DefaultCensusMemory is the memory that a [Survey] may use unless told otherwise.
const DefaultCensusMemory = 8 << 30

const maxCensusPebbles = 1_000_000

// A Census says where all the starts of one pebble count end up.
type Census struct {
	Board            Board
	Sorted           bool // as in the Survey
	Pebbles          int
	Starts           *big.Int // how many there are: the sum of the basins
	Basins           []Basin  // one for each cycle, greatest name first
	LongestTransient int64
	Slowest          Pattern // a start with that transient
}

// A Basin is the starts that end in one cycle.
type Basin struct {
	Cycle  Pattern // the cycle's name
	Period int64
	Starts *big.Int
}

// A Survey asks for the census of each pebble count in From..To.
type Survey struct {
	Board    Board
	From, To int
	// Sorted counts only the starts whose cups never increase. On the line that
	// is Bulgarian solitaire, transposed.
	Sorted bool
	// MaxMemory is in bytes; 0 means DefaultCensusMemory.
	MaxMemory int64
}

// A MemoryError refuses a [Survey] that would need more than it may use.
type MemoryError struct {
	Need, Limit int64 // in bytes
}

// Error states both amounts.
func (e *MemoryError) Error() string {
	return fmt.Sprintf("the census needs %d bytes of memory, and the limit is %d", e.Need, e.Limit)
}

// Run returns the censuses in order, each as soon as it is finished. A survey that
// is too large is refused at once; the sequence itself fails only if ctx ends.
func (s Survey) Run(ctx context.Context, progress Progress) (iter.Seq2[Census, error], error) {
	newSpace, wide, err := s.plan()
	if err != nil {
		return nil, err
	}
	return func(yield func(Census, error) bool) {
		space := newSpace()
		if err := s.sweep(ctx, space, s.newCrowd(space, wide), progress, func(c Census) bool { return yield(c, nil) }); err != nil {
			yield(Census{}, err)
		}
	}, nil
}

// sweep goes through the levels, from one pebble up.
func (s Survey) sweep(ctx context.Context, space space, crowd crowd, progress Progress, yield func(Census) bool) error {
	var done, total int64
	for n := 1; n <= s.To; n++ {
		total += s.work(space, n)
	}
	table, fates := make([]rank, space.size(s.To)), make([]fate, space.size(s.To))
	for n := 1; n <= s.To; n++ {
		if s.work(space, n) == 0 {
			continue
		}
		progress.report(done, total)
		next := table[:space.size(n)]
		if err := space.successors(ctx, n, next); err != nil {
			return err
		}
		behind := crowd.behind(next)
		if n >= s.From {
			l := level{survey: s, space: space, pebbles: n, next: next, fates: fates[:len(next)]}
			c, err := l.census(ctx, behind)
			if err != nil || !yield(c) {
				return err
			}
		}
		if n < s.To {
			crowd.addPebble(next)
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

// plan checks every limit before any memory to speak of is taken. It returns the
// maker of the space, and whether counts need more than 64 bits.
func (s Survey) plan() (newSpace func() space, wide bool, err error) {
	if err := checkRange(s.From, s.To, maxCensusPebbles); err != nil {
		return nil, false, err
	}
	if !s.Sorted {
		starts, _ := CountStarts(s.Board, s.To)
		if starts.BitLen() > 128 {
			return nil, false, fmt.Errorf("%d pebbles on %s have about 2^%d starts, past the limit of 128-bit counts: ask for fewer pebbles",
				s.To, s.Board.Describe(), starts.BitLen()-1)
		}
		wide = starts.BitLen() > 64
	}

	perCount := int64(8)
	if wide {
		perCount = 16
	}
	const perState, overhead = 4 + 4, 32 << 20 // a successor and a fate; tables and the runtime
	var need int64
	if s.Board.IsRing() || s.Sorted {
		states, tables := boxSize(s.Board, s.To)
		if states > math.MaxUint32 {
			return nil, false, fmt.Errorf("%d pebbles on %s have more partitions than the limit of %s, whatever the memory: ask for fewer pebbles",
				s.To, s.Board.Describe(), numbers.Limit(math.MaxUint32))
		}
		need = tables + states*(perState+perCount*int64(s.lanes()))
		newSpace = func() space { return newBoxSpace(s.Board, s.To) }
	} else {
		tall := newTallSpace(s.To)
		need = perState*int64(tall.size(s.To)) + (perCount+1)*int64(tall.size(s.To-1)+tall.size(s.To-2))
		newSpace = func() space { return tall }
	}
	need += min(need, overhead)

	limit := s.MaxMemory
	if limit == 0 {
		limit = DefaultCensusMemory
	}
	if need > limit {
		return nil, false, &MemoryError{need, limit}
	}
	return newSpace, wide, nil
}
