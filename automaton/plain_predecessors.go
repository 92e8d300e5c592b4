package automaton

import (
	"iter"
	"math"
	"slices"
	"sort"
	"sync"
)

// predecessors takes pebbles back in the order in which they would have fallen. On a
// ring a hand counts only if that leaves the last cup, its origin, empty.
func (plainRule) predecessors(p Pattern) iter.Seq[Predecessor] {
	return func(yield func(Predecessor) bool) {
		left := slices.Clone(p.cups)
		hand := p.leastWholeLaps() * p.board.lap()
		spread(left, hand, p.board.lap(), -1)
		changes := sync.OnceValue(p.changes)
		gaps := 0 // the empty cups within left
		for _, c := range left {
			if c == 0 {
				gaps++
			}
		}
		for at := 0; at < len(left) && left[at] > 0; at = p.board.nextInLap(at) {
			left[at]--
			hand++
			if left[at] == 0 {
				trimmed := trimEnd(left)
				gaps += 1 - (len(left) - len(trimmed))
				left = trimmed
			}
			originIsEmpty := !p.board.IsRing() || len(left) < p.board.cups
			undone := undoneSowing{after: p, hand: hand, reach: 1 + len(left), changes: changes}
			if originIsEmpty && !yield(Predecessor{undone: undone, gapless: gaps == 0}) {
				return
			}
		}
	}
}

// nextInLap returns the cup after that one, in a lap that begins at cup 0. It spares a division.
func (b Board) nextInLap(cup int) int {
	if cup+1 == b.lap() {
		return 0
	}
	return cup + 1
}

// leastWholeLaps returns laps that every hand before p has made, and that leave no cup empty when they are undone.
// The last cup of a ring was the hand's origin, so each of its pebbles is from one lap.
func (p Pattern) leastWholeLaps() int {
	if len(p.cups) < p.board.lap() || p.board.skip {
		return 0
	}
	return max(int(slices.Min(p.cups))-1, 0)
}

// An undoneSowing is the cups before a plain sowing, worked out one at a time from those after it.
type undoneSowing struct {
	after   Pattern
	hand    int
	reach   int          // the cups up to the last full one
	changes func() []int // the cups at which the count changes, in the pattern after the sowing
}

// changes returns the cups that hold another count than the one before.
func (p Pattern) changes() (cups []int) {
	for i := 1; i <= len(p.cups); i++ {
		if p.Cup(i) != p.Cup(i-1) {
			cups = append(cups, i)
		}
	}
	return cups
}

func (u undoneSowing) pattern() Pattern {
	cups := make([]int32, 1+len(u.after.cups))
	cups[0] = int32(u.hand)
	copy(cups[1:], u.after.cups)
	spread(cups[1:], u.hand, u.after.board.lap(), -1)
	return u.after.with(cups)
}

func (u undoneSowing) Len() int { return max(u.reach, u.after.board.cups) }

func (u undoneSowing) Cup(i int) int {
	lap := u.after.board.lap()
	switch {
	case i == 0:
		return u.hand
	case i > lap:
		return u.after.Cup(i - 1)
	case i <= u.hand%lap:
		return u.after.Cup(i-1) - u.hand/lap - 1
	}
	return u.after.Cup(i-1) - u.hand/lap
}

// mayChange returns the next cup in a direction that may hold another count than this one. The
// count can change only where it does after the sowing, or where the hand began or ended a lap.
func (u undoneSowing) mayChange(cup, direction int) int {
	lap, changes := u.after.board.lap(), u.changes()
	borders := []int{0, 1, 1 + u.hand%lap, 1 + lap}
	nearest := sort.SearchInts(changes, cup)
	for _, change := range changes[max(nearest-1, 0):min(nearest+1, len(changes))] {
		borders = append(borders, change+1)
	}
	behind, ahead := 0, math.MaxInt
	for _, border := range borders {
		if border <= cup {
			behind = max(behind, border)
		} else {
			ahead = min(ahead, border)
		}
	}
	if direction > 0 {
		return ahead
	}
	return behind - 1
}
