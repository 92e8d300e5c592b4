package automaton

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"example.org/owari/automaton/internal/numbers"
)

// A passRule is the family of rules whose step is a pass: one hand goes along the whole line,
// from the rear to the front. The sweep rule, box-ball and the typed rules
// each embed one, and add their own ways to an orbit.
type passRule struct {
	hand   PassingHand
	stated ruleFacts // all but the boards that it fits
}

func (r passRule) facts() ruleFacts {
	facts := r.stated
	facts.fitsLine = true
	return facts
}

func (r passRule) passingHand() PassingHand { return r.hand }

func (r passRule) checkCups(cups []int32, maxCups int) error {
	for i, held := range cups {
		if i+int(held) > maxCups {
			return fmt.Errorf("under the %s rule a cup of %d would spread past the limit of %s cups: ask for fewer pebbles",
				r.stated.name, held, numbers.Limit(int64(maxCups)))
		}
	}
	return nil
}

// randomCups has two pebbles to a cup on average. It gives up once the cups are more than MaxCups.
func (passRule) randomCups(_ Board, n int, random *rand.Rand) []int32 {
	return randomGapless(n, MaxCups, random)
}

func (passRule) mostRandomPebbles() int { return 19_900_000 }

func (r passRule) sow(p Pattern, buffer []int32) (cups []int32, moved int) {
	cups = slices.Grow(buffer, len(p.cups)+1)[:len(p.cups)]
	var carried int32
	for i, held := range p.cups {
		carried, cups[i] = r.hand.meet(carried, held)
	}
	for range carried { // beyond the front the hand drops its pebbles one by one
		cups = append(cups, 1)
	}
	moved = slices.IndexFunc(cups, func(held int32) bool { return held > 0 })
	return cups[moved:], moved
}

// undoPass returns the one predecessor of p, under a rule whose pass is undone by a walk from the front to the rear.
func undoPass(p Pattern, meetBackwards func(carried, held int32) (int32, int32)) iter.Seq[Predecessor] {
	cups := slices.Clone(p.cups)
	slices.Reverse(cups)
	var carried int32
	for i := 0; i < len(cups) || carried > 0; i++ {
		if i == len(cups) { // the hand goes on behind the rear until it is empty
			cups = append(cups, 0)
		}
		carried, cups[i] = meetBackwards(carried, cups[i])
	}
	slices.Reverse(cups)
	return slices.Values([]Predecessor{laidOut(p.with(cups))})
}

// beats counts the cups at which the hand takes or drops anything.
func (r passRule) beats(p Pattern) (beats int) {
	var carried int32
	for _, held := range p.cups {
		before := carried
		carried, _ = r.hand.meet(carried, held)
		if carried != before {
			beats++
		}
	}
	return beats + int(carried) // beyond the front the hand drops its pebbles one by one
}

func (r passRule) atBeat(p Pattern, beat int) Sowing {
	takesAreScoops := p.board.Motion() != BoxBallPasses // whose hand only ever picks up single pebbles
	var s Sowing
	var passed []int32 // the cups up to the hand
	for i := 0; beat > 0; i++ {
		carried, held := r.hand.meet(int32(s.hand), int32(p.Cup(i)))
		passed = append(passed, held)
		if int(carried) == s.hand {
			continue
		}
		took := int(carried) > s.hand
		if took {
			s.emptied = i
		}
		s.hand, s.at, s.scooped = int(carried), i, took && takesAreScoops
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
