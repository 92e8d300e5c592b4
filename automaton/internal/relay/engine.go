package relay

import (
	"cmp"
	"context"
	"math"
)

// An engine sows at a cost that does not depend on the hand.
//
// The hand only ever goes round, and each lap gives each cup one pebble. So a cup holds
// the number of laps since it was emptied, and no pebble need be dropped. Should the
// count of laps overflow, that does their differences no harm.
type engine struct {
	*layout
	at, lap int   // where the hand is
	emptied []int // the lap in which each cup was, or would have been, empty
}

// A layout is what the engines of one ring share.
type layout struct {
	Ring
	skipsFrom int       // the least hand that has to pass over its own cup
	landings  []landing // where the hand lands, by its distance from cup 0
}

// A landing is a distance as a cup and whole laps. A table of them spares a division.
type landing struct{ at, laps int }

func newLayout(r Ring) *layout {
	const longestUsualHand = 1000
	l := &layout{Ring: r, skipsFrom: math.MaxInt}
	if r.Skip {
		l.skipsFrom = r.Cups
	}
	l.landings = make([]landing, r.Cups+min(2*r.Pebbles, longestUsualHand))
	for distance := range l.landings {
		l.landings[distance] = landing{distance % r.Cups, distance / r.Cups}
	}
	return l
}

// newEngine returns an engine that holds no pattern yet.
func (l *layout) newEngine() *engine {
	const cacheLine = 8 // spare ints, so that the engines of two cores share no cache line
	return &engine{layout: l, emptied: make([]int, l.Cups, l.Cups+cacheLine)}
}

// reset lays out a pattern, with the hand at cup 0.
func (e *engine) reset(cups []int32) {
	e.at, e.lap = 0, 0
	for i := range e.emptied {
		e.emptied[i] = -1 // the hand has yet to reach the cup in lap 0
	}
	for i, held := range cups {
		e.emptied[i] -= int(held)
	}
	e.emptied[0]++
}

// noHandLimit is more than any hand holds, so sowToHand does not stop for it.
const noHandLimit = math.MaxInt32

// sowToHand makes up to that many sowings. It stops at rest, and after any sowing
// that leaves at least `hand` pebbles in the rear cup.
func (e *engine) sowToHand(hand int, sowings int64) (made int64, rests bool) {
	at, lap, emptied, landings := e.at, e.lap, e.emptied, e.landings
	least, skipsFrom := e.LeastHand, e.skipsFrom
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
func (e *engine) cup(i int) int {
	place := e.at + i
	if place >= len(e.emptied) {
		place -= len(e.emptied)
	}
	if place > e.at {
		return e.lap - 1 - e.emptied[place]
	}
	return e.lap - e.emptied[place]
}

func (e *engine) hand() int    { return e.lap - e.emptied[e.at] }
func (e *engine) moved() int64 { return int64(e.at) }

// cups returns all the cups of the ring from the rear on, in a new slice.
func (e *engine) cups() []int32 {
	cups := make([]int32, len(e.emptied))
	for i := range cups {
		cups[i] = int32(e.cup(i))
	}
	return cups
}

// compare is slices.Compare of the present cups with a pattern of as many pebbles.
func (e *engine) compare(cups []int32) int {
	for i, held := range cups {
		if order := cmp.Compare(e.cup(i), int(held)); order != 0 {
			return order
		}
	}
	return 0
}

// sow makes that many sowings of a pattern that never rests, or fewer if ctx ends.
func (e *engine) sow(ctx context.Context, sowings int64, report func(made int64)) (made int64) {
	for made < sowings && ctx.Err() == nil {
		more, _ := e.sowToHand(noHandLimit, min(sowings-made, sowingsPerCheck))
		made += more
		report(made)
	}
	return made
}
