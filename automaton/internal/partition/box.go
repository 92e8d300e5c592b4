package partition

import (
	"context"
	"slices"
	"sort"

	"example.org/owari/automaton/internal/parallel"
)

// A boxSpace holds all the partitions that fit on a board.
//
// It sees a partition as layers[j] layers of each length j. Layers of length 1
// lie in the rear cup alone, and are left out of the rank. The others are ordered
// by their pebbles (the weight), then by how many have the greatest length,
// fewest first, then by the next length, and so on.
type boxSpace struct {
	lap, longest int
	ways         [][]rank // ways[j][w]: weight w in layers of lengths 2..j
	below        []int    // below[w]: all the ways with less weight than w
}

// longestLayer is at least 2, which keeps the tables from being empty.
func longestLayer(b Survey, n int) int {
	if b.onRing() {
		return max(min(b.Cups, n), 2)
	}
	return max(n, 2)
}

// boxSize returns the partitions of n pebbles on b, and the bytes that it takes
// to rank them. It stops counting once they are too many to rank.
func boxSize(b Survey, n int) (states, tableBytes int64) {
	longest := longestLayer(b, n)
	ways := make([]int64, n+1)
	ways[0] = 1
	for j := 1; j <= longest && ways[n] <= MaxPartitions; j++ {
		for w := j; w <= n; w++ {
			ways[w] += ways[w-j]
		}
	}
	return ways[n], int64(n+2) * int64(4*longest+8)
}

func newBoxSpace(b Survey, most int) *boxSpace {
	s := &boxSpace{lap: b.Lap, longest: longestLayer(b, most), below: make([]int, most+2)}
	s.ways = make([][]rank, s.longest+1)
	s.ways[1] = make([]rank, most+1)
	s.ways[1][0] = 1
	for j := 2; j <= s.longest; j++ {
		s.ways[j] = slices.Clone(s.ways[j-1])
		for w := j; w <= most; w++ {
			s.ways[j][w] += s.ways[j][w-j]
		}
	}
	for w, ways := range s.ways[s.longest] {
		s.below[w+1] = s.below[w] + int(ways)
	}
	return s
}

func (s *boxSpace) size(n int) int { return s.below[n+1] }

func (s *boxSpace) successors(ctx context.Context, n int, next []rank, report func(share float64)) error {
	tasks := min(n+1, 64)
	return parallel.DoAndReport(ctx, parallel.Workers(len(next)), tasks, report, func(task int) {
		w := boxWalk{boxSpace: s, layers: make([]int, s.longest+2, s.longest+32)} // with room to spare, so that cores share no cache line
		for weight := n - task; weight >= 0; weight -= tasks {
			w.next = next[s.below[weight]:s.below[weight+1]]
			w.walk(s.longest, weight, n-weight, 0)
		}
	})
}

// A boxWalk chooses layers in rank order, longest first.
type boxWalk struct {
	*boxSpace
	layers []int
	next   []rank // the successors that are still to be filled in
}

// walk spends weight on layers of lengths 2..longest. So far the rear cup holds
// hand pebbles, and the layers cover that many cups.
func (w *boxWalk) walk(longest, weight, hand, cups int) {
	if weight%2 == 0 {
		w.layers[2] = weight / 2
		w.next[0] = w.sow(hand+weight/2, cups)
		w.next = w.next[1:]
	}
	for j := 3; j <= min(longest, weight); j++ {
		for w.layers[j] = 1; w.layers[j]*j <= weight; w.layers[j]++ {
			w.walk(j-1, weight-w.layers[j]*j, hand+w.layers[j], max(cups, j))
		}
		w.layers[j] = 0
	}
}

// sow returns the rank after a sowing. Every layer gets one shorter, and the hand
// becomes a layer for each lap and one for what is left.
func (w *boxWalk) sow(hand, cups int) rank {
	after := w.layers[1:] // so after[j] is the layers that had length j+1
	top := min(hand, w.lap)
	laps := 0
	rest := hand
	if hand >= w.lap {
		laps, rest = hand/w.lap, hand%w.lap
	}
	after[top] += laps
	after[rest]++
	var r rank
	weight := 0
	for j := 2; j <= max(top, cups-1); j++ {
		ways, before := w.ways[j], weight
		weight += j * after[j]
		r += ways[weight] - ways[before]
	}
	after[top] -= laps
	after[rest]--
	return r + rank(w.below[weight])
}

func (s *boxSpace) cups(n int, r rank) []int32 {
	weight := sort.SearchInts(s.below, int(r)+1) - 1
	r -= rank(s.below[weight])
	cups, height := make([]int32, s.longest), int32(0)
	inRearAlone := int32(n - weight)
	for j := s.longest; j >= 2; j-- {
		for ; r >= s.ways[j-1][weight]; height++ {
			r -= s.ways[j-1][weight]
			weight -= j
		}
		cups[j-1] = height
	}
	cups[0] = height + inRearAlone
	return trimEnd(cups)
}
