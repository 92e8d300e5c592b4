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

// randomPiles draws the number of piles of each size on its own, with k piles of s cards in proportion to x^(ks).
// Then all ways to part the same number of cards are equally likely, whatever x is. This x makes n a likely number.
// The piles of one card are not drawn: they make up the rest, and the draw is kept with the chance of that many.
func randomPiles(n int, random *rand.Rand) Pattern {
	rate := math.Pi / math.Sqrt(6*float64(n)) // x is e^-rate
	largest := min(n, int(50/rate))           // a larger pile is less likely than a random number can tell
	for {
		piles := pileCounter{maxCards: n, maxSize: n}
		fits := true
		for size := 2; size <= largest && fits; size++ {
			if times := int64(random.ExpFloat64() / (rate * float64(size))); times > 0 {
				fits = piles.add(int64(size), times) == nil
			}
		}
		ones := n - piles.cards
		if !fits || random.ExpFloat64() < rate*float64(ones) {
			continue
		}
		if ones > 0 {
			_ = piles.add(1, int64(ones)) // they fit exactly
		}
		p, _ := piles.pattern() // there are n cards
		return p
	}
}
