// Package linked counts and lists the linked patterns of the sweep rule, and finds their cycles.
//
// The reach of cup i is i plus its pebbles. A pattern is linked if every full cup but the
// rear one is reached by some cup behind it.
package linked

import (
	"math/big"
	"math/bits"
)

// Lesser returns the next lesser linked pattern of as many pebbles, or nil after the last. It takes
// one pebble from the last cup that can spare it, and gathers it with all later pebbles in the next
// cup. It overwrites cups.
func Lesser(cups []int32) []int32 {
	giver, reach := -1, 0
	for i, held := range cups {
		nextIsReached := max(reach, i+int(held)-1) > i
		if held > 0 && nextIsReached {
			giver = i
		}
		reach = max(reach, i+int(held))
	}
	if giver < 0 {
		return nil
	}
	gathered := int32(1)
	for _, held := range cups[giver+1:] {
		gathered += held
	}
	return append(cups[:giver], cups[giver]-1, gathered)
}

// Count returns the number of linked patterns of n pebbles, as the sum of the sizes of their classes.
func Count(n int) *big.Int {
	// ways[used][open] counts the beginnings of patterns whose last entry in the class is open.
	ways := make([]map[int]*big.Int, n+1)
	for used := range ways {
		ways[used] = map[int]*big.Int{}
	}
	ways[1][1] = big.NewInt(1)
	for used := 1; used < n; used++ {
		for open, count := range ways[used] {
			for next := 1; next <= min(open+1, n-used); next++ {
				more := new(big.Int).Binomial(int64(open+1), int64(next))
				more.Mul(more, count)
				if sum, begun := ways[used+next][next]; begun {
					more.Add(more, sum)
				}
				ways[used+next][next] = more
			}
		}
	}
	total := new(big.Int)
	for _, count := range ways[n] {
		total.Add(total, count)
	}
	return total
}

// A Code is a pattern of up to 31 pebbles. From the highest bit down, it has a 0 for each pebble
// and a 1 after each cup. So among patterns of as many pebbles, the greater has the lower Code.
type Code uint64

const highestBit Code = 1 << 63

// Cups lays out a pattern of that many pebbles.
func (c Code) Cups(pebbles int) []int32 {
	cups := make([]int32, 0, bits.OnesCount64(uint64(c)))
	for pebbles > 0 {
		held := bits.LeadingZeros64(uint64(c))
		cups = append(cups, int32(held))
		pebbles -= held
		c <<= held + 1
	}
	return cups
}

// codeOf takes the reach of each cup.
func codeOf(reaches []uint8) (c Code) {
	bit := 0
	for i, reach := range reaches {
		bit += int(reach) - i
		c |= highestBit >> (bit & 63)
		bit++
	}
	return c
}
