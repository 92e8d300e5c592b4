package automaton

import (
	"context"

	"example.org/owari/automaton/internal/fates"
	"example.org/owari/automaton/internal/plain"
)

func newPlainEngine(p Pattern) plain.Engine {
	if p.board.IsRing() {
		return plain.OnRing(p.cups, p.board.cups, p.board.lap())
	}
	return plain.OnLine(p.cups, p.pebbles)
}

// groupIn tells by the law whether an engine has sown the start on to its cycle. It looks only at
// the cups that a group could cover. If any pebble lies elsewhere, they make no group.
func groupIn(e plain.Engine, start Pattern) (Group, bool) {
	order, _ := start.board.layers(start.pebbles)
	return start.with(e.Front(order + 1)).Group()
}

// longestStride returns the sowings between two tests for a periodic pattern, beside which a test costs little.
func longestStride(e plain.Engine) int64 { return 16 * e.Size() }

func (plainRule) orbit(ctx context.Context, p Pattern, _ int64, progress Progress) (o Orbit, err error) {
	engine := newPlainEngine(p)
	cycle, startsOnCycle := groupIn(engine, p)
	tryStride := func(sowings int64) bool {
		ahead := engine.Clone()
		ahead.Sow(sowings)
		g, periodic := groupIn(ahead, p)
		if periodic {
			cycle = g
		} else {
			engine = ahead
		}
		return periodic
	}
	var transient int64
	if !startsOnCycle {
		report := func(ruledOut int64) { progress.report(ruledOut, 0) }
		transient, err = fates.FindTransient(ctx, engine.Size(), longestStride(engine), tryStride, report)
		if err != nil {
			return Orbit{}, err
		}
	}
	o = cycle.Name().Orbit()
	o.Start, o.Transient = p, transient
	return o, nil
}

// A plainRunner skips whole periods, once its engine is on the cycle.
type plainRunner struct {
	plain.Engine
	start   Pattern
	skipped int64 // how far the rear has moved in the periods that were skipped
}

func (plainRule) runner(p Pattern) runner { return &plainRunner{Engine: newPlainEngine(p), start: p} }

func (r *plainRunner) Moved() int64 { return r.Engine.Moved() + r.skipped }

func (r *plainRunner) Advance(ctx context.Context, steps, _ int64, progress Progress) (made int64, err error) {
	stride := longestStride(r.Engine)
	for steps-made > stride {
		if g, periodic := groupIn(r.Engine, r.start); periodic {
			period := int64(g.Period())
			skipped := (steps - made) / period * period
			made += skipped
			r.skipped += skipped
			break
		}
		if err := ctx.Err(); err != nil {
			return made, err
		}
		progress.report(made, 0)
		r.Sow(stride)
		made += stride
	}
	r.Sow(steps - made)
	return steps, nil
}
