package automaton

import (
	"context"
	"fmt"
	"slices"
)

// How to follow a rule that brings no faster way
//
// Make every step, and compare each pattern with a mark. As in Brent's method, the mark is taken anew
// at the steps 1, 2, 4, 8 and so on. Once it lies on the cycle and is kept for a whole period, it recurs.
// That takes at most three times the transient and the period together.
//
// This sees only the pattern as a whole. It finds no groups, and groups that part leave the fate unknown.

// A stepRunner makes plain steps until it knows the period, and then skips whole periods.
type stepRunner struct {
	now, mark     Moment
	period, shift int64 // 0 until the mark has recurred
}

func newStepRunner(p Pattern) *stepRunner {
	start := Moment{Pattern: p}
	return &stepRunner{now: start, mark: start}
}

func (r *stepRunner) Hand() int         { return r.now.Pattern.Cup(0) }
func (r *stepRunner) Moved() int64      { return r.now.Rear }
func (r *stepRunner) Front(int) []int32 { return slices.Clone(r.now.Pattern.cups) }

// search steps on to the last step, or until the pattern rests or recurs.
func (r *stepRunner) search(meter *workMeter, last int64) error {
	for r.period == 0 && r.now.Step < last && !r.now.Pattern.IsAtRest() {
		r.now = r.now.Next()
		if r.now.Pattern.Equal(r.mark.Pattern) {
			r.period = r.now.Step - r.mark.Step
			r.shift = int64(r.mark.CupAt(r.now.Rear))
		} else if r.now.Step >= 2*r.mark.Step {
			r.mark = r.now
		}
		if err := meter.count(r.now.Pattern.Len(), r.now.Step); err != nil {
			return err
		}
	}
	return nil
}

// furthestPlace is the last cup of the ground that a far step may reach. It leaves room for sums in 64 bits.
const furthestPlace int64 = 1<<62 - 1

func (r *stepRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	meter := &workMeter{ctx: ctx, progress: progress}
	first, wanted := r.now.Step, r.now.Step+steps
	err = r.search(meter, min(wanted, 3*maxSteps))
	switch {
	case err != nil || r.now.Step == wanted || r.now.Pattern.IsAtRest():
		return r.now.Step - first, err
	case r.period == 0:
		return r.now.Step - first, ErrOutOfReach
	}
	periods := (wanted - r.now.Step) / r.period
	board := r.now.Pattern.board
	if board.place(periods) > (furthestPlace-r.now.Rear)/max(r.shift, 1) {
		return r.now.Step - first, fmt.Errorf("%w past cup %d of the ground", ErrTooLong, furthestPlace)
	}
	r.now.Step += periods * r.period
	r.now.Rear = board.place(r.now.Rear + board.place(periods)*r.shift)
	for r.now.Step < wanted && err == nil {
		r.now = r.now.Next()
		err = meter.count(r.now.Pattern.Len(), r.now.Step)
	}
	return r.now.Step - first, err
}

// orbitBySteps finds the period first. Then the start and the pattern a period later meet where the cycle begins.
func orbitBySteps(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	meter := &workMeter{ctx: ctx, progress: progress}
	unknown := Orbit{Start: p, Fate: FateUnknown}
	r := newStepRunner(p)
	switch err := r.search(meter, 3*maxSteps); {
	case err != nil:
		return Orbit{}, err
	case r.now.Pattern.IsAtRest() && r.now.Step <= maxSteps:
		return Orbit{Start: p, Fate: FateRest, Transient: r.now.Step, Cycle: r.now.Pattern}, nil
	case r.period == 0:
		return unknown, nil
	}
	o := Orbit{Start: p, Period: r.period, Shift: r.shift}
	ahead, onCycle := p, r.now.Pattern
	for range r.period {
		ahead, onCycle = ahead.Step(), onCycle.Step()
		if slices.Compare(onCycle.cups, o.Cycle.cups) > 0 {
			o.Cycle = onCycle
		}
		if err := meter.count(ahead.Len(), r.now.Step); err != nil {
			return Orbit{}, err
		}
	}
	for behind := p; !behind.Equal(ahead); o.Transient++ {
		behind, ahead = behind.Step(), ahead.Step()
		if err := meter.count(ahead.Len(), r.now.Step); err != nil {
			return Orbit{}, err
		}
	}
	if o.Transient+o.Period > maxSteps {
		return unknown, nil
	}
	return o, nil
}
