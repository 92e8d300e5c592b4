package fates

import "context"

// FindTransient is a binary search for the first step on the cycle, from a start that is not on it.
// Its stride, a power of two, doubles until it reaches the cycle, and from then on halves.
// tryStride reports whether that many more steps reach the cycle, and keeps them only if they do not.
func FindTransient(ctx context.Context, stride, longest int64, tryStride func(int64) bool,
	report func(ruledOut int64),
) (int64, error) {
	transient, reached := int64(1), false
	for stride > 0 && ctx.Err() == nil {
		if tryStride(stride) {
			reached = true
		} else {
			transient += stride
			report(transient)
		}
		if reached {
			stride /= 2
		} else {
			stride = min(2*stride, longest)
		}
	}
	return transient, ctx.Err()
}
