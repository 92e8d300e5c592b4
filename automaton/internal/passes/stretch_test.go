package passes

import (
	"slices"
	"testing"
)

var leavesOnes = Hand{Scoops: 0xfffc}

func TestPebblesThatLieStillSleepInStretches(t *testing.T) {
	const pebbles = 100 * stretchCups
	for name, row := range map[string][]int32{"from the start": slices.Repeat([]int32{1}, pebbles), "once they are sown": {pebbles}} {
		search := NewSearch(leavesOnes, func(int, int64) error { return nil })
		if settles, err := search.Settle(row, 1e9); !settles {
			t.Fatalf("%s: they do not settle: %v", name, err)
		}
		var held []int32
		for _, g := range search.Groups() {
			held = append(held, g.StillCups()...)
		}
		if pieces := len(search.Groups()); pieces > 100+stretchCups || !slices.Equal(held, slices.Repeat([]int32{1}, pebbles)) {
			t.Errorf("%s: %d pieces have %d cups", name, pieces, len(held))
		}
		if got := Row(search.Groups(), 5, pebbles); !slices.Equal(got, held) {
			t.Errorf("%s: their row has %d cups", name, len(got))
		}
	}
}

// A stretch that reached from one zone into the next would leave two pieces that never fall asleep.
func TestAStretchLiesWithinOneZone(t *testing.T) {
	const cups = stretchCups - 1
	l := Line{
		kinds: newCatalogue(leavesOnes), pieces: make([]piece, 3), awake: appendFull(nil, slices.Repeat([]int32{1}, 2*cups)),
		zones: []zone{{from: 0, to: 1, end: cups}, {from: 2, to: 3, end: 2 * cups}},
	}
	mark(l.awake, heldThisRound)
	l.divideZones()
	if len(l.pieces) != cups+1+cups {
		t.Errorf("it has %d pieces", len(l.pieces))
	}
}
