package automaton

import (
	"context"
	"iter"

	"example.org/owari/automaton/internal/necklace"
)

// A plainRule is the rule by which the cup after the emptied one is scooped next.
type plainRule struct{ rearOnly }

func (plainRule) facts() ruleFacts {
	return ruleFacts{
		name: "plain", sentence: "Scoop the rear cup, drop one pebble in each cup ahead, repeat.",
		paragraph: "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. That is one sowing, " +
			"and the next cup becomes the rear. After some sowings (the transient) every pattern falls into a cycle, " +
			"which repeats every so many (the period). A marching group such as 4 3 2 1 moves on unchanged.",
		firstPattern: "settler",
		fitsLine:     true, fitsRings: true, motion: PlainSowing,
	}
}

func (plainRule) sow(p Pattern, buffer []int32) (cups []int32, moved int) {
	hand, lap := p.Cup(0), p.board.lap()
	cups = padded(buffer, p.cups[1:], min(hand, lap))
	spread(cups, hand, lap, +1)
	return cups, 1
}

// searchTries takes each start for a try, for there are never more cycles than that.
func (plainRule) searchTries(b Board, pebbles int) float64 {
	return newEveryStartSearch(b, pebbles).Estimate()
}

func (plainRule) findCycles(_ context.Context, b Board, pebbles int, _ func(float64)) (iter.Seq[Orbit], error) {
	groups, err := Cycles(b, pebbles)
	if err != nil {
		return nil, err
	}
	return func(yield func(Orbit) bool) {
		groups(func(g Group) bool { return yield(g.Orbit()) })
	}, nil
}

func (plainRule) group(p Pattern) (Group, bool) {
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
