package relay

import "context"

// A Runner looks for the cycle while it sows, and then skips whole periods.
type Runner struct {
	finder  *cycleFinder
	skipped int64 // how far the rear has moved in the periods that were skipped
}

// NewRunner returns a Runner that holds a start.
func (r Ring) NewRunner(start []int32) *Runner {
	return &Runner{finder: newCycleFinder(newLayout(r), start, 0)}
}

// Hand returns the pebbles in the rear cup.
func (r *Runner) Hand() int { return r.finder.engine.hand() }

// Cups returns the present pattern, in a new slice.
func (r *Runner) Cups() []int32 { return r.finder.engine.cups() }

// Moved returns how far the rear has moved, give or take whole laps.
func (r *Runner) Moved() int64 { return r.finder.engine.moved() + r.skipped }

// Fate returns what is known so far of how the move ends.
func (r *Runner) Fate() Fate { return r.finder.fate }

// Advance makes that many sowings. It makes fewer if the pattern comes to rest, or if they lead beyond
// a search of maxSteps sowings that has found no cycle.
func (r *Runner) Advance(ctx context.Context, steps, maxSteps int64, report func(step int64)) (made int64, err error) {
	f := r.finder
	f.maxSteps = maxSteps
	before := f.step
	err = f.sowTo(ctx, min(before+steps, f.lastStep()), report)
	made = f.step - before
	if err != nil || made == steps || f.fate != Cycle {
		return made, err
	}
	ring := f.engine.Ring
	periods := (steps - made) / f.period
	made += periods * f.period
	r.skipped = ring.place(r.skipped + ring.place(periods)*f.shift)
	made += f.engine.sow(ctx, steps-made, func(more int64) { report(before + made + more) })
	return made, ctx.Err()
}
