package partition

import (
	"math/big"
	"math/bits"
)

// A tally holds a count for each rank; those past its end are 0.
type tally struct {
	low, high []uint64 // the halves of each count; high is nil while 64 bits suffice
	// mostCups is, for each rank, the most cups that any start behind it has: one more
	// than its sowings so far. It is nil where all starts have sameCups.
	mostCups []uint8
	sameCups int
}

func newTally(size int, wide bool) tally {
	t := tally{low: make([]uint64, size)}
	if wide {
		t.high = make([]uint64, size)
	}
	return t
}

func (t *tally) reached(r int) bool { return t.low[r] != 0 || t.high != nil && t.high[r] != 0 }

func (t *tally) sowings(r int) int {
	if t.mostCups != nil {
		return int(t.mostCups[r]) - 1
	}
	return t.sameCups - 1
}

// addSown adds each count of from to the count of its successor.
func (t *tally) addSown(from *tally, next []rank) {
	if t.high == nil {
		for r, count := range from.low[:len(next)] {
			t.low[next[r]] += count
		}
		return
	}
	for r, to := range next {
		var carry uint64
		t.low[to], carry = bits.Add64(t.low[to], from.low[r], 0)
		t.high[to] += from.high[r] + carry
	}
}

// add adds count r of from to count to.
func (t *tally) add(to int, from *tally, r int) {
	var carry uint64
	t.low[to], carry = bits.Add64(t.low[to], from.low[r], 0)
	t.high[to] += carry
	if from.high != nil {
		t.high[to] += from.high[r]
	}
}

func (t *tally) big(r int) *big.Int {
	n := new(big.Int).SetUint64(t.high[r])
	n.Lsh(n, 64)
	return n.Add(n, new(big.Int).SetUint64(t.low[r]))
}

// growTo makes room in a wide tally for that many counts.
func (t *tally) growTo(size int) {
	for len(t.low) < size {
		t.low = append(t.low, 0)
		t.high = append(t.high, 0)
	}
}
