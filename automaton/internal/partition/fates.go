package partition

import (
	"context"
	"math"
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
	space   space
	pebbles int
	next    []rank
	fates   []fate

	basins []Basin
	path   []rank
}

// census follows each partition that starts stand behind, and adds them up.
func (l *level) census(ctx context.Context, counts tally) (Level, error) {
	clear(l.fates)
	sums := newTally(1, true)
	longest, deepest := 0, 0
	for r := range counts.low {
		if r%(1<<20) == 0 && ctx.Err() != nil {
			return Level{}, ctx.Err()
		}
		if !counts.reached(r) {
			continue
		}
		f := l.fates[l.next[r]]
		if f.depth > 0 { // most often: the successor is known, and is not on a cycle
			f.depth++
			l.fates[r] = f
		} else {
			f = l.follow(rank(r))
			for len(sums.low) <= len(l.basins) {
				sums.low = append(sums.low, 0)
				sums.high = append(sums.high, 0)
			}
		}
		sums.add(int(f.cycle), &counts, r)
		// Starts behind a periodic partition arrived earlier than their sowings say.
		if transient := counts.sowings(r) + int(f.depth); transient > longest && f.depth > 0 {
			longest, deepest = transient, r
		}
	}

	for i := range l.basins {
		l.basins[i].Starts = sums.big(i + 1)
	}
	return Level{l.pebbles, l.basins, longest, l.space.cups(l.pebbles, rank(deepest)), counts.sowings(deepest)}, nil
}

// follow sows on from r to a partition whose fate is known, or round a new cycle,
// and then notes the fate of all on the way.
func (l *level) follow(r rank) fate {
	path, at := l.path[:0], r
	for ; l.fates[at].cycle == 0; at = l.next[at] {
		l.fates[at].cycle = onPath
		path = append(path, at)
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
		if cups := l.space.cups(l.pebbles, r); slices.Compare(cups, basin.Cycle) > 0 {
			basin.Cycle = cups
		}
	}
	l.basins = append(l.basins, basin)
}
