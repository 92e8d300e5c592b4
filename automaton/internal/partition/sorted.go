package partition

import "context"

// Sorted numbers the sorted starts of one pebble count.
type Sorted struct {
	space   *boxSpace
	pebbles int
}

// Count returns the number of sorted starts of s.To pebbles, unless that is past [MaxPartitions].
func (s Survey) Count() (starts int64, ok bool) {
	starts, _ = boxSize(s, s.To)
	return starts, starts <= MaxPartitions
}

// NewSorted numbers the sorted starts of s.To pebbles, which Count must allow.
func NewSorted(s Survey) Sorted { return Sorted{newBoxSpace(s, s.To), s.To} }

// Size returns how many there are.
func (s Sorted) Size() int { return s.space.size(s.pebbles) }

// Cups returns the start of a rank.
func (s Sorted) Cups(r uint32) []int32 { return s.space.cups(s.pebbles, r) }

// Successors sets next[r] to the rank of start r after a sowing.
func (s Sorted) Successors(ctx context.Context, next []uint32, report func(share float64)) error {
	return s.space.successors(ctx, s.pebbles, next, report)
}
