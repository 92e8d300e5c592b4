package plain

import (
	"math"
	"slices"
)

// A lineEngine notes where hands run out in a window of the nearest cups, which it uses round and round.
type lineEngine struct {
	rear    int64   // the place of the cup to be scooped
	ahead   []int32 // what the start put in the cups from there on
	passing int32   // the hands that reach that cup
	ends    []int32 // the window: how many of them run out at each place, modulo its length
	far     []int64 // the places where the longer hands run out
}

// OnLine returns an engine for the line. It goes on reading the start, which has that many pebbles.
func OnLine(start []int32, pebbles int) Engine {
	// Fewer than 2√n + 2 hands ever pass over one cup, so a hand is longer than
	// this window only if it comes from a large cup of the start.
	window := ceilPow2(2*int(math.Sqrt(float64(pebbles))) + 2)
	return &lineEngine{ahead: start, ends: make([]int32, window)}
}

func (e *lineEngine) Sow(sowings int64) {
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

func (e *lineEngine) Moved() int64 { return e.rear }

func (e *lineEngine) Hand() int {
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

func (e *lineEngine) Front(length int) []int32 {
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

func (e *lineEngine) window() int64 { return int64(len(e.ends)) }

func (e *lineEngine) Size() int64 { return e.window() }

func (e *lineEngine) Clone() Engine {
	c := *e
	c.ends, c.far = slices.Clone(e.ends), slices.Clone(e.far)
	return &c
}
