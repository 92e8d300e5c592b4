package passes

import (
	"context"
	"errors"
	"runtime"

	"example.org/owari/automaton/internal/parallel"
)

// How the census is taken
//
// The gapless starts of n pebbles are numbered from 0, greatest first: the bits of a number say which pebbles begin a cup.
// Most rules cannot be undone, so many starts come to the same row within a few passes. Each start is therefore sown
// only until it is where an earlier start was after as many passes. It then ends as that one did, and no later.
// The rest are searched. Their transients are worked out only if the proof came later than the longest transient so far.

// A Census says where the gapless starts of one pebble count end.
type Census struct {
	Basins           []Basin // in no order
	Split            int64   // the starts that end in several groups
	Unknown          int64   // the starts that were not seen to settle
	FirstUnknown     []int32
	LongestTransient int64
	Slowest          []int32 // the first start with that transient; nil if all are unknown
}

// A Basin is the starts that end whole, as one kind of group.
type Basin struct {
	Name          []int32
	Period, Shift int64
	Starts        int64
}

// A Survey asks for a census.
type Survey struct {
	Hand    Hand
	Pebbles int // at most 63
	// A start is unknown if its transient is longer, or its search takes more work.
	MostPasses, MostWork int64
	Memory               int64 // the bytes that it may hold
}

var errTooManyBasins = errors.New("the census has found more groups than its memory holds: allow more memory, or ask for fewer pebbles")

// MemoryPerCore is about the most bytes that a census takes on each core, beside its basins.
const MemoryPerCore = 256 << 20

// A counter spends up to half its memory on what it may forget: two thirds of that on rows, and one on kinds.
// The rest is for its basins. These sizes include the maps.
const (
	bytesPerEntry = 40 // a row, or a cup in the catalogue
	bytesPerBasin = 400
	fewBasins     = 1000 // beside the program itself, so many take nothing
)

// meetingPasses are the passes after which the rows of different starts are compared.
var meetingPasses = [...]int64{2, 4, 8, 16, 32}

// Run takes the census on all cores. It tells the caller's goroutine what share is done.
func (s Survey) Run(ctx context.Context, report func(share float64)) (Census, error) {
	const startsPerTask = 1 << 12
	starts := int64(1) << (s.Pebbles - 1)
	tasks := int((starts + startsPerTask - 1) / startsPerTask)
	counters := make([]*counter, min(runtime.GOMAXPROCS(0), tasks))
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s.Memory /= int64(len(counters))
	for worker := range counters {
		counters[worker] = newCounter(ctx, s)
	}
	err := parallel.Do(ctx, len(counters), tasks, func(worker, task int) {
		first := int64(task) * startsPerTask
		for start := first; start < min(first+startsPerTask, starts); start++ {
			if err := counters[worker].count(start); err != nil {
				stop(err)
				return
			}
			if worker == 0 && start%64 == 0 {
				report(float64(start) / float64(starts))
			}
		}
	})
	if err != nil {
		return Census{}, context.Cause(ctx)
	}
	return s.sum(counters), nil
}

func (s Survey) sum(counters []*counter) (c Census) {
	all := counters[0]
	for _, other := range counters[1:] {
		for name, basin := range other.basins {
			if known := all.basins[name]; known != nil {
				basin.Starts += known.Starts
			}
			all.basins[name] = basin
		}
		all.split.Starts += other.split.Starts
		all.unknown.Starts += other.unknown.Starts
		all.firstUnknown = min(all.firstUnknown, other.firstUnknown)
		if other.longest > all.longest || other.longest == all.longest && other.slowest < all.slowest {
			all.longest, all.slowest = other.longest, other.slowest
		}
	}
	for _, basin := range all.basins {
		c.Basins = append(c.Basins, *basin)
	}
	c.Split, c.Unknown = all.split.Starts, all.unknown.Starts
	if c.Unknown > 0 {
		c.FirstUnknown = rowOf(s.appendStart(nil, all.firstUnknown))
	}
	if all.longest >= 0 {
		c.LongestTransient, c.Slowest = all.longest, rowOf(s.appendStart(nil, all.slowest))
	}
	return c
}

// appendStart appends the cups of the start with a number, to an empty slice.
func (s Survey) appendStart(cups []cup, number int64) []cup {
	cups = append(cups, cup{held: 1})
	for bit := s.Pebbles - 2; bit >= 0; bit-- {
		if number>>bit&1 == 1 {
			cups = append(cups, cup{place: int64(len(cups))})
		}
		cups[len(cups)-1].held++
	}
	return cups
}

// A counter counts the starts of one goroutine, which come in rising order.
type counter struct {
	Survey
	search *Search
	row    loneRow
	key    []byte
	endOf  [len(meetingPasses)]map[uint64]*Basin // of the rows that were met, by their codes

	basins         map[string]*Basin // by the key of the name
	split, unknown Basin             // only their Starts are used
	firstUnknown   int64
	longest        int64 // the longest transient; -1 before the first
	slowest        int64
}

func newCounter(ctx context.Context, s Survey) *counter {
	const workPerAsking = 1 << 18
	unasked := 0
	meter := func(work int, _ int64) error {
		if unasked += work; unasked < workPerAsking {
			return nil
		}
		unasked = 0
		return ctx.Err()
	}
	c := &counter{Survey: s, search: NewSearch(s.Hand, meter), basins: map[string]*Basin{}, firstUnknown: never, longest: -1}
	c.search.appendStart = func(cups []cup) []cup { return appendMoved(cups, c.row.cups, 0) }
	for i := range c.endOf {
		c.endOf[i] = map[uint64]*Basin{}
	}
	return c
}

func (c *counter) forgettable() int64 { return min(c.Memory/2, MemoryPerCore) }

// codeOf writes a row in bits: a 1 for each pebble, and a 0 for each step to the next cup. It is 0 if they are too many.
func codeOf(cups []cup, pebbles int) (code uint64) {
	last := cups[0].place
	if cups[len(cups)-1].place-last+int64(pebbles) > 64 {
		return 0
	}
	for _, c := range cups {
		code = (code<<(c.place-last)+1)<<c.held - 1
		last = c.place
	}
	return code
}

func (c *counter) count(start int64) (err error) {
	c.row.cups = c.appendStart(c.row.cups[:0], start)
	var (
		end   *Basin
		codes [len(meetingPasses)]uint64
		pass  int64
	)
	// Within the longest transient so far, it does not matter whether this start has settled already.
	for i := 0; i < len(codes) && end == nil && meetingPasses[i] <= c.longest; i++ {
		for ; pass < meetingPasses[i]; pass++ {
			c.row.pass(c.Hand)
		}
		code := codeOf(c.row.cups, c.Pebbles)
		if end = c.endOf[i][code]; end == nil {
			codes[i] = code
		}
	}
	if end == nil {
		if end, err = c.searchOn(start, pass); err != nil {
			return err
		}
	}
	if int64(len(c.basins)-fewBasins)*bytesPerBasin > c.Memory-c.forgettable() {
		return errTooManyBasins
	}
	end.Starts++
	for i, code := range codes {
		if int64(len(c.endOf[i])*len(c.endOf)*bytesPerEntry) >= c.forgettable()*2/3 {
			clear(c.endOf[i])
		}
		if code != 0 {
			c.endOf[i][code] = end
		}
	}
	return nil
}

// searchOn returns the end of a start, from its row after some passes.
func (c *counter) searchOn(start, pass int64) (*Basin, error) {
	line := &c.search.line
	if line.kinds.size*bytesPerEntry > c.forgettable()/3 {
		line.kinds = newCatalogue(c.Hand)
	}
	settles, err := c.search.settle(c.MostWork)
	var transient int64
	if settles && pass+line.now > c.longest {
		transient, err = c.search.Transient()
		transient += pass
	}
	switch {
	case err != nil:
		return nil, err
	case !settles || transient > c.MostPasses:
		c.firstUnknown = min(c.firstUnknown, start)
		return &c.unknown, nil
	case transient > c.longest:
		c.longest, c.slowest = transient, start
	}
	if len(line.pieces) > 1 {
		return &c.split, nil
	}
	return c.basinOf(line.pieces[0].Kind), nil
}

func (c *counter) basinOf(k *Kind) *Basin {
	c.key = appendKey(c.key[:0], k.shapes[0])
	basin := c.basins[string(c.key)]
	if basin == nil {
		basin = &Basin{Name: k.Name(), Period: k.Period, Shift: k.Shift}
		c.basins[string(c.key)] = basin
	}
	return basin
}
