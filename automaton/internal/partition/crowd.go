package partition

import (
	"context"
	"math/big"
	"math/bits"
)

// A crowd carries the recurrence: it knows how many starts stand behind each
// partition. At each level it is asked behind, and then told addPebble.
type crowd interface {
	behind(next []rank) tally
	addPebble(next []rank)
}

// A tally holds a count for each rank; those past its end are 0.
type tally struct {
	low, high []uint64 // high is nil while 64 bits suffice
	// cupsRead is the most cups of a start that were read on the way to each
	// rank: one more than the sowings. It is nil where all starts have sameCups.
	cupsRead []uint8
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
	if t.cupsRead != nil {
		return int(t.cupsRead[r]) - 1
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
	if t.high[to] += carry; from.high != nil {
		t.high[to] += from.high[r]
	}
}

func (t *tally) big(r int) *big.Int {
	n := new(big.Int).SetUint64(t.high[r])
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(t.low[r]))
}

// lanes returns the tallies that a survey keeps of a boxSpace.
func (s Survey) lanes() int {
	if s.Sorted {
		return 1
	}
	return s.Cups
}

func (s Survey) newCrowd(space space, wide bool) crowd {
	if !s.Sorted && !s.onRing() {
		return newLineCrowd(space, s.To, wide)
	}
	lanes := make(laneCrowd, s.lanes())
	for i := range lanes {
		lanes[i] = newTally(space.size(s.To), wide)
	}
	lanes[0].low[0] = 1
	if s.Sorted {
		for r := range lanes[0].low {
			lanes[0].low[r] = 1
		}
	}
	return lanes
}

// A laneCrowd serves a ring, where a start has m cups, and all but the first may
// be empty. Lane i counts the starts of which i+1 cups have been read:
//
//	w(i, s) = E·w(i, s-1) + S·w(i-1, s).
//
// Sorted starts are partitions already: one lane, with one start behind each.
type laneCrowd []tally

func (c laneCrowd) behind(next []rank) tally {
	for i := 1; i < len(c); i++ {
		c[i].addSown(&c[i-1], next)
	}
	last := c[len(c)-1]
	last.low, last.sameCups = last.low[:len(next)], len(c)
	return last
}

// addPebble has nothing to do: E changes no rank.
func (laneCrowd) addPebble([]rank) {}

// A lineCrowd holds two levels, and swaps them.
type lineCrowd struct {
	now, spare tally
	pebbles    int
	size       int // the ranks in use: those of the level before, to which E was applied
}

func newLineCrowd(space space, most int, wide bool) *lineCrowd {
	c := &lineCrowd{pebbles: 1, size: 1}
	last, lastButOne := &c.now, &c.spare
	if most%2 == 0 {
		last, lastButOne = lastButOne, last
	}
	*last, *lastButOne = newTally(space.size(most-1), wide), newTally(space.size(most-2), wide)
	c.now.cupsRead, c.spare.cupsRead = make([]uint8, len(c.now.low)), make([]uint8, len(c.spare.low))
	c.now.low[0], c.now.cupsRead[0] = 1, 1
	return c
}

func (c *lineCrowd) behind([]rank) tally {
	now := c.now
	now.low = now.low[:c.size]
	return now
}

// addPebble sums the counts on one core, and takes the maxima on another.
func (c *lineCrowd) addPebble(next []rank) {
	from, to, inUse := c.now, c.spare, next[:c.size]
	if c.pebbles < 64 { // the 2^pebbles starts to come fit in the low words
		to.high = nil
	}
	_ = inParallel(context.Background(), len(next), 2, func(task int) {
		if task == 0 {
			copy(to.low, from.low[:c.size])
			if to.high != nil {
				copy(to.high, from.high[:c.size])
			}
			to.addSown(&from, inUse)
			return
		}
		copy(to.cupsRead, from.cupsRead[:c.size])
		for r, cups := range from.cupsRead[:c.size] {
			to.cupsRead[inUse[r]] = max(to.cupsRead[inUse[r]], cups+min(cups, 1)) // 0, for unreached, stays 0
		}
	})
	c.now, c.spare, c.pebbles, c.size = c.spare, c.now, c.pebbles+1, len(next)
}
