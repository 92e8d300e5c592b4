package necklace

import "math/big"

// Periods returns the periods of the necklaces with that many digits and ones, shortest first.
func Periods(length, ones int) []int {
	if ones == 0 {
		return []int{1}
	}
	var periods []int
	common := gcd(length, ones)
	for repeats := common; repeats >= 1; repeats-- {
		if common%repeats == 0 {
			periods = append(periods, length/repeats)
		}
	}
	return periods
}

// Aperiodic counts the necklaces of p digits and s ones that repeat no shorter unit:
//
//	(1/p) Σ μ(e) C(p/e, s/e), over the e that divide both p and s.
func (c Counter) Aperiodic(p, s int) *big.Int {
	sum := new(big.Int)
	for e, common := 1, gcd(p, s); e <= common; e++ {
		if common%e != 0 {
			continue
		}
		switch moebius(e) {
		case 1:
			sum.Add(sum, c.choose(p/e, s/e))
		case -1:
			sum.Sub(sum, c.choose(p/e, s/e))
		}
	}
	return sum.Quo(sum, big.NewInt(int64(p)))
}

// A Counter counts necklaces. It remembers the last coefficient asked for in each row of Pascal's
// triangle, because a range of pebble counts walks along the rows.
type Counter map[int]*binomial

type binomial struct {
	k     int
	value *big.Int
}

// choose returns C(n, k), which is valid until the next call.
func (c Counter) choose(n, k int) *big.Int {
	last := c[n]
	if last == nil || last.k > k {
		last = &binomial{0, big.NewInt(1)}
		c[n] = last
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
		if n%(prime*prime) == 0 {
			return 0
		}
		if n%prime == 0 {
			n /= prime
			sign = -sign
		}
	}
	return sign
}
