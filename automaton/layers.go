package automaton

import "math"

// A marching group is built in layers. Layer j = 1, 2, ... puts a pebble in each
// of the first j cups; on a ring the lengths start again at 1 after a layer as
// long as the lap. The order of the group is its number of layers.

func triangular(k int) int64 { return int64(k) * int64(k+1) / 2 }

// layerLen returns the length of the layer that follows order whole ones.
func (b Board) layerLen(order int) int { return order%b.lap() + 1 }

// marchingPebbles returns the pebbles in order whole layers.
func (b Board) marchingPebbles(order int) int64 {
	lap := b.lap()
	return int64(order/lap)*triangular(lap) + triangular(order%lap)
}

// marchingCup returns the pebbles that order whole layers put in cup i.
func (b Board) marchingCup(order, i int) int {
	lap := b.lap()
	if order < lap {
		return max(order-i, 0)
	}
	return order/lap*max(lap-i, 0) + max(order%lap-i, 0)
}

// layers fills whole layers while n pebbles last, and returns their number and
// the pebbles left over.
func (b Board) layers(n int) (order, extras int) {
	lap := b.lap()
	rounds := int64(n) / triangular(lap)
	rest := int64(n) % triangular(lap)
	k := (int(math.Sqrt(float64(8*rest+1))) - 1) / 2 // exact: 8·rest+1 < 2^52
	return int(rounds)*lap + k, int(rest - triangular(k))
}
