package partition

import "context"

// A rank is the number that a space gives to a partition.
type rank = uint32

// A space numbers a set of partitions that neither a sowing nor another pebble
// in the rear cup can leave. Those of n pebbles have the ranks below size(n), and
// a pebble added to the rear cup does not change the rank.
type space interface {
	size(n int) int
	// successors sets next[r] to the rank of partition r after a sowing.
	successors(ctx context.Context, n int, next []rank, report func(share float64)) error
	cups(n int, r rank) []int32
}

func trimEnd(cups []int32) []int32 {
	for len(cups) > 0 && cups[len(cups)-1] == 0 {
		cups = cups[:len(cups)-1]
	}
	return cups
}
