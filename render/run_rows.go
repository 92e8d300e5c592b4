package render

import (
	"cmp"
	"context"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// A spacetimeRows is the picture that the space-time view shows of one run.
type spacetimeRows struct {
	cache  *diagram.Cache // nil while a job has it
	layout diagram.Layout
	rows   []diagram.Row

	cancel func() // of the job; nil while there is none
	asked  diagram.Layout
}

func (h *spacetimeRows) stop() {
	if h.cancel != nil {
		h.cancel()
		h.cancel = nil
	}
}

// askForRows gets the rows of a layout: at once if that is quick, and else by a job. Until the job
// is done the last picture stays. While the run plays, each step asks for other rows.
// A job is then left to finish, because one that was cancelled at every step would never end.
func (r *run) askForRows(loop *ui.Loop, l diagram.Layout, maxSteps int64, playing bool) {
	h := &r.spacetime
	if h.cancel != nil && (playing || l == h.asked) || h.cancel == nil && l == h.layout {
		return
	}
	h.stop()
	cache := cmp.Or(h.cache, new(diagram.Cache))
	known := r.knownMoments()
	from := diagram.Source{
		Before:   func(step int64) automaton.Moment { return latestBefore(known, step) },
		MaxSteps: maxSteps,
		StepCost: r.stepCost,
	}
	if cache.Work(l, from) <= instantWork {
		h.cache, h.layout, h.rows = cache, l, cache.Rows(context.Background(), l, from)
		return
	}
	h.cache, h.asked = nil, l
	h.cancel = loop.Go(func(ctx context.Context) func() {
		rows := cache.Rows(ctx, l, from)
		return func() { *h = spacetimeRows{cache: cache, layout: l, rows: rows} }
	})
}
