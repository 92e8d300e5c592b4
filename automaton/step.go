package automaton

import "slices"

// Step returns p after one step. Mostly that is one sowing: the rear cup is scooped, its pebbles go
// one by one into the cups that follow, and the board's rule says which cup is the rear then.
// Where [Board.StepIsAPass], the hand goes on along the whole line.
// A pattern at rest stays as it is.
func (p Pattern) Step() Pattern { return Moment{Pattern: p}.Next().Pattern }

// IsAtRest reports whether the move is over, as a relay is when the last pebble has
// fallen in an empty cup. Plain sowing never is.
func (p Pattern) IsAtRest() bool { return p.pebbles > 0 && p.Cup(0) < p.board.facts().restsBelow }

// StepCost returns about how many cups a [Sower] has to visit for a step of p. Budgets of work count those.
// It is the same for every step of a run.
func (p Pattern) StepCost() int64 { return max(p.board.sowing().stepCost(p), 1) }

// padded appends cups to an empty buffer, and then empty cups until there are that many.
func padded(buffer, cups []int32, length int) []int32 {
	buffer = slices.Grow(buffer, max(length, len(cups)))[:max(length, len(cups))]
	copied := copy(buffer, cups)
	clear(buffer[copied:])
	return buffer
}

// spread adds a hand to cups from cups[0] on, lap after lap, or with sign -1
// takes it back.
func spread(cups []int32, hand, lap int, sign int32) {
	if hand >= lap {
		laps := sign * int32(hand/lap)
		for i := range cups[:lap] {
			cups[i] += laps
		}
		hand %= lap
	}
	for i := range cups[:hand] {
		cups[i] += sign
	}
}

// turn rotates the cups of a ring, so that they begin with cups[first].
func turn(cups []int32, first int) {
	slices.Reverse(cups[:first])
	slices.Reverse(cups[first:])
	slices.Reverse(cups)
}
