package automaton

import (
	"iter"
	"math"
	"math/rand/v2"
)

// RandomPiles is [RandomStarts] for the sorted starts of the plain line: each way to part n cards
// into piles is as likely as any other.
func RandomPiles(n int, seed uint64) (iter.Seq[Pattern], error) {
	if err := checkPebbles(n, MaxPebbles); err != nil {
		return nil, err
	}
	return func(yield func(Pattern) bool) {
		random := seeded(seed)
		for yield(randomPiles(n, random)) {
			continue
		}
	}, nil
}

func randomPiles(n int, random *rand.Rand) Pattern { return newSortedDraw(Board{}, n).start(random) }

// A sortedDraw draws the sorted starts of a board, as piles: on a ring no pile is larger than its cups are many.
//
// It draws the number of piles of each size on its own, with k piles of s cards in proportion to x^(ks).
// Then all ways to part the same number of cards are equally likely, whatever x is. Its x makes the wanted number a likely one.
// The piles of one card are not drawn: they make up the rest, and the draw is kept with the chance of that many.
type sortedDraw struct {
	board   Board
	cards   int
	rate    float64 // x is e^-rate
	largest int     // the most cards in one pile
}

func newSortedDraw(b Board, cards int) sortedDraw {
	d := sortedDraw{board: b, cards: cards, rate: math.Pi / math.Sqrt(6*float64(cards))}
	d.largest = min(cards, int(50/d.rate)) // a larger pile is less likely than a random number can tell
	if b.IsRing() {
		d.largest = min(d.largest, b.cups)
		for d.meanCards() < float64(cards) { // more piles have to make up for the large ones
			d.rate *= 0.99
		}
	}
	return d
}

// meanCards returns the cards that a draw has on average, before it is kept or dropped.
func (d sortedDraw) meanCards() (cards float64) {
	for size := 1; size <= d.largest; size++ {
		cards += float64(size) / math.Expm1(d.rate*float64(size))
	}
	return cards
}

func (d sortedDraw) start(random *rand.Rand) Pattern {
	for {
		piles := pileCounter{maxCards: d.cards, maxSize: d.cards}
		fits := true
		for size := 2; size <= d.largest && fits; size++ {
			if times := int64(random.ExpFloat64() / (d.rate * float64(size))); times > 0 {
				fits = piles.add(int64(size), times) == nil
			}
		}
		ones := d.cards - piles.cards
		if !fits || random.ExpFloat64() < d.rate*float64(ones) {
			continue
		}
		if ones > 0 {
			_ = piles.add(1, int64(ones)) // these piles fit exactly, so add cannot fail
		}
		p, _ := piles.pattern() // it fails only without cards
		p.board = d.board
		return p
	}
}
