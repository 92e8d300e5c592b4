package automaton

import (
	"context"
	"slices"
)

// A sweepRunner moves each group by itself, so each skips its own whole periods.
type sweepRunner struct {
	groups  []sweepGroup
	periods []int64 // the period of each group; 0 until it is found
	// Each of these rows holds the cups of one group after another, without the gaps between them.
	start, now, next []int32
	step             int64
}

func (r sweepRule) runner(p Pattern) runner {
	groups := sweepGroups(p)
	start := make([]int32, r.stepCost(p))
	at := 0
	for _, g := range groups {
		g.layOut(p, start[at:])
		at += g.cups
	}
	return &sweepRunner{groups: groups, periods: make([]int64, len(groups)), start: start, now: slices.Clone(start)}
}

// Advance makes all the steps or none, so that the groups are never at different steps.
func (r *sweepRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	// The meter has no total, for any group may turn out to skip most of the steps.
	meter := workMeter{ctx: ctx, progress: progress}
	r.next = append(r.next[:0], r.now...)
	at := 0
	for i, g := range r.groups {
		start, cups := r.start[at:at+g.cups], r.next[at:at+g.cups]
		at += g.cups
		period := &r.periods[i]
		for done := int64(0); done < steps; {
			if *period > 0 && steps-done >= *period {
				done += (steps - done) / *period * *period
				continue
			}
			if *period == 0 && r.step+done >= maxSteps {
				return 0, ErrOutOfReach
			}
			sweepInPlace(cups)
			done++
			if *period == 0 && slices.Equal(cups, start) {
				*period = r.step + done
			}
			if err := meter.count(g.cups, done); err != nil {
				return 0, err
			}
		}
	}
	r.now, r.next = r.next, r.now
	r.step += steps
	return steps, nil
}

func (r *sweepRunner) Hand() int    { return int(r.now[0]) }
func (r *sweepRunner) Moved() int64 { return r.step }

func (r *sweepRunner) Front(cups int) []int32 {
	last := r.groups[len(r.groups)-1]
	front := make([]int32, min(cups, last.first+last.cups))
	at := 0
	for _, g := range r.groups {
		if g.first >= len(front) {
			break
		}
		copy(front[g.first:], r.now[at:at+g.cups])
		at += g.cups
	}
	return front
}
