package automaton

import (
	"context"
	"errors"
	"math"

	"example.org/owari/automaton/internal/passes"
)

// A typedRunner sows only where groups collide, and jumps over the passes in which none do.
type typedRunner struct {
	line              *passes.Line
	pebbles, stepCost int64
}

func (r typedRule) runner(p Pattern) runner {
	return &typedRunner{passes.NewLine(r.engineHand(), p.cups), int64(p.pebbles), p.StepCost()}
}

// Advance makes all the steps or none, if they might leave the pattern too long to be laid out.
func (r *typedRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	first, next := r.line.Now(), r.line
	// The front moves on by at most all the pebbles in a pass.
	if mayGrowTooLong := steps > (MaxCups-cupsOf(next))/r.pebbles; mayGrowTooLong {
		next = next.Clone()
	}
	err = advanceLine(next, first+steps, maxSteps, r.stepCost, &workMeter{ctx: ctx, progress: progress})
	if err == nil && cupsOf(next) > MaxCups {
		err = errPastMaxCups
	}
	if err == nil {
		r.line = next
	}
	return r.line.Now() - first, err
}

// advanceLine goes on to a pass. Beyond maxSteps it does only the work that a search of so many passes may do.
func advanceLine(l *passes.Line, pass, maxSteps, stepCost int64, meter *workMeter) error {
	mostWork := workOf(maxSteps, stepCost)
	if pass <= maxSteps {
		mostWork = math.MaxInt64
	}
	err := l.Advance(pass, mostWork, meter.count)
	switch {
	case errors.Is(err, passes.ErrTooFar):
		return errPastTheGround
	case err == nil && l.Now() < pass:
		return ErrOutOfReach
	}
	return err
}

func cupsOf(l *passes.Line) int64 { return l.Front() - l.Rear() + 1 }

func (r *typedRunner) Hand() int              { return int(r.line.Row(1)[0]) }
func (r *typedRunner) Moved() int64           { return r.line.Rear() }
func (r *typedRunner) Front(cups int) []int32 { return r.line.Row(cups) }
