package automaton

// A Sowing is a moment within one step: the rear cup has been scooped, and
// some of its pebbles have been dropped. Cups are numbered as before the step,
// so cup 0 is the emptied one.
type Sowing struct {
	from    Pattern
	dropped int

	// Only for a rule that is not orderly:
	cups []int32
	at   int
}

// Sowing returns the moment when that many pebbles of the rear cup have been
// dropped, from none to all of them. It takes constant time.
func (p Pattern) Sowing(dropped int) Sowing {
	s := Sowing{from: p, dropped: min(max(dropped, 0), p.Cup(0))}
	if _, orderly := p.board.sowing().(orderlyRule); !orderly {
		s.dropAsNeeded()
	}
	return s
}

// dropAsNeeded goes round the ring, and drops a pebble wherever the cup has fewer than
// the rule leaves there.
func (s *Sowing) dropAsNeeded() {
	after := Moment{Pattern: s.from}.Next()
	s.cups = padded(nil, s.from.cups, s.from.Len())
	s.cups[0] = 0
	for left := s.dropped; left > 0; {
		s.at = wrap(s.at+1, len(s.cups))
		if int(s.cups[s.at]) < after.Pattern.Cup(after.CupAt(int64(s.at))) {
			s.cups[s.at]++
			left--
		}
	}
}

// Hand returns the pebbles that are still to be dropped.
func (s Sowing) Hand() int { return s.from.Cup(0) - s.dropped }

// At returns the cup under the hand: the one just filled, or 0 before the
// first pebble falls.
func (s Sowing) At() int {
	if s.dropped == 0 || s.cups != nil {
		return s.at
	}
	at := (s.dropped-1)%s.from.board.lap() + 1
	if at == s.from.board.cups {
		return 0
	}
	return at
}

// Cup returns the pebbles that lie in cup i now.
func (s Sowing) Cup(i int) int {
	if s.cups != nil {
		return Pattern{cups: s.cups}.Cup(i)
	}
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
