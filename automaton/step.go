package automaton

// Step returns p after one sowing: the rear cup is scooped, its pebbles go one
// by one into the cups that follow, and the next cup becomes the rear.
func (p Pattern) Step() Pattern {
	if p.pebbles == 0 {
		return p
	}
	hand, lap := p.Cup(0), p.board.lap()
	cups := make([]int32, max(len(p.cups)-1, min(hand, lap)))
	copy(cups, p.cups[1:])
	spread(cups, hand, lap, +1)
	return p.with(cups)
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

// A Sowing is a moment within one step: the rear cup has been scooped, and
// some of its pebbles have been dropped. Cups are numbered as before the step,
// so cup 0 is the emptied one.
type Sowing struct {
	from    Pattern
	dropped int
}

// Sowing returns the moment when that many pebbles of the rear cup have been
// dropped, from none to all of them. It takes constant time.
func (p Pattern) Sowing(dropped int) Sowing {
	return Sowing{p, min(max(dropped, 0), p.Cup(0))}
}

// Hand returns the pebbles that are still to be dropped.
func (s Sowing) Hand() int { return s.from.Cup(0) - s.dropped }

// At returns the cup under the hand: the one just filled, or 0 before the
// first pebble falls.
func (s Sowing) At() int {
	if s.dropped == 0 {
		return 0
	}
	at := (s.dropped-1)%s.from.board.lap() + 1
	if at == s.from.board.cups {
		return 0
	}
	return at
}

// Cup returns the pebbles that lie in cup i now.
func (s Sowing) Cup(i int) int {
	held := s.from.Cup(i)
	distance := i
	lap := s.from.board.lap()
	switch {
	case i == 0: // the hand comes back to it after all the others, if ever
		held, distance = 0, s.from.board.cups
	case i >= s.from.board.cups && s.from.board.IsRing():
		return 0
	}
	if distance < 1 || distance > lap {
		return held
	}
	if distance <= s.dropped%lap {
		held++
	}
	return held + s.dropped/lap
}
