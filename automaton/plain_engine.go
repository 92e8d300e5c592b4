package automaton

import (
	"math"
	"math/bits"
	"slices"
)

// newLawEngine returns an engine that sows at a cost that does not depend on the hand.
//
// It never drops a pebble. A hand adds one to every cup that it passes over, so
// a cup, when its turn comes, holds what it started with plus the number of
// hands that reached it. From one cup to the next that number gains the hand
// just scooped, and loses those whose last pebble fell there. So a sowing only
// notes where its hand will run out.
func newLawEngine(p Pattern) lawEngine {
	if p.board.IsRing() {
		held := make([]int64, p.board.cups)
		for i, c := range p.cups {
			held[i] = int64(c)
		}
		return &ringEngine{start: p, held: held, ends: make([]int32, len(held))}
	}
	// Fewer than 2√n + 2 hands ever pass over one cup, so a hand is longer than
	// this window only if it comes from a large cup of the start.
	window := ceilPow2(2*int(math.Sqrt(float64(p.pebbles))) + 2)
	return &lineEngine{start: p, ahead: p.cups, ends: make([]int32, window)}
}

func ceilPow2(n int) int64 { return 1 << bits.Len(uint(n-1)) }

// A lineEngine notes where hands run out in a window of the nearest cups, which it uses round and round.
type lineEngine struct {
	start   Pattern
	rear    int64   // the place of the cup to be scooped
	ahead   []int32 // what the start put in the cups from there on
	passing int32   // the hands that reach that cup
	ends    []int32 // the window: how many of them run out at each place, modulo its length
	far     []int64 // the places where the longer hands run out
}

func (e *lineEngine) sow(sowings int64) {
	window, stop := e.window(), e.rear+sowings
	for e.rear < stop {
		e.sowWithinWindow(min(stop-e.rear, window-e.rear%window))
		if e.rear%window == 0 {
			e.admitFar()
		}
	}
}

// sowWithinWindow is the inner loop. It stops early after a hand that is longer than
// the window, which keeps the call to append out of the loop.
func (e *lineEngine) sowWithinWindow(sowings int64) {
	ahead := e.ahead
	ends := e.ends
	passing := e.passing
	mask := len(ends) - 1
	first := int(e.rear) & mask
	toScoop := ends[first:][:sowings]
	for i, ending := range toScoop {
		hand := int(passing)
		if i < len(ahead) {
			hand += int(ahead[i])
		}
		passing += 1 - ending
		toScoop[i] = 0
		if hand > mask {
			sowings = int64(i + 1)
			e.far = append(e.far, e.rear+int64(i+hand))
			break
		}
		ends[(first+i+hand)&mask]++
	}
	e.ahead = ahead[min(len(ahead), int(sowings)):]
	e.passing = passing
	e.rear += sowings
}

// admitFar moves the hands that run out in the coming window into it.
func (e *lineEngine) admitFar() {
	window := e.window()
	e.far = slices.DeleteFunc(e.far, func(place int64) bool {
		near := place < e.rear+window
		if near {
			e.ends[place%window]++
		}
		return near
	})
}

func (e *lineEngine) moved() int64 { return e.rear }

func (e *lineEngine) hand() int {
	if len(e.ahead) > 0 {
		return int(e.passing + e.ahead[0])
	}
	return int(e.passing)
}

// reach returns a number of cups that holds all of the pattern.
func (e *lineEngine) reach() int {
	cups := max(len(e.ahead), len(e.ends))
	for _, place := range e.far {
		cups = max(cups, int(place-e.rear)+1)
	}
	return cups
}

func (e *lineEngine) front(length int) []int32 {
	cups := make([]int32, min(length, e.reach()))
	first := e.rear % e.window()
	copied := copy(cups, e.ends[first:])
	copy(cups[copied:], e.ends[:first])
	for _, place := range e.far {
		if place-e.rear < int64(len(cups)) {
			cups[place-e.rear]++
		}
	}
	passing := e.passing
	for i, ending := range cups { // so far cups has only counted the hands that run out
		cups[i] = passing
		passing -= ending
	}
	for i, c := range e.ahead[:min(len(e.ahead), len(cups))] {
		cups[i] += c
	}
	return cups
}

func (e *lineEngine) group() (Group, bool) {
	if e.reach() > len(e.ends) {
		return Group{}, false
	}
	return e.start.with(e.front(e.reach())).Group()
}

func (e *lineEngine) window() int64 { return int64(len(e.ends)) }

func (e *lineEngine) testCost() int64 { return e.window() }

func (e *lineEngine) clone() lawEngine {
	c := *e
	c.ends, c.far = slices.Clone(e.ends), slices.Clone(e.far)
	return &c
}

// A ringEngine counts whole laps once for all cups, and treats what is left of
// a hand as the line does.
type ringEngine struct {
	start   Pattern
	rear    int
	laps    int64   // the whole laps sown so far
	held    []int64 // what each cup holds, less laps and less the passing hands
	passing int32   // as in a lineEngine
	ends    []int32 // as in a lineEngine, with the whole ring for its window
}

func (e *ringEngine) sow(sowings int64) {
	cups, lap := len(e.held), e.start.board.lap()
	for range sowings {
		hand := e.hand()
		e.passing -= e.ends[e.rear]
		e.ends[e.rear] = 0
		e.held[e.rear] = -e.laps
		if hand >= lap {
			e.laps += int64(hand / lap)
			hand %= lap
			if e.start.board.skip {
				e.held[e.rear] = -e.laps
			}
		}
		if hand > 0 {
			e.passing++
			e.ends[wrap(e.rear+hand, cups)]++
		}
		e.rear = wrap(e.rear+1, cups)
	}
}

// wrap is i % n for an i below 2n, without the division.
func wrap(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}

func (e *ringEngine) moved() int64 { return int64(e.rear) }

func (e *ringEngine) hand() int { return int(e.held[e.rear]+e.laps) + int(e.passing) }

func (e *ringEngine) front(length int) []int32 {
	cups := make([]int32, min(length, len(e.held)))
	passing := e.passing
	for i := range cups {
		at := wrap(e.rear+i, len(e.held))
		cups[i] = int32(e.held[at]+e.laps) + passing
		passing -= e.ends[at]
	}
	return cups
}

// group looks only at the cups that a group could cover. If any pebble lies elsewhere, they make none.
func (e *ringEngine) group() (Group, bool) {
	order, _ := e.start.board.layers(e.start.pebbles)
	return e.start.with(e.front(order + 1)).Group()
}

func (e *ringEngine) testCost() int64 { return ceilPow2(len(e.held)) }

func (e *ringEngine) clone() lawEngine {
	c := *e
	c.held = slices.Clone(e.held)
	c.ends = slices.Clone(e.ends)
	return &c
}
