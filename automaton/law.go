package automaton

import (
	"cmp"
	"iter"
	"math/big"

	"example.org/owari/automaton/internal/necklace"
)

// Periods returns the periods that n pebbles can have on b, shortest first.
// The extras of a cycle repeat some unit, as many times as divides both the
// number of slots and the number of extras; the period is the unit's length.
func Periods(b Board, n int) ([]int, error) {
	if err := cmp.Or(b.checkLaw(), checkPebbles(n, MaxLawPebbles)); err != nil {
		return nil, err
	}
	order, extras := b.layers(n)
	return necklace.Periods(b.layerLen(order), extras), nil
}

// A Family is all the cycles that share a pebble count and a period.
type Family struct {
	Pebbles int
	Period  int
	Cycles  *big.Int // how many there are; the caller's to keep
}

// Law returns the families of each pebble count in from..to, by count and then
// by period. A count can have several.
func Law(b Board, from, to int) (iter.Seq[Family], error) {
	if err := cmp.Or(b.checkLaw(), checkRange(from, to, MaxLawPebbles)); err != nil {
		return nil, err
	}
	return func(yield func(Family) bool) {
		choose := necklace.Counter{}
		for n := from; n <= to; n++ {
			order, extras := b.layers(n)
			slots := b.layerLen(order)
			for _, period := range necklace.Periods(slots, extras) {
				if !yield(Family{n, period, choose.Aperiodic(period, extras/(slots/period))}) {
					return
				}
			}
		}
	}, nil
}

// LongestTransientFormula returns what the formulas of OEIS A177922 give for the longest
// transient among the starts of n pebbles on the line. At the triangular numbers that is the
// bound of Musesti, Paolini and Reale. Elsewhere it agrees with the census to 100 pebbles.
func LongestTransientFormula(n int) (int64, error) {
	if err := checkPebbles(n, MaxLawPebbles); err != nil || n <= 2 {
		return 0, err
	}
	order, extras := Board{}.layers(n)
	k, r := int64(order), int64(extras)
	triangle := k * (k + 1) / 2
	fromBelow := 3*(triangle-k) - k*r
	fromAbove := 3*triangle - (k+2)*(k+1-r)
	if 2*r == k {
		return max(fromBelow, fromAbove) + 2, nil
	}
	return max(fromBelow, fromAbove), nil
}
