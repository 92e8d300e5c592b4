package automaton

import "context"

// A lawEngine sows by the plain rule, and can tell by the law that it has reached a cycle.
type lawEngine interface {
	sow(sowings int64)
	hand() int
	front(cups int) []int32
	moved() int64
	// group recognises a periodic pattern, in about lookCost() time.
	group() (Group, bool)
	// lookCost is a power of two that measures the cost of group and clone.
	lookCost() int64
	clone() lawEngine
}

// sowingsPerLookCost spaces the looks for a periodic pattern, so that they cost
// little beside the sowing in between.
const sowingsPerLookCost = 16

// orbit strides on until a stride ends on the cycle, and then halves the last
// stride. All the while `before` is the latest engine known not to be on it.
func (plain) orbit(ctx context.Context, p Pattern, _ int64, progress Progress) (Orbit, error) {
	before := newLawEngine(p)
	cycle, found := before.group()
	var transient int64
	if !found {
		transient = 1
		longest := sowingsPerLookCost * before.lookCost()
		for stride := before.lookCost(); stride > 0; {
			if err := ctx.Err(); err != nil {
				return Orbit{}, err
			}
			after := before.clone()
			after.sow(stride)
			if g, periodic := after.group(); periodic {
				cycle, found = g, true
			} else {
				before = after
				transient += stride
				progress.report(transient, 0)
			}
			if found {
				stride /= 2
			} else {
				stride = min(2*stride, longest)
			}
		}
	}
	o := cycle.Name().Orbit()
	o.Start, o.Transient = p, transient
	return o, nil
}

// A lawRunner skips whole periods, once its engine is on the cycle.
type lawRunner struct {
	lawEngine
	skipped int64
}

func (plain) runner(p Pattern) runner { return &lawRunner{lawEngine: newLawEngine(p)} }

func (r *lawRunner) moved() int64 { return r.lawEngine.moved() + r.skipped }

func (r *lawRunner) advance(ctx context.Context, steps, _ int64, progress Progress) (made int64, err error) {
	stride := sowingsPerLookCost * r.lookCost()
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
