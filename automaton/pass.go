package automaton

import (
	"iter"
	"slices"
)

// A passingHand is what one hand does at each cup as it goes along the whole line. Both
// methods take the pebbles in the hand and in the cup, and return them as they are afterwards.
type passingHand interface {
	// onward is for a pass, from the rear to the front.
	onward(hand, held int32) (int32, int32)
	// backward undoes a pass, from the front to the rear.
	backward(hand, held int32) (int32, int32)
	// scoops reports whether taking pebbles from a cup is a scoop, and not the move of one pebble.
	scoops() bool
}

// byPass is the steps, beats and predecessors of a rule whose step is one pass of an H.
type byPass[H passingHand] struct{}

// walk moves a hand along cups, and beyond them until it is empty. It returns what it leaves there.
func walk(cups []int32, meet func(hand, held int32) (int32, int32)) []int32 {
	var hand int32
	for i := 0; i < len(cups) || hand > 0; i++ {
		if i == len(cups) {
			cups = append(cups, 0)
		}
		hand, cups[i] = meet(hand, cups[i])
	}
	return cups
}

func firstFull(cups []int32) int {
	return slices.IndexFunc(cups, func(held int32) bool { return held > 0 })
}

func (byPass[H]) sow(p Pattern, buffer []int32) (cups []int32, moved int) {
	var h H
	cups = walk(append(buffer, p.cups...), h.onward)
	moved = firstFull(cups)
	return cups[moved:], moved
}

// predecessors returns just one, for a pass can be undone in one way only.
func (byPass[H]) predecessors(p Pattern) iter.Seq[Predecessor] {
	var h H
	cups := slices.Clone(p.cups)
	slices.Reverse(cups)
	cups = walk(cups, h.backward)
	slices.Reverse(cups)
	return slices.Values([]Predecessor{laidOut(p.with(cups))})
}

// beats counts the cups at which the hand takes or drops anything.
func (byPass[H]) beats(p Pattern) (beats int) {
	var h H
	var hand int32
	for _, held := range p.cups {
		before := hand
		hand, _ = h.onward(hand, held)
		if hand != before {
			beats++
		}
	}
	return beats + int(hand) // beyond the front it drops them one by one
}

func (byPass[H]) atBeat(p Pattern, beat int) Sowing {
	var h H
	var s Sowing
	var passed []int32 // the cups up to the hand
	for i := 0; beat > 0; i++ {
		hand, held := h.onward(int32(s.hand), int32(p.Cup(i)))
		passed = append(passed, held)
		if int(hand) == s.hand {
			continue
		}
		took := int(hand) > s.hand
		if took {
			s.emptied = i
		}
		s.hand, s.at, s.scooped = int(hand), i, took && h.scoops()
		beat--
	}
	s.cup = func(i int) int {
		if i >= 0 && i < len(passed) {
			return int(passed[i])
		}
		return p.Cup(i)
	}
	return s
}
