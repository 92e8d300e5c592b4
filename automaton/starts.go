package automaton

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// CountStarts returns the number of starts of n pebbles: the 2^(n-1) gapless patterns on the line and under a typed rule,
// the linked ones under the sweep rule, or the C(n+m-2, m-1) patterns on a ring of m cups.
// But for a typed rule, a step turns a start into a start.
func CountStarts(b Board, n int) (*big.Int, error) {
	r, err := b.listable(n)
	if err != nil {
		return nil, err
	}
	return r.countStarts(b, n)
}

// Starts returns every start of n pebbles, greatest first.
func Starts(b Board, n int) (iter.Seq[Pattern], error) {
	r, err := b.listable(n)
	if err != nil {
		return nil, err
	}
	return func(yield func(Pattern) bool) {
		cups := []int32{int32(n)}
		for cups != nil && yield(Pattern{b, slices.Clone(cups), n}) {
			cups = r.lesserStart(b, cups)
		}
	}, nil
}

func (b Board) listable(n int) (listableRule, error) {
	r, listable := b.sowing().(listableRule)
	if !listable {
		return nil, b.lacks("list of starts")
	}
	return r, checkPebbles(n, MaxPebbles)
}

// SortedStarts returns the starts of n pebbles whose cups never increase, greatest first.
// It needs a board with the law, as [Survey.Sorted] does.
func SortedStarts(b Board, n int) (iter.Seq[Pattern], error) {
	if err := cmp.Or(b.checkSorted(), checkPebbles(n, MaxPebbles)); err != nil {
		return nil, err
	}
	return func(yield func(Pattern) bool) {
		cups := []int32{int32(n)}
		for cups != nil && yield(Pattern{b, slices.Clone(cups), n}) {
			cups = b.lesserSortedStart(cups)
		}
	}, nil
}

func (b Board) checkSorted() error {
	if b.HasLaw() {
		return nil
	}
	return fmt.Errorf("only plain sowing keeps sorted starts sorted, and the %s rule does not: take all starts", b.facts().name)
}

// lesserSortedStart is lesserStart, where the later pebbles must fit in cups that are no fuller.
func (b Board) lesserSortedStart(cups []int32) []int32 {
	loose := int32(1)
	for i, held := range slices.Backward(cups) {
		most := held - 1
		if most > 0 && (!b.IsRing() || int64(loose) <= int64(most)*int64(b.cups-i-1)) {
			cups = append(cups[:i], most)
			for ; loose > 0; loose -= most {
				cups = append(cups, min(loose, most))
			}
			return cups
		}
		loose += held
	}
	return nil
}

// lesserStart takes one pebble from the last cup that can spare it, and gathers
// it with all later pebbles in the next cup. It overwrites cups, and returns nil
// after the last start.
func (b Board) lesserStart(cups []int32) []int32 {
	later := int32(0)
	for i, c := range slices.Backward(cups) {
		mayEmpty := b.IsRing() && i > 0
		if (c > 1 || c == 1 && mayEmpty) && i+1 != b.cups {
			return append(cups[:i], c-1, later+1)
		}
		later += c
	}
	return nil
}

// RandomStarts returns an endless sequence of starts of n pebbles, each start
// as likely as any other. The same seed gives the same sequence. Under the sweep rule they are
// those of the plain line, and under box-ball each has about 3n cups.
func RandomStarts(b Board, n int, seed uint64) (iter.Seq[Pattern], error) {
	if err := checkPebbles(n, b.sowing().mostRandomPebbles()); err != nil {
		return nil, err
	}
	return func(yield func(Pattern) bool) {
		random := seeded(seed)
		for yield(b.randomStart(n, random)) {
			continue
		}
	}, nil
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func (b Board) randomStart(n int, random *rand.Rand) Pattern {
	return Pattern{b, b.sowing().randomCups(b, n, random), n}
}

// randomGapless has each pebble after the first toss a coin for a cup of its own. It gives up once
// the cups are more than mostCups, which is for the caller to refuse.
func randomGapless(n, mostCups int, random *rand.Rand) []int32 {
	cups := append(make([]int32, 0, min(n/2, mostCups)+n/64+16), 1)
	for placed := 1; placed < n && len(cups) <= mostCups; placed++ {
		if random.Uint64()&1 == 0 {
			cups = append(cups, 0)
		}
		cups[len(cups)-1]++
	}
	return cups
}

func randomOnRing(b Board, n int, random *rand.Rand) []int32 {
	// The pebbles after the first and the m-1 walls between the cups stand in one
	// row. Floyd's sampling picks the places of the walls.
	places := n + b.cups - 2
	isWall := make([]uint64, places/64+1) // a bit for each place
	for top := places - (b.cups - 1); top < places; top++ {
		at := random.IntN(top + 1)
		if isWall[at/64]&(1<<(at%64)) != 0 {
			at = top
		}
		isWall[at/64] |= 1 << (at % 64)
	}
	cups := make([]int32, 0, b.cups)
	last := -2 // as if the first pebble stood at -1
	for word, walls := range isWall {
		for ; walls != 0; walls &= walls - 1 { // each turn clears the lowest bit
			wall := 64*word + bits.TrailingZeros64(walls)
			cups = append(cups, int32(wall-last-1))
			last = wall
		}
	}
	return trimEnd(append(cups, int32(places-last-1)))
}

// startsUpTo is CountStarts for counts that are of use only up to a limit, below 2^40.
func (b Board) startsUpTo(n int, limit int64) (starts int64, within bool) {
	starts = 1
	if !b.IsRing() {
		return starts << min(n-1, 62), n <= 62 && starts<<(n-1) <= limit
	}
	fewer, more := int64(min(n, b.cups)-1), int64(max(n, b.cups)-1)
	for i := int64(1); i <= fewer && starts <= limit; i++ {
		starts = starts * (more + i) / i
	}
	return starts, starts <= limit
}
