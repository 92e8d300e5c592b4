package automaton

import (
	"math"
	"slices"
)

// An engine holds a pattern in a form that is quick to sow in place.
type engine interface {
	hand() int
	pattern() Pattern
	// moved returns how far the rear has moved; on a ring, less any whole laps.
	moved() int64
}

// A lawEngine can tell by the law that it has reached a cycle.
type lawEngine interface {
	engine
	advance(sowings int64)
	// front returns the first cups, up to that many.
	front(cups int) []int32
	// group recognises a periodic pattern, in about lookCost() time.
	group() (Group, bool)
	// lookCost is a power of two that measures the cost of group and clone.
	lookCost() int64
	clone() lawEngine
}

// A searchEngine sows a ring where a cycle can only be told by a pattern that recurs.
type searchEngine interface {
	engine
	// reset starts again from p, which has the same board.
	reset(p Pattern)
	// sowToHand makes up to that many sowings. It stops at rest, and after any sowing
	// that leaves at least `hand` pebbles in the rear cup.
	sowToHand(hand int, sowings int64) (made int64, rests bool)
	// compare is slices.Compare of the present cups with those of p.
	compare(p Pattern) int
}

// anyHand is a hand that sowToHand never meets.
const anyHand = math.MaxInt32

func newSearchEngine(p Pattern) searchEngine {
	if r, quick := p.board.sowing().(quickRule); quick {
		return r.searchEngine(p)
	}
	e := new(stepEngine)
	e.reset(p)
	return e
}

// A stepEngine is the searchEngine of any rule: it sows from one buffer into another.
type stepEngine struct {
	now   Pattern
	spare []int32
	rear  int64
}

func (e *stepEngine) reset(p Pattern) {
	e.now = p.with(append(e.now.cups[:0], p.cups...))
	e.rear = 0
}

func (e *stepEngine) sowToHand(hand int, sowings int64) (made int64, rests bool) {
	for made < sowings {
		cups, moved, rests := e.now.board.sowing().sow(e.now, e.spare[:0])
		if rests {
			return made, true
		}
		e.spare = e.now.cups
		e.now = e.now.with(cups)
		e.rear = e.now.board.place(e.rear + int64(moved))
		made++
		if e.hand() >= hand {
			break
		}
	}
	return made, false
}

func (e *stepEngine) hand() int             { return e.now.Cup(0) }
func (e *stepEngine) moved() int64          { return e.rear }
func (e *stepEngine) pattern() Pattern      { return e.now.with(slices.Clone(e.now.cups)) }
func (e *stepEngine) compare(p Pattern) int { return slices.Compare(e.now.cups, p.cups) }
