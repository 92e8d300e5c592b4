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
	first, wanted := r.line.Now(), r.line.Now()+steps
	mostWork := workOf(maxSteps, r.stepCost)
	if wanted <= maxSteps {
		mostWork = math.MaxInt64
	}
	next := r.line
	// The front moves on by at most all the pebbles in a pass.
	if mayGrowTooLong := steps > (MaxCups-cupsOf(next))/r.pebbles; mayGrowTooLong {
		next = next.Clone()
	}
	meter := &workMeter{ctx: ctx, progress: progress}
	switch err = next.Advance(wanted, mostWork, meter.count); {
	case errors.Is(err, passes.ErrTooFar):
		err = errPastTheGround
	case err != nil:
	case next.Now() < wanted:
		err = ErrOutOfReach
	case cupsOf(next) > MaxCups:
		err = errPastMaxCups
	default:
		r.line = next
	}
	return r.line.Now() - first, err
}

func cupsOf(l *passes.Line) int64 { return l.Front() - l.Rear() + 1 }

func (r *typedRunner) Hand() int              { return int(r.line.Row(1)[0]) }
func (r *typedRunner) Moved() int64           { return r.line.Rear() }
func (r *typedRunner) Front(cups int) []int32 { return r.line.Row(cups) }
