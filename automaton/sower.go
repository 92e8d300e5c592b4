package automaton

import (
	"cmp"
	"context"
	"fmt"
)

// A Sower moves a pattern forward in place, for callers who look at only some
// of the steps. A sowing costs it the same whatever the hand holds.
// The zero Sower holds the zero Pattern.
type Sower struct {
	// MaxSteps bounds the search for a cycle where there is no law, as it does for
	// [Pattern.OrbitWithin]; 0 means DefaultMaxSteps. It counts from the first step of the
	// Sower, and may be changed between calls.
	MaxSteps int64

	board   Board
	engine  engine   // nil without pebbles
	lookout *lookout // nil where there is a law
	step    int64
	offset  int64 // of the rear on the ground, from where the engine has it
}

// NewSower returns a Sower that holds p.
func NewSower(p Pattern) *Sower { return Moment{Pattern: p}.Sower() }

// Sower returns a Sower that goes on from m.
func (m Moment) Sower() *Sower {
	s := &Sower{board: m.Pattern.board, step: m.Step, offset: m.Rear}
	switch law, lawful := m.Pattern.board.sowing().(lawfulRule); {
	case m.Pattern.pebbles == 0:
	case lawful:
		s.engine = law.lawEngine(m.Pattern)
	default:
		s.lookout = newLookout(m.Pattern, DefaultMaxSteps)
		s.engine = s.lookout.engine
	}
	return s
}

// Advance makes that many sowings, up to [MaxStep], or fewer if the pattern comes to
// rest. Once the cycle is known, whole periods are skipped. If it is not within
// MaxSteps, a step beyond those fails with [ErrOutOfReach]. After an error, s is left
// at some step on the way.
func (s *Sower) Advance(ctx context.Context, sowings int64, progress Progress) error {
	if sowings < 0 || sowings > MaxStep {
		return fmt.Errorf("cannot make %d sowings: ask for 0 to %d", sowings, int64(MaxStep))
	}
	switch e := s.engine.(type) {
	case lawEngine:
		return s.advanceByLaw(ctx, e, sowings, progress)
	case searchEngine:
		return s.advanceBySearch(ctx, e, sowings, progress)
	}
	return nil
}

func (s *Sower) advanceByLaw(ctx context.Context, e lawEngine, sowings int64, progress Progress) error {
	first, last := s.step, s.step+sowings
	stride := sowingsPerLookCost * e.lookCost()
	for last-s.step > stride {
		if g, periodic := e.group(); periodic {
			period := int64(g.Period())
			skipped := (last - s.step) / period * period
			s.step += skipped
			s.offset += skipped
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.report(s.step-first, 0)
		e.advance(stride)
		s.step += stride
	}
	e.advance(last - s.step)
	s.step = last
	return nil
}

func (s *Sower) advanceBySearch(ctx context.Context, e searchEngine, sowings int64, progress Progress) error {
	l, last := s.lookout, s.step+sowings
	l.maxSteps = min(cmp.Or(max(s.MaxSteps, 0), DefaultMaxSteps), MaxStep)
	searched := l.step
	err := l.sowTo(ctx, min(searched+sowings, l.lastStep()), progress)
	s.step += l.step - searched
	switch {
	case err != nil || s.step == last || l.fate == FateRest:
		return err
	case l.fate == FateUnknown:
		return fmt.Errorf("step %d is too far: %w of %d sowings", last, ErrOutOfReach, l.maxSteps)
	}
	periods := (last - s.step) / l.period
	s.step += periods * l.period
	s.offset = l.board.place(s.offset + l.board.place(periods)*l.shift)
	for s.step < last && ctx.Err() == nil {
		made, _ := e.sowToHand(anyHand, min(last-s.step, sowingsPerCheck))
		s.step += made
	}
	return ctx.Err()
}

// Hand returns the pebbles in the cup to be scooped next, in constant time.
func (s *Sower) Hand() int {
	if s.engine == nil {
		return 0
	}
	return s.engine.hand()
}

// Pattern returns the pattern that s holds now.
func (s *Sower) Pattern() Pattern { return s.Moment().Pattern }

// Moment returns the pattern that s holds now, with its step and its place.
func (s *Sower) Moment() Moment {
	if s.engine == nil {
		return Moment{Step: s.step, Rear: s.offset}
	}
	p := s.engine.pattern()
	return Moment{p, s.step, p.board.place(s.offset + s.engine.moved())}
}

// Front is [Sower.Moment] for a caller who needs only the first cups. Those beyond may be
// left out, with their pebbles, and then cost no time or memory.
func (s *Sower) Front(cups int) Moment {
	e, lawful := s.engine.(lawEngine)
	if !lawful {
		return s.Moment()
	}
	p := Pattern{board: s.board, cups: trimEnd(e.front(max(cups, 1)))}
	for _, held := range p.cups {
		p.pebbles += int(held)
	}
	return Moment{p, s.step, s.board.place(s.offset + e.moved())}
}
