package automaton

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"runtime"
	"slices"
	"sync"

	"example.org/owari/automaton/internal/parallel"
)

// A GroupTally counts the kinds of group that starts end in, under each rule. Its memory goes by the kinds, and not
// by the starts. The zero GroupTally has had no start. One goroutine at a time may use it.
type GroupTally struct {
	// MaxSteps bounds each start, as it does for [Pattern.OrbitWithin]. With 0 one takes about a second at most.
	MaxSteps int64

	mutex   sync.Mutex // for the workers of Add
	taken   int64      // the starts so far
	rules   map[Board]*ruleCounter
	workers []*endFinder
}

// A RuleTally is what the starts under one rule end in.
type RuleTally struct {
	Board            Board
	Starts, Unknown  int64
	Kinds            []TalliedKind // the commonest first
	LongestTransient int64
	// Slowest is the first start with that transient. Each of these is the zero Member if there is no such start.
	Slowest, FirstUnknown Member
}

// A TalliedKind is one kind of group.
type TalliedKind struct {
	FinalGroup
	Count int64  // of such groups; one start may end in several
	First Member // that ends in one
	Place int64  // of that start among all, counted from 0
}

// HasKnown reports whether the fate of any start is known, and so whether there is a slowest.
func (r RuleTally) HasKnown() bool { return r.Starts > r.Unknown }

// LongestPeriod returns that of any one kind.
func (r RuleTally) LongestPeriod() (longest int64) {
	for _, kind := range r.Kinds {
		longest = max(longest, kind.Period)
	}
	return longest
}

// A ruleCounter is a RuleTally on its way. Starts may end in any order, so it keeps the place of each that it names.
type ruleCounter struct {
	RuleTally
	kinds                              map[string]*TalliedKind // by their cups
	firstAt, slowestAt, firstUnknownAt int64
}

// An end is what a tally needs of an orbit.
type end struct {
	groups    FinalGroups // nil if the fate is unknown
	transient int64       // or less, if that is less than the longest so far
}

var errGroupsOfARing = errors.New("on a ring no groups come apart: type starts on the line, as in random:60:1..100 @S1+/T3, or use orbit")

// CheckTally refuses a board whose starts cannot be tallied.
func (b Board) CheckTally() error {
	if b.IsRing() {
		return errGroupsOfARing
	}
	return nil
}

// Add tallies more starts, on all cores. It reports how many the tally has taken. After an error,
// or once ctx has ended, the tally has those starts whose ends were found by then.
func (t *GroupTally) Add(ctx context.Context, starts iter.Seq2[Member, error], progress Progress) error {
	for len(t.workers) < runtime.GOMAXPROCS(0) {
		t.workers = append(t.workers, new(endFinder))
	}
	next, stop := iter.Pull2(starts)
	defer stop()
	failures := make([]error, len(t.workers))
	err := parallel.Do(ctx, len(t.workers), len(t.workers), func(worker, _ int) {
		report := Progress(nil)
		if worker == 0 { // which is the caller's goroutine
			report = progress
		}
		failures[worker] = cmp.Or(failures[worker], t.work(ctx, t.workers[worker], next, report))
		t.mutex.Lock()
		defer t.mutex.Unlock()
		stop() // for the others too, if this one has failed
	})
	return cmp.Or(err, cmp.Or(failures...))
}

// work takes starts until there are none. It keeps the others waiting while it has a very large one, so that they do not multiply its memory.
func (t *GroupTally) work(ctx context.Context, finder *endFinder, next func() (Member, error, bool), progress Progress) error {
	const mostPebblesAtOnce = 1_000_000
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for start, err, exists := next(); exists; start, err, exists = next() {
		if err := cmp.Or(err, start.Pattern.board.CheckTally()); err != nil {
			return err
		}
		place, rule := t.taken, t.counterOf(start.Pattern.board)
		t.taken++
		longest, isSmall := rule.LongestTransient, start.Pattern.pebbles <= mostPebblesAtOnce
		if isSmall {
			t.mutex.Unlock()
		}
		progress.report(place, 0)
		finder.meter.ctx, finder.meter.progress = ctx, func(int64, int64) { progress.report(place, 0) }
		found, err := finder.endOf(start.Pattern, t.MaxSteps, longest)
		err = cmp.Or(err, ctx.Err())
		if isSmall {
			t.mutex.Lock()
		}
		if err != nil {
			return err
		}
		rule.count(start, place, found)
	}
	return nil
}

func (t *GroupTally) counterOf(b Board) *ruleCounter {
	if t.rules == nil {
		t.rules = map[Board]*ruleCounter{}
	}
	if t.rules[b] == nil {
		t.rules[b] = &ruleCounter{RuleTally: RuleTally{Board: b}, kinds: map[string]*TalliedKind{}, firstAt: t.taken}
	}
	return t.rules[b]
}

func (r *ruleCounter) count(start Member, place int64, found end) {
	r.Starts++
	if found.groups == nil {
		if r.Unknown++; r.Unknown == 1 || place < r.firstUnknownAt {
			r.FirstUnknown, r.firstUnknownAt = start, place
		}
		return
	}
	isFirstKnown := r.Starts-r.Unknown == 1
	if order := cmp.Or(cmp.Compare(found.transient, r.LongestTransient), cmp.Compare(r.slowestAt, place)); isFirstKnown || order > 0 {
		r.LongestTransient, r.Slowest, r.slowestAt = found.transient, start, place
	}
	numbers := map[*FinalGroup]int64{}
	for _, g := range found.groups {
		numbers[g]++
	}
	for g, number := range numbers {
		key := g.Cycle.String()
		if r.kinds[key] == nil {
			r.kinds[key] = &TalliedKind{FinalGroup: *g, First: start, Place: place}
		}
		kind := r.kinds[key]
		kind.Count += number
		if place < kind.Place {
			kind.First, kind.Place = start, place
		}
	}
}

// Rules returns the tally of each rule, in the order in which they first came.
func (t *GroupTally) Rules() (rules []RuleTally) {
	counters := slices.SortedFunc(maps.Values(t.rules), func(a, b *ruleCounter) int { return cmp.Compare(a.firstAt, b.firstAt) })
	for _, counter := range counters {
		rule := counter.RuleTally
		for _, kind := range counter.kinds {
			rule.Kinds = append(rule.Kinds, *kind)
		}
		slices.SortFunc(rule.Kinds, func(a, b TalliedKind) int {
			return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Place, b.Place), a.Pebbles-b.Pebbles, slices.Compare(b.Cycle.cups, a.Cycle.cups))
		})
		if rule.Starts > 0 {
			rules = append(rules, rule)
		}
	}
	return rules
}
