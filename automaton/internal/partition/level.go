package partition

import (
	"context"
	"slices"

	"example.org/owari/automaton/internal/fates"
)

// Sixteen bits are ample for a fate: a level small enough to be ranked has under a
// thousand cycles, and depths in the hundreds.
type fateTable = fates.Table[uint16]

// sumUp follows to its cycle each partition of n pebbles that any start has reached, and adds up the basins.
func sumUp(ctx context.Context, space space, n int, table *fateTable, counts tally, report func(share float64)) (Level, error) {
	sums := newTally(fates.FirstCycle, true)
	longest, deepest := 0, 0
	for r := range counts.low {
		if r%(1<<20) == 0 {
			if err := ctx.Err(); err != nil {
				return Level{}, err
			}
			report(float64(r) / float64(len(counts.low)))
		}
		if !counts.reached(r) {
			continue
		}
		f, inherited := table.Inherit(rank(r))
		if !inherited {
			var err error
			f, err = table.Follow(rank(r))
			if err != nil {
				return Level{}, err
			}
			sums.growTo(fates.FirstCycle + len(table.Cycles))
		}
		sums.add(int(f.End), &counts, r)
		// At depth 0 the sum is no transient: those starts may have been on the cycle before their last sowing.
		if transient := counts.sowings(r) + int(f.Depth); transient > longest && f.Depth > 0 {
			longest, deepest = transient, r
		}
	}

	l := Level{Pebbles: n, LongestTransient: longest, Deepest: space.cups(n, rank(deepest)), Sowings: counts.sowings(deepest)}
	for i, cycle := range table.Cycles {
		basin := Basin{Period: int64(cycle.Period), Starts: sums.big(fates.FirstCycle + i)}
		for r := range table.States(cycle) {
			if cups := space.cups(n, r); slices.Compare(cups, basin.Cycle) > 0 {
				basin.Cycle = cups
			}
		}
		l.Basins = append(l.Basins, basin)
	}
	return l, nil
}
