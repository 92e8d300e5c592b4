package automaton

import (
	"context"
	"fmt"
)

// A Sower moves a pattern forward in place, for callers who look at only some
// of the steps. A sowing costs it the same whatever the hand holds.
// The zero Sower holds the zero Pattern.
type Sower struct {
	engine     engine // nil without pebbles
	step, rear int64
}

// NewSower returns a Sower that holds p.
func NewSower(p Pattern) *Sower { return Moment{Pattern: p}.Sower() }

// Sower returns a Sower that goes on from m.
func (m Moment) Sower() *Sower {
	s := &Sower{step: m.Step, rear: m.Rear}
	if m.Pattern.pebbles > 0 {
		s.engine = newEngine(m.Pattern)
	}
	return s
}

// Advance makes that many sowings, up to [MaxStep]. If ctx ends first, s is
// left at some step on the way.
func (s *Sower) Advance(ctx context.Context, sowings int64, progress Progress) error {
	if sowings < 0 || sowings > MaxStep {
		return fmt.Errorf("cannot make %d sowings: ask for 0 to %d", sowings, int64(MaxStep))
	}
	if s.engine == nil {
		return nil
	}
	first, last := s.step, s.step+sowings
	stride := sowingsPerLookCost * s.engine.lookCost()
	for last-s.step > stride {
		if g, periodic := s.engine.group(); periodic {
			period := int64(g.Period())
			s.count((last - s.step) / period * period)
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.report(s.step-first, 0)
		s.engine.advance(stride)
		s.count(stride)
	}
	s.engine.advance(last - s.step)
	s.count(last - s.step)
	return nil
}

func (s *Sower) count(sowings int64) {
	s.step += sowings
	s.rear += sowings
}

// Moment returns the pattern that s holds now, with its step and its place.
func (s *Sower) Moment() Moment {
	p := s.Pattern()
	return Moment{p, s.step, p.board.place(s.rear)}
}

// Hand returns the pebbles in the cup to be scooped next, in constant time.
func (s *Sower) Hand() int {
	if s.engine == nil {
		return 0
	}
	return s.engine.hand()
}

// Pattern returns the pattern that s holds now.
func (s *Sower) Pattern() Pattern {
	if s.engine == nil {
		return Pattern{}
	}
	return s.engine.pattern()
}
