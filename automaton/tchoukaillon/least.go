package tchoukaillon

import (
	"fmt"
	"iter"
	"math"
)

// MaxPit is the furthest pit that [Least] takes.
const MaxPit = 100_000_000

// maxWork bounds the rounds of [least] in one range to a few seconds' worth.
const maxWork = 5e8

// A Threshold is the fewest pebbles whose winning board needs a pit (OEIS A002491).
type Threshold struct {
	Pit     int
	Pebbles int64
}

// Ratio returns pit²/pebbles, which tends to π.
func (t Threshold) Ratio() float64 { return float64(t.Pit) * float64(t.Pit) / float64(t.Pebbles) }

// Least returns the thresholds of the pits from..to. A range that would take more
// than some seconds is refused, and the error says how far it may go.
func Least(from, to int) (iter.Seq[Threshold], error) {
	if from < 1 || from > to || to > MaxPit {
		return nil, fmt.Errorf("pits go from 1 up to %d, not from %d to %d", MaxPit, from, to)
	}
	work := 0.0
	for pit := from; pit <= to; pit++ {
		work += math.Pow(float64(pit), 2.0/3)
		if work > maxWork {
			return nil, fmt.Errorf("the pits %d..%d would take too long: the limit from there is %[1]d..%[3]d", from, to, pit-1)
		}
	}
	return func(yield func(Threshold) bool) {
		for pit := from; pit <= to; pit++ {
			if !yield(Threshold{pit, least(int64(pit))}) {
				return
			}
		}
	}, nil
}

// least starts at pit and rounds up to a multiple of pit-1, pit-2, ... 1.
//
// With the number written as q·k, one rounding lowers k by 1 and raises q by
// ⌈q/(k-1)⌉. That rise stays the same for long stretches, and taking each stretch
// at once leaves about pit^(2/3) rounds.
func least(pit int64) int64 {
	q, k := int64(1), pit
	for k > 1 {
		rise := (q + k - 2) / (k - 1)
		stretch := 1 + (rise*(k-1)-q)/(2*rise)
		q += stretch * rise
		k -= stretch
	}
	return q
}
