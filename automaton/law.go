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
