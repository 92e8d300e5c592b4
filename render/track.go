package render

import (
	"cmp"
	"context"
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

const (
	trailLength = 64   // the patterns that a track keeps for the diagram
	instantSize = 2000 // up to this many pebbles and cups, a verdict is not worth a job
	// instantWork is the cups that can be visited in well under a frame. Anything more is a job.
	instantWork   = 100_000
	mostWaypoints = 64
)

// A track is one pattern going through time.
type track struct {
	loop      *ui.Loop
	origin    automaton.Moment   // at step 0
	trail     []automaton.Moment // the last few, ending with the present one
	waypoints []automaton.Moment // from which nearby steps are reached at once

	room     stage.Scene // only what to make room for
	stepCost int64       // as that of the origin

	orbit    *automaton.Orbit // nil while it is being worked out
	searched int64            // the steps within which it neither rests nor repeats
	groups   []int            // as those of the orbit, but known at once
	cancel   func()

	spacetime spacetimeRows
}

// begin makes t show the start of a run, and sets about its verdict. A maxSteps of 0 is the usual one.
func (t *track) begin(loop *ui.Loop, origin automaton.Moment, maxSteps int64) error {
	p := origin.Pattern
	if p.Equal(t.origin.Pattern) {
		if origin.Rear != t.origin.Rear {
			t.startAt(origin)
		}
		return nil
	}
	if t.cancel != nil {
		t.cancel()
	}
	t.spacetime.stop()
	*t = track{loop: loop, stepCost: p.StepCost()}
	t.startAt(origin)
	if err := t.measure(); err != nil {
		return err
	}
	maxSteps = cmp.Or(maxSteps, p.UsualMaxSteps())
	if max(p.Pebbles(), p.Len()) <= instantSize {
		orbit, err := p.OrbitWithin(context.Background(), min(maxSteps, t.instantSteps()), nil)
		if err != nil || orbit.Fate != automaton.FateUnknown {
			t.orbit = &orbit
			return err
		}
	}
	t.cancel = loop.Go(func(ctx context.Context) func() {
		orbit, err := p.OrbitWithin(ctx, maxSteps, loop.Reporter(ctx, func(done, _ int64) { t.searched = done }))
		return func() {
			if loop.Try(err) {
				t.orbit, t.searched = &orbit, maxSteps
			}
		}
	})
	return nil
}

// instantSteps returns how many steps are no more than instantWork.
func (t *track) instantSteps() int64 { return max(instantWork/t.stepCost, 2*trailLength) }

func (t *track) startAt(origin automaton.Moment) {
	t.origin = origin
	t.trail = []automaton.Moment{origin}
	t.waypoints = nil
	t.spacetime.stop()
	t.spacetime = spacetimeRows{}
}

func (t *track) moment() automaton.Moment { return t.trail[len(t.trail)-1] }
func (t *track) now() automaton.Pattern   { return t.moment().Pattern }

// here returns the present moment as the origin of a new run.
func (t *track) here() automaton.Moment { return t.placed(t.now(), 0) }

// placed returns p as the origin of a new run, with its rear on that cup of the present pattern.
func (t *track) placed(p automaton.Pattern, cup int) automaton.Moment {
	return automaton.Moment{Pattern: p, Rear: t.moment().Place(cup)}
}

// cycleStart returns the first step on the cycle, or at rest.
func (t *track) cycleStart() (int64, error) {
	orbit := t.orbit
	if orbit == nil {
		quick, err := t.origin.Pattern.OrbitWithin(context.Background(), t.instantSteps(), nil)
		if err != nil {
			return 0, err
		}
		orbit = &quick
	}
	if orbit.Fate == automaton.FateUnknown {
		return 0, errors.New("no cycle has been found to skip to")
	}
	return orbit.Transient, nil
}
