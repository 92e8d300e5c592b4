package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
)

// A Measure is a number that each start has.
type Measure uint8

// The measures.
const (
	ByTransient    Measure = iota // the sowings to its cycle, or to rest
	ByPredecessors                // the starts that one sowing turns into it; 0 for a Garden of Eden
)

func (m Measure) check() error {
	if m > ByPredecessors {
		return fmt.Errorf("there is no measure %d", m)
	}
	return nil
}

// A Distribution says how many starts of one pebble count have each value of a [Measure].
type Distribution struct {
	Board   Board
	Sorted  bool // as in the Survey
	Pebbles int
	By      Measure
	Tallies []Tally // a tally for each value that occurs, least first
	// Cycle names the one basin that a [BasinSurvey] counted. Otherwise it is the zero Pattern.
	Cycle Pattern

	// Samples is the number of random starts that Seed gave, and 0 if every start was counted.
	// Of those, Unknown are in no tally, because their fate was not found.
	Samples, Unknown int64
	Seed             uint64
}

// A Tally is the number of starts with one value.
type Tally struct{ Value, Starts int64 }

// Distributions is [Survey.Run] for the distribution of a measure. On every rule it visits each start.
func (s Survey) Distributions(ctx context.Context, by Measure, progress Progress) (iter.Seq2[Distribution, error], error) {
	if err := by.check(); err != nil {
		return nil, err
	}
	work, valueOf := (*StateGraph).follow, (*StateGraph).Transient
	if by == ByPredecessors {
		work, valueOf = (*StateGraph).countPredecessors, (*StateGraph).predecessors
	}
	graphs, err := s.graphs(ctx, progress, work)
	if err != nil {
		return nil, err
	}
	return func(yield func(Distribution, error) bool) {
		for g, err := range graphs {
			if err != nil {
				yield(Distribution{}, err)
				return
			}
			if !yield(g.distribution(by, valueOf), nil) {
				return
			}
		}
	}, nil
}

func (g *StateGraph) countPredecessors(ctx context.Context, report func(counted int)) error {
	for start := range g.next {
		if start%startsPerCheck == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			report(start)
		}
		g.fates.Arrive(uint32(start))
	}
	return nil
}

func (g *StateGraph) predecessors(start int) int { return int(g.fates.Arrivals(uint32(start))) }

func (g *StateGraph) distribution(by Measure, valueOf func(g *StateGraph, start int) int) Distribution {
	var starts []int64 // the number of starts with each value
	for start := range g.next {
		starts = countedIn(starts, valueOf(g, start))
	}
	return Distribution{Board: g.survey.Board, Sorted: g.survey.Sorted, Pebbles: g.survey.To, By: by, Tallies: talliesOf(starts)}
}

// countedIn adds one start to the counts by value, which grow to have room for it.
func countedIn(starts []int64, value int) []int64 {
	for value >= len(starts) {
		starts = append(starts, 0)
	}
	starts[value]++
	return starts
}

func talliesOf(starts []int64) (tallies []Tally) {
	for value, count := range starts {
		if count > 0 {
			tallies = append(tallies, Tally{int64(value), count})
		}
	}
	return tallies
}

// A Sample asks for the transients of the first starts that [RandomStarts] gives.
type Sample struct {
	Board   Board
	Pebbles int
	Starts  int64 // 0 means up to 10,000: as many as take seconds, judged by their sowings
	Seed    uint64
	// MaxSteps bounds each search for a cycle where there is no law; 0 means DefaultMaxSteps.
	MaxSteps int64
}

// Transients returns their distribution, and reports the starts done.
func (s Sample) Transients(ctx context.Context, progress Progress) (Distribution, error) {
	const mostUnasked, workInSeconds = 10_000, 2e8
	if err := s.Board.CheckStateGraph(); err != nil {
		return Distribution{}, err
	}
	if s.Starts < 0 {
		return Distribution{}, fmt.Errorf("a sample cannot have %d starts", s.Starts)
	}
	s.MaxSteps = cmp.Or(s.MaxSteps, DefaultMaxSteps)
	starts, err := RandomStarts(s.Board, s.Pebbles, s.Seed)
	if err != nil {
		return Distribution{}, err
	}
	d := Distribution{Board: s.Board, Pebbles: s.Pebbles, Seed: s.Seed}
	counts := map[int64]int64{}
	var work int64 // the cups that were laid out or passed over
	// A search compares patterns up to their first difference, which on a sparse ring is far off.
	sowingCost := int64(max(s.Board.cups/s.Pebbles/2, 1))
	for p := range starts {
		o, err := p.OrbitWithin(ctx, s.MaxSteps, nil)
		switch {
		case err != nil || ctx.Err() != nil:
			return Distribution{}, cmp.Or(err, ctx.Err())
		case o.Fate == FateUnknown:
			d.Unknown++
			work += s.MaxSteps * sowingCost
		default:
			counts[o.Transient]++
		}
		work += int64(p.Len()) + (o.Transient+o.Period)*sowingCost
		d.Samples++
		if d.Samples == cmp.Or(s.Starts, mostUnasked) || s.Starts == 0 && work > workInSeconds {
			break
		}
		progress.report(d.Samples, s.Starts)
	}
	for _, transient := range slices.Sorted(maps.Keys(counts)) {
		d.Tallies = append(d.Tallies, Tally{transient, counts[transient]})
	}
	return d, nil
}
