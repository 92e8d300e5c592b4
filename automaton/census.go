package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"example.org/owari/automaton/internal/numbers"
	"example.org/owari/automaton/internal/partition"
)

// DefaultCensusMemory is the memory that a [Survey] may use unless told otherwise.
const DefaultCensusMemory = 8 << 30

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

// Run returns the censuses in order, each as soon as it is finished. A survey that
// is too large is refused at once; the sequence itself fails only if ctx ends.
func (s Survey) Run(ctx context.Context, progress Progress) (iter.Seq2[Census, error], error) {
	plan, memory, err := s.plan()
	if err != nil {
		return nil, err
	}
	if limit := cmp.Or(s.MaxMemory, DefaultCensusMemory); memory > limit {
		return nil, fmt.Errorf("the census needs %d bytes of memory, and the limit is %d", memory, limit)
	}
	return func(yield func(Census, error) bool) {
		err := plan.Run(ctx, progress.report, func(l partition.Level) bool { return yield(s.censusOf(l), nil) })
		if err != nil {
			yield(Census{}, err)
		}
	}, nil
}

// Memory returns the bytes that [Survey.Run] needs, without taking them. It fails
// for a survey that no amount would be enough for.
func (s Survey) Memory() (int64, error) {
	_, memory, err := s.plan()
	return memory, err
}

const maxCensusPebbles = 1_000_000

// plan checks the limits of s, and returns how it is to be run.
func (s Survey) plan() (plan partition.Survey, memory int64, err error) {
	if err := checkRange(s.From, s.To, maxCensusPebbles); err != nil {
		return plan, 0, err
	}
	plan = partition.Survey{Cups: s.Board.cups, Lap: s.Board.lap(), From: s.From, To: s.To, Sorted: s.Sorted}
	if !s.Sorted {
		starts, err := CountStarts(s.Board, s.To)
		if err != nil {
			return plan, 0, err
		}
		if starts.BitLen() > 128 {
			return plan, 0, fmt.Errorf("%d pebbles on %s have about 2^%d starts, past the limit of 128-bit counts: ask for fewer pebbles",
				s.To, s.Board.Describe(), starts.BitLen()-1)
		}
		plan.Wide = starts.BitLen() > 64
	}
	tables, ok := plan.Memory()
	if !ok {
		return plan, 0, fmt.Errorf("%d pebbles on %s have more partitions than the limit of %s, whatever the memory: ask for fewer pebbles",
			s.To, s.Board.Describe(), numbers.Limit(partition.MaxPartitions))
	}
	const overhead = 48 << 20 // the results, and the runtime's own
	return plan, tables + min(tables, overhead), nil
}

func (s Survey) censusOf(l partition.Level) Census {
	c := Census{Board: s.Board, Sorted: s.Sorted, Pebbles: l.Pebbles, Starts: new(big.Int)}
	for _, b := range l.Basins {
		c.Basins = append(c.Basins, Basin{Pattern{s.Board, b.Cycle, l.Pebbles}, b.Period, b.Starts})
		c.Starts.Add(c.Starts, b.Starts)
	}
	slices.SortFunc(c.Basins, func(a, b Basin) int { return slices.Compare(b.Cycle.cups, a.Cycle.cups) })
	if l.LongestTransient == 0 {
		c.Slowest, c.LongestTransient = s.slowestOfFew(l.Pebbles)
		return c
	}
	c.Slowest = startBehind(Pattern{s.Board, l.Deepest, l.Pebbles}, l.Sowings)
	c.LongestTransient = int64(l.LongestTransient)
	return c
}
