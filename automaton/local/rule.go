// Package local carries out sowing on the line with a nearest-neighbour rule, and
// writes that rule for Golly.
//
// A cell is a cup, and for a moment it may also hold the hand. The hand walks right,
// one cell a tick, and drops a pebble in each. Once it is empty it walks back over
// the cups that it filled. The first empty cup behind it can only be the one that it
// scooped, so there it stops and scoops the next. A sowing of v pebbles takes 2v ticks.
package local

// MaxCup is the most pebbles that a cell can hold. With it the rule has
// (MaxCup+1)² = 256 states, which is all that Golly allows.
const MaxCup = 15

const states = (MaxCup + 1) * (MaxCup + 1)

// A State is what one cell holds. The states 0 to MaxCup are cups without the hand.
type State uint8

// The states with the hand follow: first the emptied cup with a hand of 1 to MaxCup,
// then each cup of 1 to MaxCup with a hand of 0 to MaxCup-1.
func scooped(hand int) State      { return State(MaxCup + hand) }
func visited(cup, hand int) State { return State(MaxCup + 1 + cup*MaxCup + hand) }

// Pebbles returns the pebbles in the cell's cup.
func (s State) Pebbles() int {
	if s <= MaxCup {
		return int(s)
	}
	return int(s-MaxCup-1) / MaxCup
}

// Hand returns the pebbles in the hand, and whether the hand is at this cell.
func (s State) Hand() (pebbles int, here bool) {
	switch {
	case s <= MaxCup:
		return 0, false
	case s <= scooped(MaxCup):
		return int(s - MaxCup), true
	}
	return int(s-MaxCup-1) % MaxCup, true
}

func (s State) isSowing() bool {
	pebbles, _ := s.Hand()
	return pebbles > 0
}

func (s State) isReturning() bool { return s > MaxCup && !s.isSowing() }

// Next is the rule: the state of a cell one tick later, from its own and those of
// its two neighbours. The hand would vanish at a cup that holds MaxCup; [Encode] rules that out.
func Next(west, cell, east State) State {
	cup := cell.Pebbles()
	switch hand, _ := west.Hand(); {
	case cell.isReturning() && west == 0: // back at the rear: scoop
		return scooped(cup)
	case cell > MaxCup: // the hand moves on
		return State(cup)
	case hand > 0 && cup < MaxCup: // the hand arrives, and drops a pebble
		return visited(cup+1, hand-1)
	case east.isReturning() && cup > 0: // the empty hand passes on its way back
		return visited(cup, 0)
	}
	return cell
}
