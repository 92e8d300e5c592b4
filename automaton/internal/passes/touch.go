package passes

import (
	"math"
	"math/bits"
)

// never is later than every pass.
const never = math.MaxInt64

// gapAt returns the empty cups between the end of one group's sowing and the next group. It is negative if they touch.
func gapAt(behind, ahead Group, pass int64) int64 {
	return ahead.rearAt(pass) - behind.reachAt(pass) - 1
}

// firstTouch returns a pass before which two neighbours do not touch, from now on. It also returns its work.
//
// The room between them is their gap less the sway of both. Only the difference of their speeds can use that up.
// If their speeds are equal and there is no room, their whole joint period is checked.
func firstTouch(behind, ahead Group, now int64) (pass int64, work int) {
	gap := gapAt(behind, ahead, now)
	room := gap - behind.sway - ahead.sway
	gain := behind.gainOn(ahead.Kind)
	switch {
	case room >= 0 && gain <= 0:
		return never, 0
	case room >= 0:
		return now + 1 + passesToClose(room, behind.Kind, ahead.Kind), 0
	case gap < 0 || gain != 0:
		return now, 0
	}
	work = workPerCup * int(behind.Period+ahead.Period)
	if keepApart(behind, ahead, now) {
		return never, work
	}
	return now, work
}

// passesToClose returns the most passes in which a fast kind gains no more than the room on a slow one.
func passesToClose(room int64, fast, slow *Kind) int64 {
	const mostPasses = 1 << 61 // more than any line makes, and safe to add to a pass
	gain := uint64(fast.gainOn(slow))
	high, low := bits.Mul64(uint64(room), uint64(fast.Period*slow.Period))
	if high >= gain {
		return mostPasses
	}
	passes, _ := bits.Div64(high, low, gain)
	return int64(min(passes, mostPasses))
}

// keepApart reports whether two groups of equal speed never touch.
//
// Take passes that differ by multiples of the common divisor of the periods. Within the joint period, each of those phases
// of one group comes together with each of the other. So the furthest reach must stay behind the hindmost rear, once the steady motion is taken off.
func keepApart(behind, ahead Group, now int64) bool {
	common := greatestCommonDivisor(behind.Period, ahead.Period)
	stepLength := behind.Shift / (behind.Period / common)
	for first := now; first < now+common; first++ {
		reach, rear := int64(math.MinInt64), int64(math.MaxInt64)
		for step := range behind.Period / common {
			reach = max(reach, behind.reachAt(first+step*common)-step*stepLength)
		}
		for step := range ahead.Period / common {
			rear = min(rear, ahead.rearAt(first+step*common)-step*stepLength)
		}
		if reach >= rear {
			return false
		}
	}
	return true
}

// apartSince runs two neighbours backwards, which do not touch from now on. It returns the first pass from which
// they do not touch, or the earliest pass that is of interest.
func apartSince(behind, ahead Group, now, earliest int64) int64 {
	if behind.gainOn(ahead.Kind) == 0 { // then they repeat together, backwards as forwards
		return earliest
	}
	for pass := now; pass >= earliest; pass-- {
		gap := gapAt(behind, ahead, pass)
		if gap < 0 {
			return pass + 1
		}
		if room := gap - behind.sway - ahead.sway; room > 0 {
			pass -= passesToClose(room, ahead.Kind, behind.Kind)
		}
	}
	return earliest
}

func greatestCommonDivisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
