package automaton

import (
	"context"
	"math"
	"math/big"
	"slices"
)

// A fate is where a partition ends up. Sixteen bits are ample: a level small
// enough to be ranked has under a thousand cycles, and depths in the hundreds.
type fate struct {
	cycle uint16 // counted from 1; 0 while unknown
	depth uint16 // the sowings before the cycle
}

const onPath = math.MaxUint16 // as a cycle: the partition is being followed

// A level is the partitions of one pebble count, with their successors.
type level struct {
	survey  Survey
	space   space
	pebbles int
	next    []rank
	fates   []fate

	basins []Basin
	path   []rank
}

// census follows each partition that starts stand behind, and adds them up.
func (l *level) census(ctx context.Context, behind tally) (Census, error) {
	clear(l.fates)
	sums := newTally(1, true)
	longest, deepest := 0, 0
	for r := range behind.low {
		if r%(1<<20) == 0 && ctx.Err() != nil {
			return Census{}, ctx.Err()
		}
		if !behind.reached(r) {
			continue
		}
		f := l.fates[l.next[r]]
		if f.depth > 0 { // most often: the successor is known, and is not on a cycle
			f.depth++
			l.fates[r] = f
		} else {
			f = l.follow(rank(r))
			for len(sums.low) <= len(l.basins) {
				sums.low, sums.high = append(sums.low, 0), append(sums.high, 0)
			}
		}
		sums.add(int(f.cycle), &behind, r)
		// Starts behind a periodic partition arrived earlier than their sowings say.
		if transient := behind.sowings(r) + int(f.depth); transient > longest && f.depth > 0 {
			longest, deepest = transient, r
		}
	}

	c := Census{Board: l.survey.Board, Sorted: l.survey.Sorted, Pebbles: l.pebbles, Starts: new(big.Int), Basins: l.basins}
	for i := range c.Basins {
		c.Basins[i].Starts = sums.big(i + 1)
		c.Starts.Add(c.Starts, c.Basins[i].Starts)
	}
	slices.SortFunc(c.Basins, func(a, b Basin) int { return slices.Compare(b.Cycle.cups, a.Cycle.cups) })
	if longest == 0 {
		c.Slowest, c.LongestTransient = l.slowestOfFew()
		return c, nil
	}
	c.Slowest, c.LongestTransient = startBehind(l.pattern(rank(deepest)), behind.sowings(deepest)), int64(longest)
	return c, nil
}

// follow sows on from r to a partition whose fate is known, or round a new cycle,
// and then notes the fate of all on the way.
func (l *level) follow(r rank) fate {
	path, at := l.path[:0], r
	for ; l.fates[at].cycle == 0; at = l.next[at] {
		l.fates[at].cycle, path = onPath, append(path, at)
	}
	if l.fates[at].cycle == onPath {
		entry := slices.Index(path, at)
		l.addCycle(path[entry:])
		path = path[:entry]
	}
	f := l.fates[at]
	for _, before := range slices.Backward(path) {
		f.depth++
		l.fates[before] = f
	}
	l.path = path
	return l.fates[r]
}

func (l *level) addCycle(cycle []rank) {
	basin := Basin{Period: int64(len(cycle))}
	for _, r := range cycle {
		l.fates[r] = fate{cycle: uint16(len(l.basins) + 1)}
		if p := l.pattern(r); slices.Compare(p.cups, basin.Cycle.cups) > 0 {
			basin.Cycle = p
		}
	}
	l.basins = append(l.basins, basin)
}

func (l *level) pattern(r rank) Pattern {
	return Pattern{l.survey.Board, l.space.cups(l.pebbles, r), l.pebbles}
}

// slowestOfFew serves the levels where every start is on its cycle as soon as it
// is a partition: one or two pebbles, and two cups that skip the origin. On a
// ring, a start with one pebble in the last cup is then the last to get there.
func (l *level) slowestOfFew() (slowest Pattern, transient int64) {
	b := l.survey.Board
	cups := make([]int32, max(b.cups, 1))
	cups[0] = int32(l.pebbles)
	if l.pebbles > 1 && b.IsRing() && (!l.survey.Sorted || b.cups == 2) {
		cups[0], cups[b.cups-1] = cups[0]-1, 1
	}
	slowest = Pattern{b, trimEnd(cups), l.pebbles}
	// No period here exceeds 2.
	for p := slowest; !p.Step().Step().Equal(p); p = p.Step() {
		transient++
	}
	return slowest, transient
}
