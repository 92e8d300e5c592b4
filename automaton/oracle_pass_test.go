package automaton

import (
	"slices"
)

// These models of the two rules share no code with the package. They work on the ground, which
// stands still, and move one pebble at a time.

// sweepByHand sows the first full cup, and then the first full cup beyond the last pebble, and so on.
func sweepByHand(ground []int) []int {
	ground = slices.Clone(ground)
	for at := 0; at < len(ground); at++ {
		hand := ground[at]
		ground[at] = 0
		for ; hand > 0; hand-- {
			at++
			if at == len(ground) {
				ground = append(ground, 0)
			}
			ground[at]++
		}
	}
	return ground
}

// periodOfSweepByHand returns the passes until the cups come back, or 0 if that takes more than the limit.
func periodOfSweepByHand(start []int, limit int64) int64 {
	cups := start
	for passes := int64(1); passes <= limit; passes++ {
		if cups, _ = fromTheRear(sweepByHand(cups)); slices.Equal(cups, start) {
			return passes
		}
	}
	return 0
}

// boxBallByHand has Takahashi and Satsuma's own form of the rule, which has no hand: from the
// rear on, each ball moves once, to the nearest empty box ahead.
func boxBallByHand(ground []int) []int {
	after := slices.Concat(ground, make([]int, len(ground)))
	for box, balls := range ground {
		if balls == 1 {
			after[box+slices.Index(after[box:], 0)] = 1
			after[box] = 0
		}
	}
	return withoutEmptyEnd(after)
}

func withoutEmptyEnd(ground []int) []int {
	for ground[len(ground)-1] == 0 {
		ground = ground[:len(ground)-1]
	}
	return ground
}

// fromTheRear returns the cups from the first full one to the last, and the place of the first.
func fromTheRear(ground []int) (cups []int, rear int64) {
	for ground[rear] == 0 {
		rear++
	}
	return withoutEmptyEnd(ground[rear:]), rear
}

// runsOfOnes returns the length of each block, and of the gap after each but the last.
func runsOfOnes(ground []int) (blocks, gaps []int) {
	cups, _ := fromTheRear(ground)
	for i, held := range cups {
		runs := &gaps
		if held == 1 {
			runs = &blocks
		}
		if i == 0 || held != cups[i-1] {
			*runs = append(*runs, 0)
		}
		(*runs)[len(*runs)-1]++
	}
	return blocks, gaps
}

// areApart is the definition: the lengths do not fall, and each gap is as long as the group behind it.
func areApart(ground []int) bool {
	blocks, gaps := runsOfOnes(ground)
	for i, gap := range gaps {
		if blocks[i] > blocks[i+1] || gap < blocks[i] {
			return false
		}
	}
	return true
}
