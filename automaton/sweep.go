package automaton

import (
	"fmt"
	"math/rand/v2"

	"example.org/owari/automaton/internal/numbers"
)

// sweep is plain sowing that goes on: after its last pebble, the hand scoops the next full cup.
// Undone and mirrored, it is the Montreal solitaire of Cannings and Haigh.
//
// The reach of cup i is i plus its pebbles: the cup where its sowing would end. Counted from the
// rear, a pass only reorders the reaches. So where no cup behind a full cup reaches it, none ever
// will, and the pattern falls into groups that never touch. A pattern of one group is linked.
type sweep struct{ byPass[sweepHand] }

type sweepHand struct{}

func (sweepHand) onward(hand, held int32) (int32, int32) {
	if hand > 0 {
		return hand - 1, held + 1
	}
	return held, 0
}

// backward takes one pebble from each full cup, and puts the whole hand in an empty one.
func (sweepHand) backward(hand, held int32) (int32, int32) {
	if held > 0 {
		return hand + 1, held - 1
	}
	return 0, hand
}

func (sweepHand) scoops() bool { return true }

func (sweep) facts() ruleFacts {
	return ruleFacts{
		name: "sweep", sentence: "Sow the rear cup, then the next full one, and so on to the front.",
		firstPattern: "sweep-parade",
		fitsLine:     true, rearMovesOneCup: true, stepIsAPass: true, movesPlainGroups: true,
		whyNot: "every pattern is on its cycle, so there are no transients or basins: " +
			"type periods 1..12 --board line:sweep to count the cycles",
	}
}

func (sweep) checkCups(cups []int32, maxCups int) error {
	for i, held := range cups {
		if i+int(held) > maxCups {
			return fmt.Errorf("under the sweep rule a cup of %d would spread past the limit of %s cups: ask for fewer pebbles",
				held, numbers.Limit(int64(maxCups)))
		}
	}
	return nil
}

func (sweep) randomCups(_ Board, n int, random *rand.Rand) []int32 { return randomGapless(n, random) }

// A sweepGroup is where a group lies. Counted from the rear, it keeps within those cups for ever.
type sweepGroup struct{ first, cups, pebbles int }

func sweepGroups(p Pattern) (groups []sweepGroup) {
	reach := -1 // the furthest of the cups so far
	for i, held := range p.cups {
		if held == 0 {
			continue
		}
		if i > reach {
			groups = append(groups, sweepGroup{first: i})
		}
		reach = max(reach, i+int(held))
		g := &groups[len(groups)-1]
		g.cups = reach - g.first
		g.pebbles += int(held)
	}
	return groups
}

func (sweep) stepCost(p Pattern) (cups int64) {
	for _, g := range sweepGroups(p) {
		cups += int64(g.cups)
	}
	return cups
}

// layOut copies the cups of g out of p.
func (g sweepGroup) layOut(p Pattern, into []int32) {
	copied := copy(into[:g.cups], p.cups[g.first:])
	clear(into[copied:g.cups])
}

// sweepInPlace makes a pass over the cups of one group, and moves them back by the one cup that
// the rear has moved on.
func sweepInPlace(cups []int32) {
	hand := cups[0]
	for i, held := range cups[1:] {
		hand, cups[i] = sweepHand{}.onward(hand, held)
	}
	cups[len(cups)-1] = hand // which is 1 or 0, for no cup reaches further
}
