package automaton

import "math"

// A passingHand says what the hand does at each cup of a pass. An empty hand scoops a cup or goes by it.
// A hand that holds pebbles takes the cup along, or else drops one pebble in it.
type passingHand struct {
	scoops countSet // the cups that it scoops when it is empty
	takes  countSet // the cups that it takes along when it holds pebbles
}

// meet takes the pebbles in the hand and in a cup, and returns them as they are afterwards.
func (h passingHand) meet(carried, held int32) (int32, int32) {
	switch {
	case carried == 0 && h.scoops.has(held):
		return held, 0
	case carried == 0:
		return 0, held
	case h.takes.has(held):
		return carried + held, 0
	}
	return carried - 1, held + 1
}

// sowsPlainly reports whether each scoop of a pass is a plain sowing, and no full cup is left out.
func (h passingHand) sowsPlainly() bool { return h.scoops == everyCount && h.takes == noCount }

// A countSet is the counts that a cup may hold, with bit k for k pebbles. The highest bit stands for
// all greater counts too. No set has 0, so that every pass comes to an end.
type countSet uint16

const (
	noCount    countSet = 0
	everyCount countSet = math.MaxUint16 &^ 1
)

func (s countSet) has(count int32) bool {
	const highestBit = 15
	return s>>uint32(min(count, highestBit))&1 == 1
}
