package automaton

import (
	"context"
	"errors"
	"math"
)

// How to find a cycle without a law
//
// Only a pattern that recurs shows a cycle, and comparing each pattern with an earlier
// one would cost more than sowing it. But a cycle is named by its greatest pattern, and
// great patterns are rare and easily told: they have a full hand. So a lookout keeps the
// greatest pattern of a stretch of sowings, and lets the engine run until the hand is
// as full again.
//
// After the first stretch, that pattern becomes the mark. If the mark or the greatest
// pattern recurs, the sowings in between are the period, and the greater of the two is
// the name. Under a reversible rule a pattern either rests or lies on its cycle, so
// the first mark will do. Otherwise a mark may lie on the transient; so, as in Brent's
// method, each stretch is twice as long as the one before, and leaves a new mark.

// ErrOutOfReach is in the error for a step that lies beyond the search for a cycle.
var ErrOutOfReach = errors.New("no cycle is within reach")

const (
	firstStretch    = 1 << 10
	sowingsPerCheck = 1 << 18 // between two looks at the context
)

// A lookout sows, and notices when the pattern rests or recurs.
type lookout struct {
	engine   searchEngine
	board    Board
	maxSteps int64
	step     int64

	stretchEnd     int64
	mark, greatest Moment

	fate          Fate
	name          Pattern
	period, shift int64
}

func newLookout(p Pattern, maxSteps int64) *lookout {
	return &lookout{
		engine: newSearchEngine(p), board: p.board, maxSteps: maxSteps,
		stretchEnd: firstStretch, greatest: Moment{Pattern: p}, fate: FateUnknown,
	}
}

// lastStep returns a step by which l has noticed any orbit that closes within maxSteps.
func (l *lookout) lastStep() int64 {
	if l.board.isReversible() {
		return firstStretch + l.maxSteps
	}
	return 2 * (firstStretch + l.maxSteps)
}

// sowTo sows until that step, or until the fate is known.
func (l *lookout) sowTo(ctx context.Context, last int64, progress Progress) error {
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
func (l *lookout) sowWithinStretch(last int64) {
	for range sowingsPerCheck / l.board.cups {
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

func (l *lookout) look() {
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

func (l *lookout) closeCycle(earlier Moment) {
	l.fate = FateCycle
	l.name = l.greatest.Pattern
	l.period = l.step - earlier.Step
	l.shift = l.board.place(l.engine.moved() - earlier.Rear)
}

func (l *lookout) moment() Moment { return Moment{l.engine.pattern(), l.step, l.engine.moved()} }

// beginStretch also sees to it that one short stretch lies just past maxSteps, where
// an orbit that closes in time is on its cycle, and that the mark from there is the last.
func (l *lookout) beginStretch() {
	l.mark = l.greatest
	l.greatest = l.moment()
	switch {
	case l.board.isReversible() || l.step >= l.maxSteps+firstStretch:
		l.stretchEnd = math.MaxInt64
	case l.step >= l.maxSteps:
		l.stretchEnd = l.maxSteps + firstStretch
	default:
		l.stretchEnd = min(2*l.step, l.maxSteps)
	}
}

func (p Pattern) orbitBySearch(ctx context.Context, maxSteps int64, progress Progress) (Orbit, error) {
	l := newLookout(p, maxSteps)
	// Progress is told in the sowings that are ruled out, which may be half of those made.
	share := float64(maxSteps) / float64(l.lastStep())
	err := l.sowTo(ctx, l.lastStep(), func(made, _ int64) { progress.report(int64(share*float64(made)), maxSteps) })
	o := Orbit{Start: p, Fate: l.fate, Cycle: l.name, Period: l.period, Shift: l.shift}
	switch {
	case l.fate == FateRest:
		o.Transient = l.step
		o.Cycle = l.engine.pattern()
	case l.fate == FateCycle && !p.board.isReversible():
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
	e := newSearchEngine(p)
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
