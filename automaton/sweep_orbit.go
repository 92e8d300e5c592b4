package automaton

import (
	"context"
	"math/big"
	"slices"
)

// orbit solves p group by group: its period is the least common multiple of theirs.
//
// The cycle's name is its greatest pattern, so the rear group must be at its greatest, and each later group
// as great as it can be at the steps that the groups behind it leave open. Say the rear group has period 2,
// and is greatest at the odd steps. A second group of period 4 is then compared at the steps 1 and 3 alone.
// If step 3 is the better, the steps 3, 7, 11 and so on are left for the third group.
func (sweepRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	groups := sweepGroups(p)
	final := make(FinalGroups, len(groups))
	latest := map[int]*FinalGroup{} // of each size, to be shared
	for i, g := range groups {
		if latest[g.pebbles] == nil {
			latest[g.pebbles] = &FinalGroup{Pebbles: g.pebbles}
		}
		final[i] = latest[g.pebbles]
	}
	unknown := Orbit{Start: p, Fate: FateUnknown, FinalGroups: final}
	meter := &workMeter{ctx: ctx, progress: progress}
	name := make([]int32, p.Span())
	named := everyStep      // the steps at which the groups so far are at their greatest
	period := big.NewInt(1) // the joint period of the groups so far
	var cycle groupCycle
	for i, g := range groups {
		cycle.begin(p, g)
		if err := cycle.follow(meter, maxSteps, everyStep); err != nil || cycle.period == 0 {
			return unknown, err
		}
		if greatest := trimEnd(cycle.greatest); !slices.Equal(greatest, latest[g.pebbles].Cycle.cups) {
			latest[g.pebbles] = &FinalGroup{g.pebbles, cycle.period, cycle.period, Pattern{p.board, slices.Clone(greatest), g.pebbles}}
		}
		final[i] = latest[g.pebbles]
		period = leastCommonMultiple(period, big.NewInt(cycle.period))
		if !period.IsInt64() {
			continue
		}
		allowed := named.modulo(cycle.period)
		if !allowed.has(cycle.greatestAt) {
			if err := cycle.follow(meter, maxSteps, allowed); err != nil {
				return unknown, err
			}
		}
		copy(name[g.first:], cycle.greatest)
		named = named.and(stepSet{cycle.greatestAt, cycle.period})
	}
	if !period.IsInt64() {
		unknown.LongPeriod = period
		return unknown, nil
	}
	return Orbit{Start: p, Period: named.every, Shift: named.every, Cycle: p.with(name), FinalGroups: final}, nil
}

// A stepSet is the steps first, first+every, first+2*every and so on, with first less than every.
type stepSet struct{ first, every int64 }

var everyStep = stepSet{0, 1}

func (s stepSet) has(step int64) bool { return s.every == 1 || step%s.every == s.first }

// modulo returns the steps of a cycle with that period at which the steps of s fall.
func (s stepSet) modulo(period int64) stepSet {
	every := greatestCommonDivisor(s.every, period)
	return stepSet{s.first % every, every}
}

// and returns the steps that are in both sets. There must be some.
func (s stepSet) and(other stepSet) stepSet {
	for !other.has(s.first) {
		s.first += s.every
	}
	s.every *= other.every / greatestCommonDivisor(s.every, other.every)
	return s
}

// leastCommonMultiple overwrites both numbers.
func leastCommonMultiple(a, b *big.Int) *big.Int {
	b.Quo(b, new(big.Int).GCD(nil, nil, a, b))
	return a.Mul(a, b)
}

func greatestCommonDivisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// A groupCycle follows one group after another round its cycle, in the same buffers.
type groupCycle struct {
	start, now, greatest []int32
	greatestAt           int64
	period               int64 // 0 until the group has come back to its start
}

func (c *groupCycle) begin(p Pattern, g sweepGroup) {
	c.start = padded(c.start[:0], nil, g.cups)
	g.layOut(p, c.start)
}

// follow finds the period, and the greatest pattern at the allowed steps.
func (c *groupCycle) follow(meter *workMeter, maxSteps int64, allowed stepSet) error {
	c.now = append(c.now[:0], c.start...)
	c.greatest, c.period = c.greatest[:0], 0
	for step := range maxSteps {
		if allowed.has(step) && slices.Compare(c.now, c.greatest) > 0 {
			c.greatest, c.greatestAt = append(c.greatest[:0], c.now...), step
		}
		sweepInPlace(c.now)
		if slices.Equal(c.now, c.start) {
			c.period = step + 1
			return nil
		}
		if err := meter.count(len(c.now), step); err != nil {
			return err
		}
	}
	return nil
}
