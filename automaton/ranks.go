package automaton

import (
	"context"
	"iter"
	"sort"

	"example.org/owari/automaton/internal/fates"
	"example.org/owari/automaton/internal/parallel"
)

// A numbering gives each start of one pebble count a rank below its size.
type numbering interface {
	Size() int
	Cups(rank uint32) []int32
	// Successors sets next[r] to the rank of start r after a sowing, or to fates.Halt.
	Successors(ctx context.Context, next []uint32, report func(share float64)) error
}

// allStarts ranks the starts greatest first, as [Starts] lists them.
//
// The rank of a start is the number of greater ones. Each of those first differs from
// it in some cup, by holding more there. How many do so depends only on the cup, and
// on the pebbles that the start has left after it.
type allStarts struct {
	board   Board
	pebbles int
	size    int
	greater [][]uint32 // the number of greater starts, by cup and then by the pebbles left
}

// newAllStarts needs a count whose starts fit 32 bits.
func newAllStarts(b Board, pebbles int) allStarts {
	a := allStarts{board: b, pebbles: pebbles}
	// ways[w] counts the ways to lay w pebbles in the cups after the present one.
	ways := make([]uint32, pebbles)
	ways[0] = 1
	cups := b.cups
	if !b.IsRing() {
		cups = pebbles
		for w := 1; w < pebbles; w++ {
			ways[w] = 1 << (w - 1)
		}
	}
	a.greater = make([][]uint32, cups)
	for cup := cups - 1; cup >= 0; cup-- {
		greater := make([]uint32, pebbles+1)
		for left := range pebbles {
			greater[left+1] = greater[left] + ways[left]
		}
		a.greater[cup] = greater
		if b.IsRing() {
			ways = greater[1:]
		}
	}
	a.size = int(a.greater[0][pebbles])
	return a
}

func (a allStarts) Size() int { return a.size }

func (a allStarts) rank(cups []int32) (rank uint32) {
	left := int32(a.pebbles)
	for cup, held := range cups {
		left -= held
		rank += a.greater[cup][left]
	}
	return rank
}

func (a allStarts) Cups(rank uint32) []int32 {
	var cups []int32
	for left := a.pebbles; left > 0; {
		greater := a.greater[len(cups)]
		after := sort.Search(left, func(fewer int) bool { return greater[fewer+1] > rank })
		cups = append(cups, int32(left-after))
		rank -= greater[after]
		left = after
	}
	return cups
}

// startsPerTask keeps a task short enough to be interrupted, and long enough to repay unranking its first start.
const startsPerTask = 1 << 14

func (a allStarts) tasks() int { return (a.size + startsPerTask - 1) / startsPerTask }

// part returns the starts of a task, with their ranks. Each is overwritten by the next.
func (a allStarts) part(task int) iter.Seq2[int, Pattern] {
	return func(yield func(int, Pattern) bool) {
		first := task * startsPerTask
		p := Pattern{a.board, a.Cups(uint32(first)), a.pebbles}
		for rank := first; rank < min(first+startsPerTask, a.size) && yield(rank, p); rank++ {
			p.cups = a.board.lesserStart(p.cups)
		}
	}
}

func (a allStarts) Successors(ctx context.Context, next []uint32, report func(share float64)) error {
	rule, restsBelow := a.board.sowing(), a.board.facts().restsBelow
	return parallel.DoAndReport(ctx, parallel.Workers(a.size), a.tasks(), report, func(task int) {
		buffer := make([]int32, 0, max(len(a.greater), 32)) // at least two cache lines, so that cores share none
		for rank, p := range a.part(task) {
			if p.Cup(0) < restsBelow {
				next[rank] = fates.Halt
			} else {
				cups, _ := rule.sow(p, buffer)
				next[rank] = a.rank(cups)
			}
		}
	})
}
