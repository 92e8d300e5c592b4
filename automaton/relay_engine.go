package automaton

import (
	"cmp"
	"math"
)

// A relayEngine sows at a cost that does not depend on the hand.
//
// The hand only ever goes round, and each lap gives each cup one pebble. So a cup holds
// the number of laps since it was emptied, and no pebble need be dropped. Should the
// count of laps overflow, that does their differences no harm.
type relayEngine struct {
	*relayRing
	at, lap int   // where the hand is
	emptied []int // the lap in which each cup was, or would have been, empty
}

// A relayRing is what the engines of one board and pebble count share.
type relayRing struct {
	start     Pattern
	leastHand int
	skipsFrom int // the least hand that has to pass over its own cup
	stops     []stop
}

// A stop is where the hand is, some way on from cup 0. A table of them spares a division.
type stop struct{ at, laps int }

func (r relayRule) searchEngine(p Pattern) searchEngine { return r.newRing(p).newEngine() }

func (r relayRule) newRing(p Pattern) *relayRing {
	const longestUsualHand = 1000
	cups := p.board.cups
	ring := &relayRing{start: p, leastHand: r.leastHand, skipsFrom: math.MaxInt}
	if p.board.skip {
		ring.skipsFrom = cups
	}
	ring.stops = make([]stop, p.board.cups+min(2*p.pebbles, longestUsualHand))
	for way := range len(ring.stops) {
		ring.stops[way] = stop{way % cups, way / cups}
	}
	return ring
}

func (r *relayRing) newEngine() *relayEngine {
	const cacheLine = 8 // so that the engines of two cores share none
	e := &relayEngine{relayRing: r, emptied: make([]int, r.start.Len(), r.start.Len()+cacheLine)}
	e.reset(r.start)
	return e
}

func (e *relayEngine) reset(p Pattern) {
	e.at, e.lap = 0, 0
	for i := range e.emptied {
		e.emptied[i] = -1 - p.Cup(i) // the hand has yet to reach it in lap 0
	}
	e.emptied[0]++
}

func (e *relayEngine) sowToHand(hand int, sowings int64) (made int64, rests bool) {
	at, lap, emptied, stops := e.at, e.lap, e.emptied, e.stops
	least, skipsFrom := e.leastHand, e.skipsFrom
	held := lap - emptied[at]
	for made < sowings && held >= least {
		way := (at + lap) - emptied[at] // at + held, with the least waiting for memory
		emptied[at] = lap
		if held >= skipsFrom {
			skips := (held - 1) / (skipsFrom - 1)
			emptied[at] += skips
			way += skips
		}
		if uint(way) < uint(len(stops)) {
			at = stops[way].at
			lap += stops[way].laps
		} else {
			at = way % len(emptied)
			lap += way / len(emptied)
		}
		held = lap - emptied[at]
		made++
		if held >= hand {
			break
		}
	}
	e.at, e.lap = at, lap
	return made, held < least
}

// cup returns the pebbles in cup i, counted from the rear.
func (e *relayEngine) cup(i int) int {
	place := wrap(e.at+i, len(e.emptied))
	if place > e.at {
		return e.lap - 1 - e.emptied[place]
	}
	return e.lap - e.emptied[place]
}

func (e *relayEngine) hand() int    { return e.lap - e.emptied[e.at] }
func (e *relayEngine) moved() int64 { return int64(e.at) }

func (e *relayEngine) pattern() Pattern {
	cups := make([]int32, len(e.emptied))
	for i := range cups {
		cups[i] = int32(e.cup(i))
	}
	return e.start.with(cups)
}

func (e *relayEngine) compare(p Pattern) int {
	for i, held := range p.cups {
		if order := cmp.Compare(e.cup(i), int(held)); order != 0 {
			return order
		}
	}
	return cmp.Compare(e.start.pebbles, p.pebbles)
}
