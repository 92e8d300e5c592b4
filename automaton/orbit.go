package automaton

import (
	"context"
	"fmt"
)

// An Orbit says what becomes of a pattern.
type Orbit struct {
	Start     Pattern
	Transient int64   // the sowings before the first pattern that recurs
	Period    int64   // the sowings after which it recurs
	Cycle     Pattern // the cycle's name: its lexicographically greatest pattern
}

// spansPerLook spaces the looks for a periodic pattern, so that they cost
// little beside the sowing in between.
const spansPerLook = 16

// Orbit follows p to its cycle. It takes time in proportion to the transient,
// does not store the patterns on the way, and reports the sowings made.
func (p Pattern) Orbit(ctx context.Context, progress Progress) (Orbit, error) {
	if p.pebbles == 0 {
		return Orbit{}, errNoPebbles
	}
	// Stride on until a stride ends on the cycle, then halve the last stride.
	// All the while `before` is the latest engine known not to be on it.
	before := newEngine(p)
	cycle, found := before.group()
	var transient int64
	if !found {
		transient = 1
		for stride := spansPerLook * before.span(); stride > 0; {
			if err := ctx.Err(); err != nil {
				return Orbit{}, err
			}
			after := before.clone()
			after.advance(stride)
			if g, periodic := after.group(); periodic {
				cycle, found = g, true
			} else {
				before, transient = after, transient+stride
				progress.report(transient, 0)
			}
			if found {
				stride /= 2
			}
		}
	}
	return Orbit{p, transient, int64(cycle.Period()), cycle.Name().Pattern()}, nil
}

// After returns p after that many sowings, up to [MaxStep]. Once the cycle is
// reached the rest is a remainder, so no step takes longer than the transient.
func (p Pattern) After(ctx context.Context, sowings int64, progress Progress) (Pattern, error) {
	s := NewSower(p)
	if err := s.Advance(ctx, sowings, progress); err != nil {
		return Pattern{}, err
	}
	return s.Pattern(), nil
}

// A Sower moves a pattern forward in place, for callers who look at only some
// of the steps. A sowing costs it the same whatever the hand holds.
// The zero Sower holds the zero Pattern.
type Sower struct {
	engine engine // nil without pebbles
}

// NewSower returns a Sower that holds p.
func NewSower(p Pattern) *Sower {
	if p.pebbles == 0 {
		return &Sower{}
	}
	return &Sower{newEngine(p)}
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
	stride := spansPerLook * s.engine.span()
	for made := int64(0); sowings > stride; made, sowings = made+stride, sowings-stride {
		if g, periodic := s.engine.group(); periodic {
			sowings %= int64(g.Period())
			break
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		progress.report(made, 0)
		s.engine.advance(stride)
	}
	s.engine.advance(sowings)
	return nil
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
