package automaton

import (
	"iter"
	"slices"
	"sync"

	"example.org/owari/automaton/internal/necklace"
)

// plain is the rule by which the cup after the emptied one is scooped next.
type plain struct{}

func (plain) name() string  { return "plain" }
func (plain) dropsInOrder() {}

func (plain) explain() string {
	return "Scoop the rear cup, drop one pebble in each cup ahead, repeat."
}

func (plain) sow(p Pattern, buffer []int32) (cups []int32, moved int, rests bool) {
	hand, lap := p.Cup(0), p.board.lap()
	cups = padded(buffer, p.cups[1:], min(hand, lap))
	spread(cups, hand, lap, +1)
	return cups, 1, false
}

func (plain) group(p Pattern) (Group, bool) {
	order, _ := p.board.layers(p.pebbles)
	slots := p.board.layerLen(order)
	if p.pebbles == 0 || len(p.cups) > order+1 {
		return Group{}, false
	}
	w := make([]byte, slots)
	for i := range max(slots, len(p.cups)) {
		switch extra := p.Cup(i) - p.board.marchingCup(order, i); {
		case i < slots && (extra == 0 || extra == 1):
			w[i] = byte('0' + extra)
		case extra != 0:
			return Group{}, false
		}
	}
	// The cups that were not looked at are taken to be empty; the count shows if rightly so.
	g := Group{p.board, order, necklace.Word(w)}
	if g.Pebbles() != p.pebbles {
		return Group{}, false
	}
	return g, true
}

// predecessors takes pebbles back in the order in which they would have fallen. On a
// ring a hand counts only if that leaves the last cup, its origin, empty.
func (plain) predecessors(p Pattern) iter.Seq[Predecessor] {
	return func(yield func(Predecessor) bool) {
		left := slices.Clone(p.cups)
		changes := sync.OnceValue(p.changes)
		gaps := 0 // the empty cups within left
		for _, c := range left {
			if c == 0 {
				gaps++
			}
		}
		hand := 0
		for at := 0; at < len(left) && left[at] > 0; at = wrap(at+1, p.board.lap()) {
			left[at]--
			hand++
			if left[at] == 0 {
				trimmed := trimEnd(left)
				gaps += 1 - (len(left) - len(trimmed))
				left = trimmed
			}
			originIsEmpty := !p.board.IsRing() || len(left) < p.board.cups
			if originIsEmpty && !yield(Predecessor{pattern: p, hand: hand, gapless: gaps == 0, cups: 1 + len(left), changes: changes}) {
				return
			}
		}
	}
}
