package automaton

import "slices"

// A Sowing is a moment within one step. Cups are numbered as before the step, so cup 0 is
// the first to be emptied.
type Sowing struct {
	hand, at, emptied int
	scooped           bool
	cup               func(i int) int
}

// Beats returns how many things the hand does in the next step: each is to scoop a cup, or
// to take or drop one pebble. At rest there are none, nor in a pass that finds no cup to scoop.
func (p Pattern) Beats() int {
	if p.pebbles == 0 || p.IsAtRest() {
		return 0
	}
	return p.board.sowing().beats(p)
}

// AtBeat returns the moment after that many beats, from 1 to [Pattern.Beats]. In a step that has
// none, the hand is empty and all cups are as they were.
func (p Pattern) AtBeat(beat int) Sowing {
	beats := p.Beats()
	if beats == 0 {
		return Sowing{cup: p.Cup}
	}
	return p.board.sowing().atBeat(p, max(min(beat, beats), 1))
}

// FirstScooped returns the first cup that the next step scoops. That is cup 0, unless a typed rule leaves
// cups lying still at the rear. If it scoops none, it is cup 0 too.
func (p Pattern) FirstScooped() int {
	hand, isPass := p.board.PassingHand()
	if !isPass {
		return 0
	}
	return max(slices.IndexFunc(p.cups, func(held int32) bool { return hand.Scoops.Has(int(held)) }), 0)
}

// Sowing returns the moment when that many pebbles of the rear cup have been
// dropped, from none to all of them. It takes constant time.
func (p Pattern) Sowing(dropped int) Sowing {
	dropped = min(max(dropped, 0), p.Cup(0))
	ring, lap := p.board.cups, p.board.lap()
	s := Sowing{hand: p.Cup(0) - dropped, scooped: dropped == 0}
	if dropped > 0 {
		s.at = int(p.board.place(int64((dropped-1)%lap + 1)))
	}
	s.cup = func(i int) int {
		held, distance := p.Cup(i), i
		switch {
		case i == 0: // the hand comes back to the emptied cup after all the others, if ever
			held, distance = 0, ring
		case i >= ring && p.board.IsRing():
			return 0
		}
		if distance < 1 || distance > lap {
			return held
		}
		if distance <= dropped%lap {
			held++
		}
		return held + dropped/lap
	}
	return s
}

// Hand returns the pebbles that are still to be dropped.
func (s Sowing) Hand() int { return s.hand }

// At returns the cup under the hand: the one just filled or emptied.
func (s Sowing) At() int { return s.at }

// Emptied returns the cup from which the hand last took pebbles.
func (s Sowing) Emptied() int { return s.emptied }

// HasScooped reports whether the hand has just scooped a whole cup, and dropped none of it.
func (s Sowing) HasScooped() bool { return s.scooped }

// Cup returns the pebbles that lie in cup i now.
func (s Sowing) Cup(i int) int {
	if s.cup == nil {
		return 0
	}
	return s.cup(i)
}
