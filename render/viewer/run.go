package viewer

import (
	"cmp"
	"context"
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

const (
	mostRecent  = 64   // the patterns that a run keeps for the diagram
	instantSize = 2000 // up to this many pebbles and cups, a verdict is not worth a job
	// instantWork is the cups that can be visited in well under a frame. Anything more is a job.
	instantWork     = 100_000
	mostCheckpoints = 64
)

// A run is one pattern going through time.
type run struct {
	loop        *ui.Loop
	origin      automaton.Moment   // at step 0
	recent      []automaton.Moment // the last few, ending with the present one
	checkpoints []automaton.Moment // from which nearby steps are reached at once

	room     stage.Scene     // only the sizes that the picture of the cups makes room for
	marks    staircase.Marks // those of the origin, which on the plain line hold for the whole run
	stepCost int64           // the cups that one step visits

	orbit    *automaton.Orbit      // nil while it is being worked out
	event    string                // what its verdict says happens at the end of the transient
	searched int64                 // the steps within which it neither rests nor repeats
	groups   automaton.FinalGroups // as those of the orbit, but known at once
	cancel   func()

	spacetime background[diagram.Layout, cachedRows]
	tracks    background[diagram.TrackLayout, diagram.Sheet]
	moving    background[diagram.MovingLayout, diagram.MovingSheet]
}

// begin makes r show the start of a run, and sets about its verdict. A maxSteps of 0 is the usual one.
func (r *run) begin(loop *ui.Loop, origin automaton.Moment, maxSteps int64) error {
	p := origin.Pattern
	if p.Equal(r.origin.Pattern) {
		if origin.Rear != r.origin.Rear {
			r.startAt(origin)
		}
		return nil
	}
	if r.cancel != nil {
		r.cancel()
	}
	r.spacetime.stop()
	r.tracks.stop()
	r.moving.stop()
	lastPicture := r.moving.picture // it stays until that of the next rule is ready
	*r = run{loop: loop, marks: staircase.Of(p), stepCost: p.StepCost()}
	r.moving.picture = lastPicture
	r.startAt(origin)
	if err := r.measure(); err != nil {
		return err
	}
	maxSteps = cmp.Or(maxSteps, p.UsualMaxSteps())
	if max(p.Pebbles(), p.Len()) <= instantSize {
		orbit, err := p.OrbitWithin(context.Background(), min(maxSteps, r.instantSteps()), nil)
		if err != nil || orbit.Fate != automaton.FateUnknown {
			r.learn(orbit)
			return err
		}
	}
	r.cancel = loop.Go(func(ctx context.Context) func() {
		orbit, err := p.OrbitWithin(ctx, maxSteps, loop.Reporter(ctx, func(done, _ int64) { r.searched = done }))
		return func() {
			if loop.Try(err) {
				r.searched = maxSteps
				r.learn(orbit)
			}
		}
	})
	return nil
}

func (r *run) learn(orbit automaton.Orbit) {
	r.orbit = &orbit
	r.event = verdict.Of(orbit, verdict.View{}).Event
}

// instantSteps returns how many steps are no more than instantWork.
func (r *run) instantSteps() int64 { return max(instantWork/r.stepCost, 2*mostRecent) }

func (r *run) startAt(origin automaton.Moment) {
	r.origin = origin
	r.recent = []automaton.Moment{origin}
	r.checkpoints = nil
	r.spacetime.stop()
	r.spacetime = background[diagram.Layout, cachedRows]{}
}

func (r *run) moment() automaton.Moment { return r.recent[len(r.recent)-1] }
func (r *run) now() automaton.Pattern   { return r.moment().Pattern }

// here returns the present moment as the origin of a new run.
func (r *run) here() automaton.Moment { return r.placed(r.now(), 0) }

// placed returns p as the origin of a new run, with its rear on that cup of the present pattern.
func (r *run) placed(p automaton.Pattern, cup int) automaton.Moment {
	return automaton.Moment{Pattern: p, Rear: r.moment().Place(cup)}
}

// cycleStart returns the first step on the cycle, or at rest.
func (r *run) cycleStart() (int64, error) {
	orbit := r.orbit
	if orbit == nil {
		quick, err := r.origin.Pattern.OrbitWithin(context.Background(), r.instantSteps(), nil)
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
