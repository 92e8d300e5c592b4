package automaton

import (
	"context"
)

// An Orbit says what becomes of a pattern.
type Orbit struct {
	Start     Pattern
	Transient int64   // the sowings before the first pattern that recurs
	Period    int64   // the sowings after which it recurs
	Cycle     Pattern // the cycle's name: its lexicographically greatest pattern
}

// sowingsPerLookCost spaces the looks for a periodic pattern, so that they cost
// little beside the sowing in between.
const sowingsPerLookCost = 16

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
		for stride := sowingsPerLookCost * before.lookCost(); stride > 0; {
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
