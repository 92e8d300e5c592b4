package automaton

import "iter"

// A sweepRule is plain sowing that goes on: after its last pebble, the hand scoops the next full cup.
// Undone and mirrored, it is the Montreal solitaire of Cannings and Haigh.
//
// The reach of cup i is i plus its pebbles: the cup where its sowing would end. Counted from the
// rear, a pass only reorders the reaches. So where no cup behind a full cup reaches it, none ever
// will, and the pattern falls into groups that never touch. A pattern of one group is linked.
type sweepRule struct{ passRule }

var sweep = sweepRule{passRule{
	hand: PassingHand{Scoops: everyCount, Takes: noCount},
	stated: ruleFacts{
		name: "sweep", motion: SweepPasses, sentence: "Sow the rear cup, then the next full one, and so on to the front.",
		paragraph: "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. Then scoop the next full cup " +
			"beyond the last pebble, and so on to the front. That is one pass, and it moves every group at once. " +
			"A pass can be undone in just one way, so every pattern comes back. The passes until then are its period.",
		firstPattern: "sweep-parade",
		whyNot: "every pattern is on its cycle, so there are no transients or basins: " +
			"type periods 1..12 --board line:sweep to count the cycles",
	},
}}

// predecessors walks back with a hand that takes one pebble from each full cup, and puts them all in an empty one.
func (sweepRule) predecessors(p Pattern) iter.Seq[Predecessor] {
	return undoPass(p, func(carried, held int32) (int32, int32) {
		if held > 0 {
			return carried + 1, held - 1
		}
		return 0, carried
	})
}

// A sweepGroup is where a group lies. Counted from the rear, the group keeps within those cups for ever.
type sweepGroup struct{ first, cups, pebbles int }

func sweepGroups(p Pattern) (groups []sweepGroup) {
	reach := -1 // the furthest reach of the cups so far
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

func (sweepRule) stepCost(p Pattern) (cups int64) {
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
	carried := cups[0]
	for i, held := range cups[1:] {
		carried, cups[i] = sweepMeets(carried, held)
	}
	cups[len(cups)-1] = carried // the hand holds 1 or 0 by now, for no cup reaches further
}

// sweepMeets is sweep.hand.meet without its sets, for the inner loop of every search.
func sweepMeets(carried, held int32) (int32, int32) {
	if carried > 0 {
		return carried - 1, held + 1
	}
	return held, 0
}
