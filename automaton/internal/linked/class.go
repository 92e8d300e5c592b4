package linked

import (
	"iter"
	"slices"
)

// A class is all the patterns that have the same reaches, in any order. A pass only reorders the
// reaches, so no cycle leaves its class.
//
// Entry v of a class is the number of cups up to v whose reach lies beyond v: those that are open
// at v. The entries add up to the pebbles. In a linked pattern the first is 1, none is 0, and each
// is at most one more than the one before it. The cups 3 1 have the reaches 3 2, and the class 1 2 1.
type class []uint8

func classes(pebbles int) iter.Seq[class] {
	return func(yield func(class) bool) { extend(class{1}, pebbles-1, yield) }
}

// extend yields each class that begins with c and has that many more pebbles.
func extend(c class, pebbles int, yield func(class) bool) bool {
	if pebbles == 0 {
		return yield(slices.Clone(c))
	}
	for open := min(int(c[len(c)-1])+1, pebbles); open >= 1; open-- {
		if !extend(append(c, uint8(open)), pebbles-open, yield) {
			return false
		}
	}
	return true
}

// reaching returns how many cups have the reach v, from 1 to len(c), and how many could have it:
// cup v itself, and those that are open before it.
func (c class) reaching(v int) (cups, candidates int) {
	candidates = int(c[v-1]) + 1
	if v == len(c) {
		return candidates, candidates
	}
	return candidates - int(c[v]), candidates
}

// size returns the number of patterns.
func (c class) size() int64 {
	size := int64(1)
	for v := 1; v < len(c); v++ {
		cups, candidates := c.reaching(v)
		for i := range cups { // times the ways to choose those cups among the candidates
			size = size * int64(candidates-i) / int64(i+1)
		}
	}
	return size
}

// gate returns a cup that is empty at some step of every cycle, and the number of patterns in which
// it is. Any cup v that is some cup's reach will do: when that cup is scooped, its reach goes to an
// empty cup v. This is the one that is empty most seldom.
func (c class) gate() (cup int, patterns int64) {
	size := c.size()
	cup, patterns = len(c), size
	for v := 1; v < len(c); v++ {
		cups, candidates := c.reaching(v)
		if share := size * int64(cups) / int64(candidates); cups > 0 && share < patterns {
			cup, patterns = v, share
		}
	}
	return cup, patterns
}
