package viewer

import (
	"context"

	"example.org/owari/render/internal/ui"
)

// A background holds a picture that may take longer to work out than a frame has. Until the
// one that was asked for is ready, the last one stays.
type background[Layout comparable, Picture any] struct {
	layout  Layout
	picture Picture

	cancel func() // of the job; nil while there is none
	asked  Layout
}

// ask sets about the picture of a layout. plan returns the work, and whether it is brief enough to wait for.
// While the run plays, each step may ask for another layout. A job is then left to finish, because one
// that was cancelled at every step would never end.
func (b *background[Layout, Picture]) ask(loop *ui.Loop, l Layout, playing bool, plan func() (func(context.Context) Picture, bool)) {
	if b.isBusy() && (playing || l == b.asked) || !b.isBusy() && l == b.layout {
		return
	}
	b.stop()
	work, isBrief := plan()
	if isBrief {
		b.layout, b.picture = l, work(context.Background())
		return
	}
	b.asked = l
	b.cancel = loop.Go(func(ctx context.Context) func() {
		picture := work(ctx)
		return func() { b.layout, b.picture, b.cancel = l, picture, nil }
	})
}

func (b *background[Layout, Picture]) isBusy() bool { return b.cancel != nil }

func (b *background[Layout, Picture]) stop() {
	if b.isBusy() {
		b.cancel()
		b.cancel = nil
	}
}
