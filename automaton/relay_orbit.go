package automaton

import (
	"context"
	"math"
)

// How to find the cycle of a relay
//
// Only a pattern that recurs shows a cycle, and comparing each pattern with an earlier
// one would cost more than sowing it. But a cycle is named by its greatest pattern, and
// great patterns are rare and easily told: they have a full hand. So the finder keeps the
// greatest pattern of a stretch of sowings, and lets the engine run until the hand is
// as full again.
//
// After the first stretch, that pattern becomes the mark. If the mark or the greatest
// pattern recurs, the sowings in between are the period, and the greater of the two is
// the name. Without skip a sowing can be undone in one way at most, so a pattern either
// rests or lies on its cycle, and the first mark will do. With skip a mark may lie on the
// transient; so, as in Brent's method, each stretch is twice as long as the one before,
// and leaves a new mark.

const (
	firstStretch    = 1 << 10
	sowingsPerCheck = 1 << 18 // between two looks at the context
)

// A cycleFinder sows, and notices when the pattern rests or recurs.
type cycleFinder struct {
	engine   *relayEngine
	maxSteps int64
	step     int64

	stretchEnd     int64
	mark, greatest Moment

	fate          Fate
	name          Pattern
	period, shift int64
}

func newCycleFinder(p Pattern, maxSteps int64) *cycleFinder {
	return &cycleFinder{
		engine: newRelayEngine(p), maxSteps: maxSteps,
		stretchEnd: firstStretch, greatest: Moment{Pattern: p}, fate: FateUnknown,
	}
}

// lastStep returns a step by which l has noticed any orbit that closes within maxSteps.
func (l *cycleFinder) lastStep() int64 {
	if !l.engine.board.skip {
		return firstStretch + l.maxSteps
	}
	return 2 * (firstStretch + l.maxSteps)
}

// sowTo sows until that step, or until the fate is known.
func (l *cycleFinder) sowTo(ctx context.Context, last int64, progress Progress) error {
	for l.fate == FateUnknown && l.step < last {
		if err := ctx.Err(); err != nil {
			return err
		}
		l.sowWithinStretch(min(last, l.stretchEnd, l.step+sowingsPerCheck))
		if l.step == l.stretchEnd && l.fate == FateUnknown {
			l.beginStretch()
		}
		progress.report(l.step, 0)
	}
	return nil
}

// sowWithinStretch may stop early, after as many comparisons as are worth a check.
func (l *cycleFinder) sowWithinStretch(last int64) {
	for range sowingsPerCheck / l.engine.board.cups {
		hand := l.greatest.Pattern.Cup(0)
		if l.mark.Pattern.pebbles > 0 {
			hand = min(hand, l.mark.Pattern.Cup(0))
		}
		made, rests := l.engine.sowToHand(hand, last-l.step)
		l.step += made
		if rests {
			l.fate = FateRest
			return
		}
		l.look()
		if l.step == last || l.fate != FateUnknown {
			return
		}
	}
}

func (l *cycleFinder) look() {
	switch order := l.engine.compare(l.greatest.Pattern); {
	case l.engine.compare(l.mark.Pattern) == 0:
		l.closeCycle(l.mark)
		if order > 0 {
			l.name = l.mark.Pattern
		}
	case order == 0:
		l.closeCycle(l.greatest)
	case order > 0:
		l.greatest = l.moment()
	}
}

func (l *cycleFinder) closeCycle(earlier Moment) {
	l.fate = FateCycle
	l.name = l.greatest.Pattern
	l.period = l.step - earlier.Step
	l.shift = l.engine.board.place(l.engine.moved() - earlier.Rear)
}

func (l *cycleFinder) moment() Moment { return Moment{l.engine.pattern(), l.step, l.engine.moved()} }

// beginStretch doubles the stretch, except near maxSteps. An orbit that closes in time is surely on
// its cycle from maxSteps on, so a mark taken just after that step must recur, and can be the
// last. With maxSteps 5000 the stretches end at 1024, 2048, 4096, 5000 and 6024, and then never.
func (l *cycleFinder) beginStretch() {
	l.mark = l.greatest
	l.greatest = l.moment()
	switch {
	case !l.engine.board.skip || l.step >= l.maxSteps+firstStretch:
		l.stretchEnd = math.MaxInt64
	case l.step >= l.maxSteps:
		l.stretchEnd = l.maxSteps + firstStretch
	default:
		l.stretchEnd = min(2*l.step, l.maxSteps)
	}
}

func (relayRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	l := newCycleFinder(p, maxSteps)
	// Progress is told in the sowings that are ruled out, which may be half of those made.
	share := float64(maxSteps) / float64(l.lastStep())
	err := l.sowTo(ctx, l.lastStep(), func(made, _ int64) { progress.report(int64(share*float64(made)), maxSteps) })
	o := Orbit{Start: p, Fate: l.fate, Cycle: l.name, Period: l.period, Shift: l.shift}
	switch {
	case l.fate == FateRest:
		o.Transient = l.step
		o.Cycle = l.engine.pattern()
	case l.fate == FateCycle && p.board.skip:
		o.Transient, err = p.transientBefore(ctx, l.period)
	}
	switch {
	case err != nil:
		return Orbit{}, err
	case o.Transient+o.Period > maxSteps:
		return Orbit{Start: p, Fate: FateUnknown}, nil
	}
	return o, nil
}

// transientBefore sows p and the pattern a period later side by side, until they meet.
// It takes growing strides, and then halves the one in which they did.
func (p Pattern) transientBefore(ctx context.Context, period int64) (int64, error) {
	e := newRelayEngine(p)
	after := func(q Pattern, sowings int64) Pattern {
		e.reset(q)
		for ; sowings > 0 && ctx.Err() == nil; sowings -= sowingsPerCheck {
			e.sowToHand(anyHand, min(sowings, sowingsPerCheck))
		}
		return e.pattern()
	}
	behind, ahead := p, after(p, period)
	if behind.Equal(ahead) {
		return 0, ctx.Err()
	}
	transient, met := int64(1), false
	for stride := int64(1); stride > 0 && ctx.Err() == nil; {
		nextBehind, nextAhead := after(behind, stride), after(ahead, stride)
		if nextBehind.Equal(nextAhead) {
			met = true
		} else {
			behind, ahead = nextBehind, nextAhead
			transient += stride
		}
		if met {
			stride /= 2
		} else {
			stride *= 2
		}
	}
	return transient, ctx.Err()
}

// A relayRunner looks for the cycle while it sows, and then skips whole periods.
type relayRunner struct {
	*cycleFinder
	skipped int64 // how far the rear has moved in those
}

func (relayRule) runner(p Pattern) runner {
	return &relayRunner{cycleFinder: newCycleFinder(p, DefaultMaxSteps)}
}

func (r *relayRunner) hand() int         { return r.engine.hand() }
func (r *relayRunner) front(int) []int32 { return r.engine.pattern().cups }
func (r *relayRunner) moved() int64      { return r.engine.moved() + r.skipped }

func (r *relayRunner) advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	r.maxSteps = maxSteps
	before := r.step
	err = r.sowTo(ctx, min(before+steps, r.lastStep()), progress)
	made = r.step - before
	switch {
	case err != nil || made == steps || r.fate == FateRest:
		return made, err
	case r.fate == FateUnknown:
		return made, ErrOutOfReach
	}
	periods, ring := (steps-made)/r.period, r.engine.board
	made += periods * r.period
	r.skipped = ring.place(r.skipped + ring.place(periods)*r.shift)
	for made < steps && ctx.Err() == nil {
		more, _ := r.engine.sowToHand(anyHand, min(steps-made, sowingsPerCheck))
		made += more
	}
	return made, ctx.Err()
}
