package viewer

import (
	"cmp"
	"context"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
)

// cachedRows are the rows of a space-time picture, and the cache that has made them.
type cachedRows struct {
	rows  []diagram.Row
	cache *diagram.Cache // nil while a job has it
}

func (r *run) source(maxSteps int64) diagram.Source {
	known := r.knownMoments()
	return diagram.Source{
		Before:   func(step int64) automaton.Moment { return latestBefore(known, step) },
		MaxSteps: maxSteps,
		StepCost: r.stepCost,
	}
}

func (r *run) askForRows(l diagram.Layout, maxSteps int64, playing bool) {
	r.spacetime.ask(r.loop, l, playing, func() (func(context.Context) cachedRows, bool) {
		cache, from := cmp.Or(r.spacetime.picture.cache, new(diagram.Cache)), r.source(maxSteps)
		r.spacetime.picture.cache = nil
		work := func(ctx context.Context) cachedRows { return cachedRows{cache.Rows(ctx, l, from), cache} }
		return work, cache.Work(l, from) <= instantWork
	})
}

func (r *run) askForTracks(l diagram.TrackLayout, playing bool) {
	r.tracks.ask(r.loop, l, playing, func() (func(context.Context) diagram.Sheet, bool) {
		from := r.source(0)
		return func(ctx context.Context) diagram.Sheet { return l.Sheet(ctx, from) }, l.Work() <= instantWork
	})
}

func (r *run) askForMovingSheet(l diagram.MovingLayout, maxSteps int64, playing bool) {
	const aFramesWork = 25 * instantWork // a switch is answered sooner by one late frame than by two on time
	r.moving.ask(r.loop, l, playing, func() (func(context.Context) diagram.MovingSheet, bool) {
		from := r.source(maxSteps)
		return func(ctx context.Context) diagram.MovingSheet { return l.Sheet(ctx, from) }, l.Work(from) <= aFramesWork
	})
}

// markedSheet returns a sheet of r with the present step, and what its verdict allows.
func (r *run) markedSheet(s diagram.Sheet, hidden bool) diagram.Sheet {
	s.Present = r.moment().Step
	if r.orbit != nil && !hidden {
		s.Event, s.EventStep = r.event, r.orbit.Transient
	}
	return s
}
