package film

import (
	"strconv"

	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

// drawHand draws the pebbles in the order in which they will drop, and then the holes.
func (s *stage) drawHand(b brush, m shot, at look.Point) {
	radius := min(max(s.Radius, 4), 9)
	shown, count := abridged(m.hand)
	reach := float64(len(shown))*(radius+0.5) + 4
	timesBefore, timesAfter := "× ", " ×"
	if len(shown) > 1 {
		timesBefore, timesAfter = "", ""
	}
	switch gap := float64(len(shown))*(radius+2) + 6; {
	case count == "":
	case at.X < s.size.X*3/4:
		b.write(s.text, at.X+gap, at.Y+6, 0, handPaint, timesBefore+count)
	default:
		b.write(s.text, at.X-gap, at.Y+6, 1, handPaint, count+timesAfter)
	}
	at.X = min(max(at.X, reach+2), s.size.X-reach-2)
	for i, mark := range shown {
		p := paintOf(mark)
		if mark == staircase.Plain {
			p = handPaint
		}
		b.pebble(at.X+(float64(i)-float64(len(shown)-1)/2)*(2*radius+1), at.Y, radius, p)
	}
	if len(shown) > 0 {
		b.bowl(at.X, at.Y+2, reach, radius+2, handPaint)
	}
}

// abridged returns what a hand shows. If it holds too much, one pebble and one hole stand for all, and words count them.
func abridged(hand staircase.Pile) (shown []staircase.Mark, count string) {
	const most = 6
	switch {
	case hand.Height() <= most:
		for height := range hand.Height() {
			shown = append(shown, hand.At(height))
		}
		return shown, ""
	case hand.Holes == 0 || hand.Pebbles() == 0:
		return []staircase.Mark{hand.At(0)}, strconv.Itoa(hand.Height())
	}
	return []staircase.Mark{staircase.Plain, staircase.Hole}, words.Count(hand.Pebbles(), "pebble") + ", " + words.Count(hand.Holes, "hole")
}
