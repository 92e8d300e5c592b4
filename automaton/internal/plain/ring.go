package plain

import "slices"

// A ringEngine counts whole laps once for all cups, and treats what is left of
// a hand as the line does.
type ringEngine struct {
	lap     int // the pebbles that a hand drops before it fills a cup twice
	rear    int
	laps    int64   // the whole laps sown so far
	held    []int64 // what each cup holds, less laps and less the passing hands
	passing int32   // the hands that reach the rear cup
	ends    []int32 // how many of those hands run out at each cup
}

// OnRing returns an engine for a ring. A lap has as many cups as the ring, or one less if it skips the emptied cup.
func OnRing(start []int32, cups, lap int) Engine {
	held := make([]int64, cups)
	for i, pebbles := range start {
		held[i] = int64(pebbles)
	}
	return &ringEngine{lap: lap, held: held, ends: make([]int32, cups)}
}

func (e *ringEngine) Sow(sowings int64) {
	cups, lap := len(e.held), e.lap
	for range sowings {
		hand := e.Hand()
		e.passing -= e.ends[e.rear]
		e.ends[e.rear] = 0
		e.held[e.rear] = -e.laps
		if hand >= lap {
			e.laps += int64(hand / lap)
			hand %= lap
			if lap < cups { // a lap passes over the emptied cup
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

// wrap returns i % n for an i below 2n, without the division.
func wrap(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}

func (e *ringEngine) Moved() int64 { return int64(e.rear) }

func (e *ringEngine) Hand() int { return int(e.held[e.rear]+e.laps) + int(e.passing) }

func (e *ringEngine) Front(length int) []int32 {
	cups := make([]int32, min(length, len(e.held)))
	passing := e.passing
	for i := range cups {
		at := wrap(e.rear+i, len(e.held))
		cups[i] = int32(e.held[at]+e.laps) + passing
		passing -= e.ends[at]
	}
	return cups
}

func (e *ringEngine) Size() int64 { return ceilPow2(len(e.held)) }

func (e *ringEngine) Clone() Engine {
	c := *e
	c.held = slices.Clone(e.held)
	c.ends = slices.Clone(e.ends)
	return &c
}
