package automaton

import (
	"iter"
	"math/big"
)

// Periods returns the periods that n pebbles can have on b, shortest first.
// The extras of a cycle repeat some unit, as many times as divides both the
// number of slots and the number of extras; the period is the unit's length.
func Periods(b Board, n int) ([]int, error) {
	if err := checkPebbles(n, MaxLawPebbles); err != nil {
		return nil, err
	}
	order, extras := b.layers(n)
	return periodsOf(b.layerLen(order), extras), nil
}

func periodsOf(slots, extras int) []int {
	if extras == 0 {
		return []int{1}
	}
	var periods []int
	common := gcd(slots, extras)
	for repeats := common; repeats >= 1; repeats-- {
		if common%repeats == 0 {
			periods = append(periods, slots/repeats)
		}
	}
	return periods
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
	if err := checkRange(from, to, MaxLawPebbles); err != nil {
		return nil, err
	}
	return func(yield func(Family) bool) {
		choose := binomials{}
		for n := from; n <= to; n++ {
			order, extras := b.layers(n)
			slots := b.layerLen(order)
			for _, period := range periodsOf(slots, extras) {
				if !yield(Family{n, period, choose.aperiodic(period, extras/(slots/period))}) {
					return
				}
			}
		}
	}, nil
}

// aperiodic counts the necklaces of p digits and s ones that repeat no shorter unit:
//
//	(1/p) Σ μ(e) C(p/e, s/e), over the e that divide both p and s.
func (b binomials) aperiodic(p, s int) *big.Int {
	sum := new(big.Int)
	for e, common := 1, gcd(p, s); e <= common; e++ {
		if common%e != 0 {
			continue
		}
		switch moebius(e) {
		case 1:
			sum.Add(sum, b.choose(p/e, s/e))
		case -1:
			sum.Sub(sum, b.choose(p/e, s/e))
		}
	}
	return sum.Quo(sum, big.NewInt(int64(p)))
}

// binomials remembers the last coefficient asked for in each row of Pascal's
// triangle, because a range of pebble counts walks along the rows.
type binomials map[int]*binomial

type binomial struct {
	k     int
	value *big.Int
}

// choose returns C(n, k), which is valid until the next call.
func (b binomials) choose(n, k int) *big.Int {
	last := b[n]
	if last == nil || last.k > k {
		last = &binomial{0, big.NewInt(1)}
		b[n] = last
	}
	for ; last.k < k; last.k++ {
		last.value.Mul(last.value, big.NewInt(int64(n-last.k)))
		last.value.Quo(last.value, big.NewInt(int64(last.k+1)))
	}
	return last.value
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// moebius is 0 if a square divides n, and else -1 to the number of its primes.
func moebius(n int) int {
	sign := 1
	for prime := 2; n > 1; prime++ {
		if n%prime == 0 {
			if n /= prime; n%prime == 0 {
				return 0
			}
			sign = -sign
		}
	}
	return sign
}
