// Package plain sows by the plain rule, at a cost that does not depend on the hand. It also
// undoes sowings, in a [BasinWalk].
//
// An engine never drops a pebble. A hand adds one to every cup that it passes over, so
// a cup, when its turn comes, holds what it started with plus the number of
// hands that reached it. From one cup to the next that number gains the hand
// just scooped, and loses those whose last pebble fell there. So a sowing only
// notes where its hand will run out.
//
// Cups are slices of counts, from the rear on. The package knows nothing of cycles or of the law.
package plain

import "math/bits"

// An Engine holds a pattern, and sows it in place.
type Engine interface {
	// Sow makes that many sowings.
	Sow(sowings int64)
	// Hand returns the pebbles in the rear cup.
	Hand() int
	// Front returns the first cups, up to that many, in a new slice. The last of them may be empty.
	Front(cups int) []int32
	// Moved returns how far the rear has moved. On a ring whole laps are left out.
	Moved() int64
	// Size is a power of two: about how many cups Clone has to copy.
	Size() int64
	// Clone returns an engine that goes on by itself from the same pattern.
	Clone() Engine
}

// ceilPow2 returns the least power of two that is n or more.
func ceilPow2(n int) int64 { return 1 << bits.Len(uint(n-1)) }
