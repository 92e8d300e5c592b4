package partition

import (
	"sync"

	"example.org/owari/automaton/internal/parallel"
)

// A recurrence knows how many starts stand behind each partition. At each level it is
// asked for its counts, and then told to add a pebble. next is that level's successors.
type recurrence interface {
	counts(next []rank) tally
	addPebble(next []rank)
}

func (s Survey) newRecurrence(space space) recurrence {
	if !s.usesBox() {
		return newLineRecurrence(space, s.To, s.Wide)
	}
	tallies := make(ringRecurrence, s.boxTallies())
	for i := range tallies {
		tallies[i] = newTally(space.size(s.To), s.Wide)
	}
	tallies[0].low[0] = 1
	if s.Sorted {
		for r := range tallies[0].low {
			tallies[0].low[r] = 1
		}
	}
	return tallies
}

// boxTallies returns the length of the survey's ringRecurrence.
func (s Survey) boxTallies() int {
	if s.Sorted {
		return 1
	}
	return s.Cups
}

// A ringRecurrence serves a ring, where a start has m cups, and all but the first may
// be empty. Tally i counts the starts of which i+1 cups have been laid out:
//
//	w(i, s) = E·w(i, s-1) + S·w(i-1, s).
//
// Sorted starts are partitions already: on any board one tally serves, with one start behind each.
type ringRecurrence []tally

func (c ringRecurrence) counts(next []rank) tally {
	for i := 1; i < len(c); i++ {
		c[i].addSown(&c[i-1], next)
	}
	last := c[len(c)-1]
	last.low = last.low[:len(next)]
	last.sameCups = len(c)
	return last
}

// addPebble has nothing to do: E changes no rank.
func (ringRecurrence) addPebble([]rank) {}

// A lineRecurrence is the v(s) of the package comment. It writes each level over the last but one.
type lineRecurrence struct {
	now, spare tally
	pebbles    int
	size       int // the ranks in use: those of the level before, to which E was applied
}

func newLineRecurrence(space space, most int, wide bool) *lineRecurrence {
	c := &lineRecurrence{pebbles: 1, size: 1}
	last, lastButOne := &c.now, &c.spare
	if most%2 == 0 {
		last, lastButOne = lastButOne, last
	}
	*last = newTally(space.size(most-1), wide)
	*lastButOne = newTally(space.size(most-2), wide)
	c.now.mostCups = make([]uint8, len(c.now.low))
	c.spare.mostCups = make([]uint8, len(c.spare.low))
	c.now.low[0], c.now.mostCups[0] = 1, 1
	return c
}

func (c *lineRecurrence) counts([]rank) tally {
	now := c.now
	now.low = now.low[:c.size]
	return now
}

// addPebble sums the counts on one core, and takes the maxima on another.
func (c *lineRecurrence) addPebble(next []rank) {
	from, to := c.now, c.spare
	inUse := next[:c.size]
	if c.pebbles < 64 { // the 2^pebbles starts to come fit in the low words
		to.high = nil
	}
	sumCounts := func() {
		copy(to.low, from.low[:c.size])
		if to.high != nil {
			copy(to.high, from.high[:c.size])
		}
		to.addSown(&from, inUse)
	}
	var helper sync.WaitGroup
	if parallel.Workers(len(next)) > 1 {
		helper.Go(sumCounts)
	} else {
		sumCounts()
	}
	copy(to.mostCups, from.mostCups[:c.size])
	for r, cups := range from.mostCups[:c.size] {
		if cups > 0 {
			cups++
		}
		to.mostCups[inUse[r]] = max(to.mostCups[inUse[r]], cups)
	}
	helper.Wait()
	c.now, c.spare = c.spare, c.now
	c.pebbles++
	c.size = len(next)
}
