package relay

import (
	"context"
	"math"
	"slices"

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
	sowingsPerCheck = 1 << 18 // the sowings between two looks at the context
)

// A moment is a pattern at some step, with the place of its rear cup.
type moment struct {
	cups       []int32
	step, rear int64
}

// A cycleFinder sows, and notices when the pattern rests or recurs.
type cycleFinder struct {
	engine   *engine
	maxSteps int64
	step     int64

	stretchEnd     int64
	mark, greatest moment // there is no mark in the first stretch

	fate          Fate
	name          []int32 // the cycle's name, once the fate is a cycle
	period, shift int64
}

func newCycleFinder(l *layout, start []int32, maxSteps int64) *cycleFinder {
	f := &cycleFinder{engine: l.newEngine(), maxSteps: maxSteps, stretchEnd: firstStretch}
	f.engine.reset(start)
	f.greatest = f.moment()
	return f
}

// lastStep returns a step by which f has noticed any orbit that closes within maxSteps.
func (f *cycleFinder) lastStep() int64 {
	if !f.engine.Skip {
		return firstStretch + f.maxSteps
	}
	return 2 * (firstStretch + f.maxSteps)
}

// sowTo sows until that step, or until the fate is known.
func (f *cycleFinder) sowTo(ctx context.Context, last int64, report func(step int64)) error {
	for f.fate == Unknown && f.step < last {
		if err := ctx.Err(); err != nil {
			return err
		}
		f.sowWithinStretch(min(last, f.stretchEnd, f.step+sowingsPerCheck))
		if f.step == f.stretchEnd && f.fate == Unknown {
			f.beginStretch()
		}
		report(f.step)
	}
	return nil
}

// sowWithinStretch sows towards a step. A comparison may visit every cup, so after
// sowingsPerCheck cups' worth of them it returns early, for the context to be checked.
func (f *cycleFinder) sowWithinStretch(last int64) {
	for range sowingsPerCheck / f.engine.Cups {
		hand := f.greatest.cups[0]
		if f.mark.cups != nil {
			hand = min(hand, f.mark.cups[0])
		}
		made, rests := f.engine.sowToHand(int(hand), last-f.step)
		f.step += made
		if rests {
			f.fate = Rest
			return
		}
		f.compareWithEarlier()
		if f.step == last || f.fate != Unknown {
			return
		}
	}
}

// compareWithEarlier notices if the mark or the greatest pattern has recurred, and keeps a greater one.
func (f *cycleFinder) compareWithEarlier() {
	switch order := f.engine.compare(f.greatest.cups); {
	case f.mark.cups != nil && f.engine.compare(f.mark.cups) == 0:
		f.closeCycle(f.mark)
		if order > 0 {
			f.name = f.mark.cups
		}
	case order == 0:
		f.closeCycle(f.greatest)
	case order > 0:
		f.greatest = f.moment()
	}
}

func (f *cycleFinder) closeCycle(earlier moment) {
	f.fate = Cycle
	f.name = f.greatest.cups
	f.period = f.step - earlier.step
	f.shift = f.engine.place(f.engine.moved() - earlier.rear)
}

func (f *cycleFinder) moment() moment { return moment{f.engine.cups(), f.step, f.engine.moved()} }

// beginStretch doubles the stretch, except near maxSteps. An orbit that closes in time is surely on
// its cycle from maxSteps on, so a mark taken just after that step must recur, and can be the
// last. With maxSteps 5000 the stretches end at 1024, 2048, 4096, 5000 and 6024, and then never.
func (f *cycleFinder) beginStretch() {
	f.mark = f.greatest
	f.greatest = f.moment()
	switch {
	case !f.engine.Skip || f.step >= f.maxSteps+firstStretch:
		f.stretchEnd = math.MaxInt64
	case f.step >= f.maxSteps:
		f.stretchEnd = f.maxSteps + firstStretch
	default:
		f.stretchEnd = min(2*f.step, f.maxSteps)
	}
}

// Orbit follows a start. The fate is known if the transient and one period take at most maxSteps sowings.
// It reports the sowings that are ruled out, of maxSteps; and then 0 of 0 while it measures a transient.
func (r Ring) Orbit(ctx context.Context, start []int32, maxSteps int64, report func(done, total int64)) (Orbit, error) {
	f := newCycleFinder(newLayout(r), start, maxSteps)
	share := float64(maxSteps) / float64(f.lastStep()) // as few as half of the sowings made are ruled out
	err := f.sowTo(ctx, f.lastStep(), func(made int64) { report(int64(share*float64(made)), maxSteps) })
	o := Orbit{Fate: f.fate, End: f.name, Period: f.period, Shift: f.shift}
	switch {
	case f.fate == Rest:
		o.Transient = f.step
		o.End = f.engine.cups()
	case f.fate == Cycle && r.Skip:
		o.Transient, err = f.engine.findTransient(ctx, start, f.period, func(int64) { report(0, 0) })
	}
	if err != nil || o.Transient+o.Period > maxSteps {
		return Orbit{}, err
	}
	return o, nil
}

// findTransient sows a start and the pattern a period later side by side. They meet where the cycle begins.
func (e *engine) findTransient(ctx context.Context, start []int32, period int64, report func(made int64)) (int64, error) {
	after := func(cups []int32, sowings int64) []int32 {
		e.reset(cups)
		e.sow(ctx, sowings, report)
		return e.cups()
	}
	behind, ahead := after(start, 0), after(start, period)
	if slices.Equal(behind, ahead) {
		return 0, ctx.Err()
	}
	tryStride := func(sowings int64) bool {
		nextBehind, nextAhead := after(behind, sowings), after(ahead, sowings)
		met := slices.Equal(nextBehind, nextAhead)
		if !met {
			behind, ahead = nextBehind, nextAhead
		}
		return met
	}
	return fates.FindTransient(ctx, 1, math.MaxInt64, tryStride, func(int64) {})
}
