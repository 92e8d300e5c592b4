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
	board     Board
	pebbles   int
	leastHand int       // a rear cup with fewer pebbles is at rest
	skipsFrom int       // the least hand that has to pass over its own cup
	landings  []landing // by the distance from cup 0
}

// A landing is a distance as a cup and whole laps. A table of them spares a division.
type landing struct{ at, laps int }

func newRelayRing(p Pattern) *relayRing {
	const longestUsualHand = 1000
	cups := p.board.cups
	ring := &relayRing{board: p.board, pebbles: p.pebbles, leastHand: p.board.facts().restsBelow, skipsFrom: math.MaxInt}
	if p.board.skip {
		ring.skipsFrom = cups
	}
	ring.landings = make([]landing, cups+min(2*p.pebbles, longestUsualHand))
	for distance := range ring.landings {
		ring.landings[distance] = landing{distance % cups, distance / cups}
	}
	return ring
}

// newEngine returns one that holds no pattern yet.
func (r *relayRing) newEngine() *relayEngine {
	const cacheLine = 8 // so that the engines of two cores share none
	return &relayEngine{relayRing: r, emptied: make([]int, r.board.cups, r.board.cups+cacheLine)}
}

// patternOf returns a pattern that keeps the slice as its own.
func (r *relayRing) patternOf(cups []int32) Pattern {
	return Pattern{r.board, trimEnd(cups), r.pebbles}
}

func newRelayEngine(p Pattern) *relayEngine {
	e := newRelayRing(p).newEngine()
	e.reset(p)
	return e
}

func (e *relayEngine) reset(p Pattern) {
	e.at, e.lap = 0, 0
	for i := range e.emptied {
		e.emptied[i] = -1 - p.Cup(i) // the hand has yet to reach it in lap 0
	}
	e.emptied[0]++
}

// noHandLimit is more than any hand holds, so sowToHand does not stop for it.
const noHandLimit = math.MaxInt32

// sowToHand makes up to that many sowings. It stops at rest, and after any sowing
// that leaves at least `hand` pebbles in the rear cup.
func (e *relayEngine) sowToHand(hand int, sowings int64) (made int64, rests bool) {
	at, lap, emptied, landings := e.at, e.lap, e.emptied, e.landings
	least, skipsFrom := e.leastHand, e.skipsFrom
	held := lap - emptied[at]
	for made < sowings && held >= least {
		distance := (at + lap) - emptied[at] // at + held, in the order that waits least for memory
		emptied[at] = lap
		if held >= skipsFrom {
			skips := (held - 1) / (skipsFrom - 1)
			emptied[at] += skips
			distance += skips
		}
		if uint(distance) < uint(len(landings)) {
			at = landings[distance].at
			lap += landings[distance].laps
		} else {
			at = distance % len(emptied)
			lap += distance / len(emptied)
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
	place := e.at + i
	if place >= len(e.emptied) {
		place -= len(e.emptied)
	}
	if place > e.at {
		return e.lap - 1 - e.emptied[place]
	}
	return e.lap - e.emptied[place]
}

func (e *relayEngine) Hand() int    { return e.lap - e.emptied[e.at] }
func (e *relayEngine) Moved() int64 { return int64(e.at) }

func (e *relayEngine) pattern() Pattern {
	cups := make([]int32, len(e.emptied))
	for i := range cups {
		cups[i] = int32(e.cup(i))
	}
	return e.patternOf(cups)
}

// compare is slices.Compare of the present cups with those of p.
func (e *relayEngine) compare(p Pattern) int {
	for i, held := range p.cups {
		if order := cmp.Compare(e.cup(i), int(held)); order != 0 {
			return order
		}
	}
	return cmp.Compare(e.pebbles, p.pebbles)
}
