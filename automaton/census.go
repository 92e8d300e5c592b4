package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// DefaultCensusMemory is the memory that a [Survey] may use unless told otherwise.
const DefaultCensusMemory = 8 << 30

// A Census says where all the starts of one pebble count end up.
type Census struct {
	Board            Board
	Sorted           bool // as in the Survey
	Pebbles          int
	Starts           *big.Int // how many there are: the sum of the basins, Resting, Split and Unknown
	Basins           []Basin  // one for each cycle, greatest name first
	LongestTransient int64
	Slowest          Pattern // a start with that transient
	// Resting counts the starts that come to rest. They are in no basin, and the sowings
	// that they take count as their transient.
	Resting *big.Int
	// Split counts the starts that end in several groups, under a typed rule. They are in no basin.
	Split int64
	// Unknown counts the starts that were not seen to settle within the Survey's MaxSteps. Unless it is 0,
	// the census is not exact: there may be more basins, greater ones and a longer transient.
	Unknown      int64
	FirstUnknown Pattern
}

// Families counts the cycles of each period, shortest first.
func (c Census) Families() []Family {
	cycles := map[int64]int64{}
	for _, b := range c.Basins {
		cycles[b.Period]++
	}
	return familiesOf(c.Pebbles, cycles)
}

// A Basin is the starts that end in one cycle.
type Basin struct {
	Cycle  Pattern // the cycle's name
	Period int64
	Starts *big.Int
	Shift  int64 // under a typed rule, the cups that the group moves on in its period; otherwise 0
}

// A Survey asks for the census of each pebble count in From..To.
type Survey struct {
	Board    Board
	From, To int
	// Sorted counts only the starts whose cups never increase. On the line that
	// is Bulgarian solitaire, transposed. It needs a board with the law.
	Sorted bool
	// MaxMemory is in bytes; 0 means DefaultCensusMemory.
	MaxMemory int64
	// MaxSteps bounds the search from each start under a typed rule; 0 means DefaultCensusSteps.
	MaxSteps int64
}

// Run returns the censuses in order, each as soon as it is finished. A survey that
// is too large is refused at once; the sequence itself fails only if ctx ends, or if the groups
// that it finds under a typed rule outgrow the memory.
func (s Survey) Run(ctx context.Context, progress Progress) (iter.Seq2[Census, error], error) {
	plan, err := s.plan()
	if err != nil {
		return nil, err
	}
	if err := s.checkMemory(plan.tables); err != nil {
		return nil, err
	}
	return func(yield func(Census, error) bool) {
		if err := plan.run(ctx, progress, func(c Census) bool { return yield(c, nil) }); err != nil {
			yield(Census{}, err)
		}
	}, nil
}

// Memory returns the bytes that [Survey.Run] needs, without taking them. It fails
// for a survey that no amount would be enough for.
func (s Survey) Memory() (int64, error) {
	plan, err := s.plan()
	return withOverhead(plan.tables), err
}

const maxCensusPebbles = 1_000_000

// A censusPlan is how a survey is to be run.
type censusPlan struct {
	tables int64 // bytes
	run    func(ctx context.Context, progress Progress, yield func(Census) bool) error
}

func (s Survey) plan() (censusPlan, error) {
	if err := s.check(); err != nil {
		return censusPlan{}, err
	}
	return s.Board.sowing().(countableRule).planCensus(s)
}

func (s Survey) check() error {
	if _, countable := s.Board.sowing().(countableRule); !countable {
		return s.Board.lacks("census")
	}
	if err := s.Board.checkSorted(); s.Sorted && err != nil {
		return err
	}
	return checkRange(s.From, s.To, maxCensusPebbles)
}

// CheckStateGraph refuses a board whose starts make no graph, because a step may turn one into a pattern that is no start.
// All uses of the census but [Survey.Run] need that graph.
func (b Board) CheckStateGraph() error {
	if _, countable := b.sowing().(countableRule); !countable {
		return b.lacks("census")
	}
	if b.Motion() == TypedPasses {
		return b.lacks("graph of its starts")
	}
	return nil
}

const censusOverhead = 48 << 20 // the results, and the program itself

func withOverhead(tables int64) int64 { return tables + censusOverhead }

func (s Survey) checkMemory(tables int64) error {
	if limit := cmp.Or(s.MaxMemory, DefaultCensusMemory); withOverhead(tables) > limit {
		return fmt.Errorf("the census needs %d bytes of memory, and the limit is %d", withOverhead(tables), limit)
	}
	return nil
}

func sortBasins(basins []Basin) {
	slices.SortFunc(basins, func(a, b Basin) int { return slices.Compare(b.Cycle.cups, a.Cycle.cups) })
}
