package automaton

import "context"

// A lawEngine sows by the plain rule, and can tell by the law that it has reached a cycle.
type lawEngine interface {
	sow(sowings int64)
	hand() int
	front(cups int) []int32
	moved() int64
	// group recognises a periodic pattern.
	group() (Group, bool)
	// testCost is a power of two: about how many cups group and clone visit.
	testCost() int64
	clone() lawEngine
}

// longestStride returns the sowings between two tests for a periodic pattern, beside which a test costs little.
func longestStride(e lawEngine) int64 { return 16 * e.testCost() }

func (plain) orbit(ctx context.Context, p Pattern, _ int64, progress Progress) (o Orbit, err error) {
	engine := newLawEngine(p)
	cycle, startsOnCycle := engine.group()
	tryStride := func(sowings int64) bool {
		ahead := engine.clone()
		ahead.sow(sowings)
		g, periodic := ahead.group()
		if periodic {
			cycle = g
		} else {
			engine = ahead
		}
		return periodic
	}
	var transient int64
	if !startsOnCycle {
		transient, err = findTransient(ctx, engine.testCost(), longestStride(engine), tryStride, progress)
		if err != nil {
			return Orbit{}, err
		}
	}
	o = cycle.Name().Orbit()
	o.Start, o.Transient = p, transient
	return o, nil
}

// findTransient is a binary search for the first step on the cycle, from a start that is not on it.
// Its stride, a power of two, doubles until it reaches the cycle, and from then on halves.
// tryStride reports whether that many more sowings reach the cycle, and keeps them only if they do not.
func findTransient(ctx context.Context, stride, longest int64, tryStride func(int64) bool, progress Progress) (int64, error) {
	transient, reached := int64(1), false
	for stride > 0 && ctx.Err() == nil {
		if tryStride(stride) {
			reached = true
		} else {
			transient += stride
			progress.report(transient, 0)
		}
		if reached {
			stride /= 2
		} else {
			stride = min(2*stride, longest)
		}
	}
	return transient, ctx.Err()
}

// A lawRunner skips whole periods, once its engine is on the cycle.
type lawRunner struct {
	lawEngine
	skipped int64 // how far the rear has moved in those
}

func (plain) runner(p Pattern) runner { return &lawRunner{lawEngine: newLawEngine(p)} }

func (r *lawRunner) moved() int64 { return r.lawEngine.moved() + r.skipped }

func (r *lawRunner) advance(ctx context.Context, steps, _ int64, progress Progress) (made int64, err error) {
	stride := longestStride(r.lawEngine)
	for steps-made > stride {
		if g, periodic := r.group(); periodic {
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
		r.sow(stride)
		made += stride
	}
	r.sow(steps - made)
	return steps, nil
}
