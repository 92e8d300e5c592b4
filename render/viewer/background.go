package viewer

import (
	"context"

	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/timeline"
)

// A background holds a picture of a run that may take longer to work out than a frame has. Until the
// one that was asked for is ready, the last one of the same run stays.
type background[Layout comparable, Picture any] struct {
	run     *timeline.Run
	layout  Layout
	picture Picture

	cancel func() // of the job; nil while there is none
	asked  Layout
}

// ask sets about the picture of a layout. plan returns the work, and whether it is brief enough to wait for.
// While the run plays, each step may ask for another layout. A job is then left to finish, because one
// that was cancelled at every step would never end.
func (b *background[Layout, Picture]) ask(r *timeline.Run, l Layout, play timeline.Play, plan func() (func(context.Context) Picture, bool)) {
	switch {
	case r != b.run: // whose end has ended its jobs
		*b = background[Layout, Picture]{run: r}
	case b.isBusy() && (play != timeline.Paused || l == b.asked):
		return
	case b.isBusy():
		b.cancel()
	case l == b.layout:
		return
	}
	work, isBrief := plan()
	if isBrief {
		b.layout, b.picture, b.cancel = l, work(context.Background()), nil
		return
	}
	b.asked = l
	b.cancel = r.Go(func(ctx context.Context) func() {
		picture := work(ctx)
		return func() { b.layout, b.picture, b.cancel = l, picture, nil }
	})
}

func (b *background[Layout, Picture]) isBusy() bool { return b.cancel != nil }

// isBeingMade is true until a run has its first picture.
func (b *background[Layout, Picture]) isBeingMade() bool {
	var none Layout
	return b.layout == none
}

const beingMade = "The picture is being made…"

// sourceOf returns where a job can take up a run.
func sourceOf(r *timeline.Run) diagram.Source {
	return diagram.Source{Before: r.Known(), MaxSteps: r.MaxSteps, StepCost: r.StepCost}
}
