package partition

import (
	"context"

	"example.org/owari/automaton/internal/parallel"
)

// A lineSpace holds the partitions that starts on the line can lead to, which
// are little more than half of all.
//
// It sees a partition by its layers: for each hand that is still passing, how
// many cups beyond the rear it reaches. The rear cup's own count follows from the
// number of pebbles, and is left out. A sowing adds a layer as long as the hand,
// and shortens every layer by one.
//
// A hand holds at least a pebble for each older hand that passes over it. So of
// `depth` layers, the k-th longest reaches at least depth - 2k cups: the floor.
//
// Partitions are grouped in blocks by depth and by the pebbles in their layers.
// Within a block they are ordered by their shortest layer, longest first, then
// by the next shortest, and so on.
type lineSpace struct {
	ways  []waysTable // by depth
	first [][]rank    // by depth and pebbles in the layers: where that block begins
	sizes []int       // by pebbles in all
}

// A waysTable counts the ways to choose the k longest layers of some depth.
type waysTable struct {
	side   int // the side of the square of counts that each k has
	counts []rank
}

// row returns, by the least length allowed, the ways for k layers to hold sum pebbles.
func (t waysTable) row(k, sum int) []rank {
	at := (k*t.side + sum) * t.side
	return t.counts[at : at+t.side]
}

// floor returns the least length of the k-th longest layer.
func floor(depth, k int) int { return max(depth-2*k, 1) }

func newWaysTable(depth, side int) waysTable {
	t := waysTable{side, make([]rank, (depth+1)*side*side)}
	for least := range side {
		t.row(0, 0)[least] = 1
	}
	for k := 1; k <= depth; k++ {
		for sum := k; sum < side-1; sum++ {
			row := t.row(k, sum)
			for length := sum / k; length >= 1; length-- {
				row[length] = row[length+1]
				if length >= floor(depth, k) {
					row[length] += t.row(k-1, sum-length)[length]
				}
			}
		}
	}
	return t
}

func newLineSpace(most int) *lineSpace {
	s := &lineSpace{sizes: make([]int, most+1)}
	for depth := 0; ; depth++ {
		fewest := depth // the rear cup
		for k := 1; k <= depth; k++ {
			fewest += floor(depth, k)
		}
		if fewest > most {
			break
		}
		s.ways = append(s.ways, newWaysTable(depth, most+2))
		s.first = append(s.first, make([]rank, most+1))
	}
	// A block appears when there are pebbles enough for a rear cup as full as the next.
	total := 0
	for n := range s.sizes {
		for depth := range min(n+1, len(s.ways)) {
			s.first[depth][n-depth] = rank(total)
			total += s.blockSize(depth, n-depth)
		}
		s.sizes[n] = total
	}
	return s
}

func (s *lineSpace) blockSize(depth, sum int) int { return int(s.ways[depth].row(depth, sum)[1]) }

func (s *lineSpace) size(n int) int { return s.sizes[max(n, 0)] }

func (s *lineSpace) successors(ctx context.Context, n int, next []rank, report func(share float64)) error {
	return parallel.DoAndReport(ctx, parallel.Workers(len(next)), n, report, func(task int) {
		sum := n - 1 - task // the large blocks first
		for depth := range min(n-sum+1, len(s.ways)) {
			if size := s.blockSize(depth, sum); size > 0 {
				s.sowBlock(depth, sum, n-sum, next[s.first[depth][sum]:][:size])
			}
		}
	})
}

// sowBlock fills in the successors of one block.
func (s *lineSpace) sowBlock(depth, sum, hand int, next []rank) {
	after := sum + hand - (depth + 1)
	if hand == 1 { // 1 1 1 ... becomes 2 1 ..., and the new layer is gone at once
		next[0] = s.first[min(after, 1)][after]
		return
	}
	// Layers of length 1 vanish, so their number decides the block that follows.
	w := blockWalk{from: s.ways[depth], depth: depth, hand: hand, next: next}
	for vanish := 0; w.done < len(next); vanish++ {
		if k := depth - vanish; w.from.row(k, sum-vanish)[2] > 0 {
			w.to = s.ways[k+1]
			w.walk(k, sum-vanish, 2, s.first[k+1][after])
		}
	}
}

// A blockWalk chooses layers in rank order, shortest layer first, and sums up the
// successor's rank as it goes: each layer adds the ways that put a longer one there.
type blockWalk struct {
	from, to    waysTable
	depth, hand int
	next        []rank
	done        int // the entries of next that are filled in
}

// walk chooses the last k layers, each at least `least` long, with sum pebbles.
// The hand's layer is longer than all that were chosen so far.
func (w *blockWalk) walk(k, sum, least int, to rank) {
	from := w.from.row(k, sum)
	longer := w.to.row(k+1, sum+w.hand-(k+1))

	// Where the hand's layer comes next, the others keep their order: a run of ranks.
	run := w.next[w.done:][:from[w.hand]]
	for i := range run {
		run[i] = to + longer[w.hand] + rank(i)
	}
	w.done += len(run)

	if k == 0 {
		return
	}
	for length := min(w.hand-1, sum/k); length >= max(least, floor(w.depth, k)); length-- {
		switch rest := sum - length; {
		case from[length] == from[length+1]: // no way to finish
		case k == 2: // the commonest case, unrolled: the last layer takes the rest
			w.next[w.done] = to + longer[length] + w.to.row(2, rest+w.hand-2)[min(rest, w.hand)]
			w.done++
		default:
			w.walk(k-1, rest, length, to+longer[length])
		}
	}
}

func (s *lineSpace) cups(n int, r rank) []int32 {
	depth, sum := s.blockOf(r)
	r -= s.first[depth][sum]
	cups := make([]int32, sum+1)
	cups[0] = int32(n - sum)
	for k := depth; k > 0; k-- {
		row, length := s.ways[depth].row(k, sum), sum/k
		for row[length] <= r {
			length--
		}
		r -= row[length+1]
		sum -= length
		for i := 1; i <= length; i++ {
			cups[i]++
		}
	}
	return trimEnd(cups)
}

func (s *lineSpace) blockOf(r rank) (depth, sum int) {
	n := 0
	for s.sizes[n] <= int(r) {
		n++
	}
	depth = min(n, len(s.ways)-1)
	for s.first[depth][n-depth] > r {
		depth--
	}
	return depth, n - depth
}
