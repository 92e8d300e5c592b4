package automaton

import (
	"context"
	"math"

	"example.org/owari/automaton/internal/fates"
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
	sowingsPerCheck = 1 << 18 // of the context
)

// A cycleFinder sows, and notices when the pattern rests or recurs.
type cycleFinder struct {
	engine   *relayEngine
	maxSteps int64
	step     int64

	stretchEnd     int64
	mark, greatest Moment

	fate          Fate
	name          Pattern // of the cycle, once that is the fate
	period, shift int64
}

func newCycleFinder(p Pattern, maxSteps int64) *cycleFinder {
	return &cycleFinder{
		engine: newRelayEngine(p), maxSteps: maxSteps,
		stretchEnd: firstStretch, greatest: Moment{Pattern: p}, fate: FateUnknown,
	}
}

// lastStep returns a step by which f has noticed any orbit that closes within maxSteps.
func (f *cycleFinder) lastStep() int64 {
	if !f.engine.board.skip {
		return firstStretch + f.maxSteps
	}
	return 2 * (firstStretch + f.maxSteps)
}

// sowTo sows until that step, or until the fate is known.
func (f *cycleFinder) sowTo(ctx context.Context, last int64, progress Progress) error {
	for f.fate == FateUnknown && f.step < last {
		if err := ctx.Err(); err != nil {
			return err
		}
		f.sowWithinStretch(min(last, f.stretchEnd, f.step+sowingsPerCheck))
		if f.step == f.stretchEnd && f.fate == FateUnknown {
			f.beginStretch()
		}
		progress.report(f.step, 0)
	}
	return nil
}

// sowWithinStretch sows towards a step. A comparison may visit every cup, so after
// sowingsPerCheck cups' worth of them it returns early, for the context to be checked.
func (f *cycleFinder) sowWithinStretch(last int64) {
	for range sowingsPerCheck / f.engine.board.cups {
		hand := f.greatest.Pattern.Cup(0)
		if f.mark.Pattern.pebbles > 0 {
			hand = min(hand, f.mark.Pattern.Cup(0))
		}
		made, rests := f.engine.sowToHand(hand, last-f.step)
		f.step += made
		if rests {
			f.fate = FateRest
			return
		}
		f.compareWithEarlier()
		if f.step == last || f.fate != FateUnknown {
			return
		}
	}
}

// compareWithEarlier notices if the mark or the greatest pattern has recurred, and keeps a greater one.
func (f *cycleFinder) compareWithEarlier() {
	switch order := f.engine.compare(f.greatest.Pattern); {
	case f.engine.compare(f.mark.Pattern) == 0:
		f.closeCycle(f.mark)
		if order > 0 {
			f.name = f.mark.Pattern
		}
	case order == 0:
		f.closeCycle(f.greatest)
	case order > 0:
		f.greatest = f.moment()
	}
}

func (f *cycleFinder) closeCycle(earlier Moment) {
	f.fate = FateCycle
	f.name = f.greatest.Pattern
	f.period = f.step - earlier.Step
	f.shift = f.engine.board.place(f.engine.Moved() - earlier.Rear)
}

func (f *cycleFinder) moment() Moment { return Moment{f.engine.pattern(), f.step, f.engine.Moved()} }

// beginStretch doubles the stretch, except near maxSteps. An orbit that closes in time is surely on
// its cycle from maxSteps on, so a mark taken just after that step must recur, and can be the
// last. With maxSteps 5000 the stretches end at 1024, 2048, 4096, 5000 and 6024, and then never.
func (f *cycleFinder) beginStretch() {
	f.mark = f.greatest
	f.greatest = f.moment()
	switch {
	case !f.engine.board.skip || f.step >= f.maxSteps+firstStretch:
		f.stretchEnd = math.MaxInt64
	case f.step >= f.maxSteps:
		f.stretchEnd = f.maxSteps + firstStretch
	default:
		f.stretchEnd = min(2*f.step, f.maxSteps)
	}
}

func (relayRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	f := newCycleFinder(p, maxSteps)
	// Progress is told in the sowings that are ruled out, which may be half of those made.
	share := float64(maxSteps) / float64(f.lastStep())
	err := f.sowTo(ctx, f.lastStep(), func(made, _ int64) { progress.report(int64(share*float64(made)), maxSteps) })
	o := Orbit{Start: p, Fate: f.fate, Cycle: f.name, Period: f.period, Shift: f.shift}
	switch {
	case f.fate == FateRest:
		o.Transient = f.step
		o.Cycle = f.engine.pattern()
	case f.fate == FateCycle && p.board.skip:
		o.Transient, err = p.transientBefore(ctx, f.period, progress)
	}
	switch {
	case err != nil:
		return Orbit{}, err
	case o.Transient+o.Period > maxSteps:
		return Orbit{Start: p, Fate: FateUnknown}, nil
	}
	return o, nil
}

// transientBefore sows p and the pattern a period later side by side. They meet where the cycle begins.
func (p Pattern) transientBefore(ctx context.Context, period int64, progress Progress) (int64, error) {
	e := newRelayEngine(p)
	after := func(q Pattern, sowings int64) Pattern {
		e.reset(q)
		e.sow(ctx, sowings, func(int64) { progress.report(0, 0) }) // how far the cycle is, is what is being found out
		return e.pattern()
	}
	behind, ahead := p, after(p, period)
	if behind.Equal(ahead) {
		return 0, ctx.Err()
	}
	tryStride := func(sowings int64) bool {
		nextBehind, nextAhead := after(behind, sowings), after(ahead, sowings)
		met := nextBehind.Equal(nextAhead)
		if !met {
			behind, ahead = nextBehind, nextAhead
		}
		return met
	}
	return fates.FindTransient(ctx, 1, math.MaxInt64, tryStride, func(int64) {})
}

// sow makes that many sowings of a pattern that never rests, or fewer if ctx ends.
func (e *relayEngine) sow(ctx context.Context, sowings int64, report func(made int64)) (made int64) {
	for made < sowings && ctx.Err() == nil {
		more, _ := e.sowToHand(noHandLimit, min(sowings-made, sowingsPerCheck))
		made += more
		report(made)
	}
	return made
}

// A relayRunner looks for the cycle while it sows, and then skips whole periods.
type relayRunner struct {
	*cycleFinder
	skipped int64 // how far the rear has moved in those
}

func (relayRule) runner(p Pattern) runner {
	return &relayRunner{cycleFinder: newCycleFinder(p, DefaultMaxSteps)}
}

func (r *relayRunner) Hand() int         { return r.engine.Hand() }
func (r *relayRunner) Front(int) []int32 { return r.engine.pattern().cups }
func (r *relayRunner) Moved() int64      { return r.engine.Moved() + r.skipped }

func (r *relayRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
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
	ring := r.engine.board
	periods := (steps - made) / r.period
	made += periods * r.period
	r.skipped = ring.place(r.skipped + ring.place(periods)*r.shift)
	made += r.engine.sow(ctx, steps-made, func(more int64) { progress.report(before+made+more, 0) })
	return made, ctx.Err()
}
