package timeline

import (
	"cmp"
	"context"
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/ui"
)

const (
	// MostRecent is the moments that a run keeps, for the diagram under the cups.
	MostRecent = 64
	// InstantWork is the cups that can be visited in well under a frame. Anything more is a job.
	InstantWork = 100_000

	instantSize     = 2000 // up to this many pebbles and cups, a verdict is not worth a job
	mostCheckpoints = 64
)

// A Run is one start going through time.
type Run struct {
	Loop     *ui.Loop
	Origin   automaton.Moment // at step 0
	MaxSteps int64            // of the search for a cycle; 0 means the usual ones
	Marks    staircase.Marks  // those of the origin, which on the plain line hold for the whole run
	StepCost int64            // the cups that one step visits
	Room     Room

	Orbit    *automaton.Orbit      // nil while it is being worked out
	Event    string                // what its verdict says happens at the end of the transient
	Searched int64                 // the steps within which it neither rests nor repeats
	Groups   automaton.FinalGroups // as those of the orbit, but known at once

	usualBeats  int                // about those of a step, over the whole run
	recent      []automaton.Moment // the last few, ending with the present one
	checkpoints []automaton.Moment // from which nearby steps are reached at once
	jobs        ui.Jobs
	partedAt    int64 // a step at which its groups were too far apart to be laid out, or else 0
}

// From returns r if it began from that start. Otherwise it ends r, which may be nil, and returns a
// new run, which sets about its verdict. The zero Start has none.
func (r *Run) From(loop *ui.Loop, start Start, maxSteps int64) *Run {
	p := start.Pattern
	if r != nil && r.Origin.Rear == start.Rear && r.Origin.Pattern.Equal(p) {
		return r
	}
	if r != nil {
		r.jobs.Stop()
	}
	if p.Pebbles() == 0 {
		return nil
	}
	origin := automaton.Moment{Pattern: p, Rear: start.Rear}
	next := &Run{Loop: loop, Origin: origin, MaxSteps: maxSteps, Marks: staircase.Of(p), StepCost: p.StepCost()}
	next.recent, next.jobs = []automaton.Moment{origin}, loop.NewJobs()
	if loop.Try(next.measure()) {
		loop.Try(next.search())
	}
	return next
}

// Go starts a job that ends with r at the latest.
func (r *Run) Go(work func(context.Context) func()) (cancel func()) { return r.jobs.Go(work) }

// search finds the orbit: at once if that is quick, and else by a job.
func (r *Run) search() error {
	p := r.Origin.Pattern
	maxSteps := cmp.Or(r.MaxSteps, p.UsualMaxSteps())
	if max(p.Pebbles(), p.Len()) <= instantSize {
		orbit, err := p.OrbitWithin(context.Background(), min(maxSteps, r.instantSteps()), nil)
		if err != nil || orbit.Fate != automaton.FateUnknown {
			r.learn(orbit)
			return err
		}
	}
	r.Go(func(ctx context.Context) func() {
		orbit, err := p.OrbitWithin(ctx, maxSteps, r.Loop.Reporter(ctx, func(done, _ int64) { r.Searched = done }))
		return func() {
			if r.Loop.Try(err) {
				r.Searched = maxSteps
				r.learn(orbit)
			}
		}
	})
	return nil
}

func (r *Run) learn(orbit automaton.Orbit) {
	r.Orbit = &orbit
	r.Event = verdict.Of(orbit, verdict.View{}).Event
}

// HasFate reports whether the search has ended, and has found one.
func (r *Run) HasFate() bool { return r.Orbit != nil && r.Orbit.Fate != automaton.FateUnknown }

// instantSteps returns how many steps are no more than InstantWork.
func (r *Run) instantSteps() int64 { return max(InstantWork/r.StepCost, 2*MostRecent) }

// Moment returns the present one.
func (r *Run) Moment() automaton.Moment { return r.recent[len(r.recent)-1] }

// Now returns the present pattern.
func (r *Run) Now() automaton.Pattern { return r.Moment().Pattern }

// Placed returns p as the start of a new run, with its rear on that cup of the present pattern.
func (r *Run) Placed(p automaton.Pattern, cup int) Start {
	return Start{Pattern: p, Rear: r.Moment().Place(cup)}
}

// CycleStart returns the first step on the cycle, or at rest.
func (r *Run) CycleStart() (int64, error) {
	orbit := r.Orbit
	if orbit == nil {
		quick, err := r.Origin.Pattern.OrbitWithin(context.Background(), r.instantSteps(), nil)
		if err != nil {
			return 0, err
		}
		orbit = &quick
	}
	switch {
	case orbit.Fate == automaton.FateUnknown && r.Orbit == nil:
		return 0, errors.New("no cycle has been found yet, but the search goes on: try again in a moment")
	case orbit.Fate == automaton.FateUnknown:
		return 0, errors.New("no cycle has been found to skip to")
	}
	return orbit.Transient, nil
}
