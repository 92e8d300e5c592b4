package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"sort"

	"example.org/owari/automaton/internal/fates"
	"example.org/owari/automaton/internal/partition"
)

// A StateGraph is every start of one pebble count, each with its successor and its
// fate. The starts are numbered from 0. It works by the plain step alone, for any rule.
type StateGraph struct {
	survey Survey
	starts numbering
	next   []uint32
	fates  *fates.Table[uint32]
}

// bytesPerStart are a successor and a fate.
const bytesPerStart = 4 + 8

// maxVisited leaves room in 32 bits for the ends that are no start.
const maxVisited = math.MaxUint32 - fates.FirstCycle

// countVisited returns the starts of s.To pebbles, unless they are too many to number.
func (s Survey) countVisited() (int64, bool) {
	if s.Sorted {
		starts, ok := s.partitions().Count()
		return starts, ok && starts <= maxVisited
	}
	return s.Board.startsUpTo(s.To, maxVisited)
}

// Visits returns the number of starts of the last count of s. It fails if they are too many to visit.
func (s Survey) Visits() (int64, error) {
	if err := cmp.Or(s.Board.CheckStateGraph(), s.check()); err != nil {
		return 0, err
	}
	starts, ok := s.countVisited()
	if !ok {
		most := sort.Search(s.To, func(n int) bool {
			_, fits := Survey{Board: s.Board, To: n + 1, Sorted: s.Sorted}.countVisited()
			return !fits
		})
		return 0, fmt.Errorf("%d pebbles on %s have too many starts to visit, whatever the memory: ask for at most %d",
			s.To, s.Board, most)
	}
	return starts, nil
}

// VisitMemory is [Survey.Memory] for [Survey.Visit] and [Survey.Distributions].
func (s Survey) VisitMemory() (int64, error) {
	plan, err := s.planVisit()
	return withOverhead(plan.tables), err
}

func (s Survey) planVisit() (censusPlan, error) {
	starts, err := s.Visits()
	if err != nil {
		return censusPlan{}, err
	}
	run := func(ctx context.Context, progress Progress, yield func(Census) bool) error {
		return s.visit(ctx, int(starts), progress, (*StateGraph).follow, func(g *StateGraph) bool { return yield(g.census()) })
	}
	return censusPlan{starts * bytesPerStart, run}, nil
}

// Visit is [Survey.Run] for the whole graph of each count. The graphs share their memory,
// so each is valid only until the next is asked for.
func (s Survey) Visit(ctx context.Context, progress Progress) (iter.Seq2[*StateGraph, error], error) {
	return s.graphs(ctx, progress, (*StateGraph).follow)
}

// A graphWork is what is done to a graph once it has its successors.
type graphWork func(g *StateGraph, ctx context.Context, report func(done int)) error

func (s Survey) graphs(ctx context.Context, progress Progress, work graphWork) (iter.Seq2[*StateGraph, error], error) {
	starts, err := s.Visits()
	if err != nil {
		return nil, err
	}
	if err := s.checkMemory(starts * bytesPerStart); err != nil {
		return nil, err
	}
	return func(yield func(*StateGraph, error) bool) {
		err := s.visit(ctx, int(starts), progress, work, func(g *StateGraph) bool { return yield(g, nil) })
		if err != nil {
			yield(nil, err)
		}
	}, nil
}

func (s Survey) visit(ctx context.Context, mostStarts int, progress Progress, work graphWork, yield func(*StateGraph) bool) error {
	var done, total int64
	one := s
	for one.To = s.From; one.To <= s.To; one.To++ {
		starts, _ := one.countVisited()
		total += 2 * starts // each is visited for its successor, and again for the work
	}
	successors := make([]uint32, mostStarts)
	table := fates.NewTable[uint32](mostStarts)
	for one.To = s.From; one.To <= s.To; one.To++ {
		g := &StateGraph{survey: one, starts: one.numbering(), fates: table}
		g.next = successors[:g.starts.Size()]
		progress.report(done, total)
		err := g.starts.Successors(ctx, g.next, func(share float64) { progress.report(done+int64(share*float64(g.Len())), total) })
		if err != nil {
			return err
		}
		done += int64(g.Len())
		table.Reset(g.next)
		err = work(g, ctx, func(more int) { progress.report(done+int64(more), total) })
		if err != nil || !yield(g) {
			return err
		}
		done += int64(g.Len())
	}
	return nil
}

func (s Survey) numbering() numbering {
	if s.Sorted {
		return partition.NewSorted(s.partitions())
	}
	return newAllStarts(s.Board, s.To)
}

// startsPerCheck are worked through between two looks at the context.
const startsPerCheck = 1 << 16

// follow works out every fate.
func (g *StateGraph) follow(ctx context.Context, report func(followed int)) error {
	for start, next := range g.next {
		if start%startsPerCheck == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			report(start)
		}
		if next != fates.Halt {
			if _, inherited := g.fates.Inherit(uint32(start)); inherited {
				continue
			}
		}
		if _, err := g.fates.Follow(uint32(start)); err != nil {
			return err
		}
	}
	return nil
}

// Len returns the number of starts.
func (g *StateGraph) Len() int { return len(g.next) }

// Start returns start i, which must be below [StateGraph.Len].
func (g *StateGraph) Start(i int) Pattern {
	return Pattern{g.survey.Board, g.starts.Cups(uint32(i)), g.survey.To}
}

// Next returns the number of the successor of start i. At rest there is none.
func (g *StateGraph) Next(i int) (next int, exists bool) {
	if g.next[i] == fates.Halt {
		return 0, false
	}
	return int(g.next[i]), true
}

// Transient returns the sowings that take start i to its cycle, or to rest.
func (g *StateGraph) Transient(i int) int { return int(g.fates.Known(uint32(i)).Depth) }

// census sums the graph up.
func (g *StateGraph) census() Census {
	ends := make([]int64, fates.FirstCycle+len(g.fates.Cycles))
	slowest := 0
	for i := range g.next {
		ends[g.fates.Known(uint32(i)).End]++
		if g.Transient(i) > g.Transient(slowest) {
			slowest = i
		}
	}
	c := Census{
		Board: g.survey.Board, Sorted: g.survey.Sorted, Pebbles: g.survey.To,
		Starts: big.NewInt(int64(g.Len())), Resting: big.NewInt(ends[fates.Halts]),
		Slowest: g.Start(slowest), LongestTransient: int64(g.Transient(slowest)),
	}
	for i, cycle := range g.fates.Cycles {
		c.Basins = append(c.Basins, Basin{Cycle: g.nameOf(cycle), Period: int64(cycle.Period), Starts: big.NewInt(ends[fates.FirstCycle+i])})
	}
	sortBasins(c.Basins)
	return c
}

func (g *StateGraph) nameOf(cycle fates.Cycle) Pattern {
	first := cycle.State
	var name Pattern
	for start := range g.fates.States(cycle) {
		if !g.survey.Sorted { // all starts are ranked greatest first, which spares laying them out
			first = min(first, start)
		} else if p := g.Start(int(start)); slices.Compare(p.cups, name.cups) > 0 {
			first, name = start, p
		}
	}
	return g.Start(int(first))
}
