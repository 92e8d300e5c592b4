package automaton

import (
	"iter"
	"slices"
)

// A relayRule scoops next the cup where the last pebble fell.
type relayRule struct {
	rearOnly
	stated ruleFacts
}

var (
	// relaySowing is the rule of Bao and Omweso, without captures.
	relaySowing = newRelayRule("relay", 2, "Scoop where the last pebble fell. If that cup was empty, stop.", "relay-opening")
	// endlessSowing is Cipra's "stones in cups".
	endlessSowing = newRelayRule("endless", 1, "Scoop where the last pebble fell, even if it lies there alone.", "endless-loop")
)

func newRelayRule(name string, restsBelow int, sentence, firstPattern string) relayRule {
	return relayRule{stated: ruleFacts{
		name: name, sentence: sentence, firstPattern: firstPattern,
		paragraph: "Scoop a cup, and drop its pebbles one by one into the cups ahead. That is one sowing. " + sentence +
			" A move that does not come to rest falls into a cycle, and never ends. No law is known for its period.",
		fitsRings: true, motion: RelaySowing, restsBelow: restsBelow,
	}}
}

func (r relayRule) facts() ruleFacts { return r.stated }

func (relayRule) planCensus(s Survey) (censusPlan, error) { return s.planVisit() }

func (relayRule) sow(p Pattern, buffer []int32) (cups []int32, moved int) {
	hand, lap := p.Cup(0), p.board.lap()
	cups = padded(buffer, p.cups[1:], p.board.cups) // the emptied cup comes last
	spread(cups, hand, lap, +1)
	last := (hand - 1) % lap
	turn(cups, last)
	return cups, last + 1
}

// predecessors walks back from the rear, taking a pebble from each cup, until it meets an
// empty one: the origin. With skip the origin stays empty, so any number of whole laps may
// have gone before.
func (r relayRule) predecessors(p Pattern) iter.Seq[Predecessor] {
	return func(yield func(Predecessor) bool) {
		b := p.board
		cups := padded(nil, p.cups, b.cups)
		turn(cups, 1) // now the rear cup comes last
		emptiest := slices.Min(cups)
		if b.skip && emptiest > 0 {
			return
		}
		back := 0
		for cups[b.cups-1-back] > emptiest {
			back++
		}
		turn(cups, b.cups-back) // now the origin comes last, as sow has it
		hand := int(emptiest)*b.cups + back
		spread(cups, hand, b.lap(), -1)
		for slices.Min(cups) >= 0 {
			before := append([]int32{int32(hand)}, cups[:b.cups-1]...)
			if hand >= r.stated.restsBelow && !yield(laidOut(p.with(before))) {
				return
			}
			hand += b.lap()
			spread(cups, b.lap(), b.lap(), -1)
		}
	}
}
