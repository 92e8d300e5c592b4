package automaton

import (
	"context"
	"iter"
	"math"

	"example.org/owari/automaton/internal/relay"
)

func newRelaySearch(b Board, pebbles int) relay.Search {
	if search, fits := relayRing(b, pebbles).LazySearch(); fits {
		return search
	}
	return newEveryStartSearch(b, pebbles)
}

func (relayRule) searchTries(b Board, pebbles int) float64 {
	return newRelaySearch(b, pebbles).Estimate()
}

func (relayRule) findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) (iter.Seq[Orbit], error) {
	cycles, err := relayRing(b, pebbles).Cycles(ctx, newRelaySearch(b, pebbles), report)
	if err != nil {
		return nil, err
	}
	return func(yield func(Orbit) bool) {
		for _, c := range cycles {
			name := Pattern{b, trimEnd(c.End), pebbles}
			if !yield(Orbit{Start: name, Cycle: name, Period: c.Period, Shift: c.Shift}) {
				return
			}
		}
	}, nil
}

// An everyStartSearch puts forward every start. Its zero value stands for too many starts.
type everyStartSearch struct{ allStarts }

func newEveryStartSearch(b Board, pebbles int) everyStartSearch {
	if _, within := b.startsUpTo(pebbles, maxVisited); !within {
		return everyStartSearch{}
	}
	return everyStartSearch{newAllStarts(b, pebbles)}
}

func (s everyStartSearch) Tasks() int { return s.tasks() }

func (s everyStartSearch) Estimate() float64 {
	if s.size == 0 {
		return math.Inf(+1)
	}
	return float64(s.size) * float64(s.board.cups)
}

func (s everyStartSearch) NewWorker(ctx context.Context, consider func(start []int32)) func(task int) {
	return func(task int) {
		for _, start := range s.part(task) {
			if ctx.Err() != nil {
				return
			}
			consider(start.cups)
		}
	}
}
