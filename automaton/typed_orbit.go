package automaton

import (
	"context"
	"math"
	"math/big"

	"example.org/owari/automaton/internal/passes"
)

func (r typedRule) engineHand() passes.Hand {
	return passes.Hand{Scoops: r.hand.Scoops.bits, Takes: r.hand.Takes.bits}
}

// workOf returns the work that a search of so many passes may do.
func workOf(maxSteps, stepCost int64) int64 {
	const toBeginWith = 1 << 16 // the kinds of a small row are learnt within that, however few its passes
	return toBeginWith + min(maxSteps, math.MaxInt64/4/stepCost)*stepCost
}

func (r typedRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	unknown := Orbit{Start: p, Fate: FateUnknown}
	if maxSteps == 0 {
		return unknown, nil
	}
	meter := &workMeter{ctx: ctx, progress: progress}
	search := passes.NewSearch(r.engineHand(), meter.count)
	if settles, err := search.Settle(p.cups, workOf(maxSteps, p.StepCost())); !settles {
		unknown.Reached = search.Reached()
		return unknown, err
	}
	transient, err := search.Transient()
	if err != nil || p.isPastLimit(transient, maxSteps) {
		unknown.Reached = maxSteps
		return unknown, err
	}
	groups := search.Groups()
	o := Orbit{Start: p, Fate: FateApart, Transient: transient, FinalGroups: finalGroupsOf(p.board, groups)}
	if rear, front := o.FinalGroups[0], o.FinalGroups[len(o.FinalGroups)-1]; rear.Speed() == front.Speed() {
		return jointCycle(o, groups, meter)
	}
	o.Cycle = p.withRowOf(groups, transient)
	return o, nil
}

// isPastLimit reports whether a transient that has been found counts as unknown all the same, because a low limit was asked for.
func (p Pattern) isPastLimit(transient, maxSteps int64) bool {
	return transient > maxSteps && maxSteps < p.UsualMaxSteps()
}

func finalGroupsOf(b Board, groups []passes.Group) FinalGroups {
	final := make(FinalGroups, 0, len(groups))
	known, still := map[*passes.Kind]*FinalGroup{}, map[int32]*FinalGroup{}
	for _, g := range groups {
		if g.Shift > 0 {
			if known[g.Kind] == nil {
				known[g.Kind] = &FinalGroup{g.Pebbles, g.Period, g.Shift, Pattern{b, g.Name(), g.Pebbles}}
			}
			final = append(final, known[g.Kind])
			continue
		}
		for _, held := range g.StillCups() {
			if still[held] == nil {
				still[held] = &FinalGroup{int(held), 1, 0, Pattern{b, []int32{held}, int(held)}}
			}
			final = append(final, still[held])
		}
	}
	return final
}

// withRowOf returns the pebbles of p as groups have them at a pass, or the zero Pattern if that is longer than MaxCups.
func (p Pattern) withRowOf(groups []passes.Group, pass int64) Pattern {
	cups := passes.Row(groups, pass, MaxCups)
	if cups == nil {
		return Pattern{}
	}
	return p.with(cups)
}

// jointCycle completes the orbit of groups that all have one speed. It names their cycle group by group, as [sweepRule.orbit] does.
func jointCycle(o Orbit, groups []passes.Group, meter *workMeter) (Orbit, error) {
	period := big.NewInt(1)
	for _, g := range groups {
		if !period.IsInt64() || period.Int64()%g.Period != 0 {
			period = leastCommonMultiple(period, big.NewInt(g.Period))
		}
	}
	shift := new(big.Int).Mul(period, big.NewInt(groups[0].Shift))
	shift.Quo(shift, big.NewInt(groups[0].Period))
	if !period.IsInt64() || !shift.IsInt64() {
		o.Fate, o.LongPeriod = FateUnknown, period
		return o, nil
	}
	named := stepSet{groups[0].UntilNamed(o.Transient), groups[0].Period} // counted from the transient
	for _, g := range groups[1:] {
		allowed := named.modulo(g.Period)
		until, err := g.UntilGreatest(o.Transient+allowed.first, allowed.every, meter.count)
		if err != nil {
			return Orbit{}, err
		}
		named = named.and(stepSet{allowed.first + until, g.Period})
	}
	for i, g := range groups {
		groups[i] = g.Later(named.first)
	}
	o.Fate, o.Period, o.Shift = FateCycle, period.Int64(), shift.Int64()
	o.Cycle = o.Start.withRowOf(groups, o.Transient)
	return o, nil
}
