package render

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
	r.spacetime.ask(r.loop, l, playing, func() (func(context.Context) cachedRows, int64) {
		cache, from := cmp.Or(r.spacetime.picture.cache, new(diagram.Cache)), r.source(maxSteps)
		r.spacetime.picture.cache = nil
		work := func(ctx context.Context) cachedRows { return cachedRows{cache.Rows(ctx, l, from), cache} }
		return work, cache.Work(l, from)
	})
}

func (r *run) askForTracks(l diagram.TrackLayout, playing bool) {
	r.tracks.ask(r.loop, l, playing, func() (func(context.Context) []byte, int64) {
		from := r.source(0)
		return func(ctx context.Context) []byte { return l.Levels(ctx, from) }, l.Work()
	})
}
