package viewer

import (
	"context"
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// A jump is under way to a step that is too far to be shown at once.
type jump struct {
	step, reached int64
	cancel        func()
}

func (j *jump) status() string {
	return fmt.Sprintf("Sowing to step %s: now at %s.", words.Grouped(j.step), words.Grouped(j.reached))
}

// sowTo shows a step, or the last before it if all runs have come to rest, and then
// calls arrived. For a far step that happens later, at the end of a jump.
func (v *viewer) sowTo(step int64, arrived func()) error {
	v.endJump()
	recents := make([][]automaton.Moment, len(v.runs))
	for i, r := range v.runs {
		length := int64(mostRecent)
		if v.showsWholeSteps() || v.playing && v.pace.sowingsPerBeat() > 1 {
			length = r.recentInAHurry()
		}
		recent, err := r.recentUpTo(step, length)
		if errors.Is(err, automaton.ErrOutOfReach) {
			v.beginJump(r, step, arrived)
			return nil
		}
		if err != nil {
			return err
		}
		recents[i] = recent
	}
	var reached int64
	for i, r := range v.runs {
		r.setRecent(recents[i])
		reached = max(reached, r.moment().Step)
	}
	v.show(reached)
	if v.isAtRest() {
		v.playing = false
	}
	arrived()
	return nil
}

// beginJump has a job put a checkpoint of r just before a step.
func (v *viewer) beginJump(r *run, step int64, arrived func()) {
	goal := max(step-r.instantSteps()/2, 0)
	from := latestBefore(r.knownMoments(), goal)
	j := &jump{step: step, reached: from.Step}
	v.jump = j
	v.halt()
	j.cancel = v.loop.Go(func(ctx context.Context) func() {
		sower := from.Sower()
		sower.MaxSteps = v.settings.MaxSteps
		err := sower.Advance(ctx, goal-from.Step, v.loop.Reporter(ctx, func(done, _ int64) { j.reached = from.Step + done }))
		return func() {
			v.jump = nil
			if v.try(err) {
				r.addCheckpoint(sower.Moment())
				v.try(v.sowTo(step, arrived))
				v.mode.refresh()
			}
		}
	})
}

func (v *viewer) endJump() {
	if v.jump != nil {
		v.jump.cancel()
		v.jump = nil
	}
}
