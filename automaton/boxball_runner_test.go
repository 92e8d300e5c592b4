package automaton

import (
	"errors"
	"testing"
)

func TestFarStepsOfBoxBall(t *testing.T) {
	alike := NewSower(parse(t, "1 1 0 0 1 1 @line:boxball"))
	if err := alike.Advance(t.Context(), MaxStep, nil); err != nil || alike.Moment().Rear != 2*MaxStep {
		t.Errorf("equal groups come to %v (%v)", alike.Moment(), err)
	}
	// From 1 0 1 1 the gap grows by one cup in each pass.
	parting := parse(t, "1 0 1 1 @line:boxball")
	if p := must(advanced(t.Context(), parting, MaxCups-4, nil)); p.Len() != MaxCups {
		t.Errorf("the groups span %d cups", p.Len())
	}
	for _, p := range []Pattern{parting, parse(t, "marching:100000 @line:boxball")} {
		if _, err := advanced(t.Context(), p, MaxStep, nil); !errors.Is(err, ErrTooLong) {
			t.Errorf("%s at the furthest step: %v", p.Abridged(20), err)
		}
	}
}

// The groups of box-collision are apart after six passes.
func TestAStepOfBoxBallPastTheSearchIsOutOfReachUnlessTheGroupsHaveParted(t *testing.T) {
	for maxSteps, isReached := range map[int64]bool{3: false, 6: true} {
		s := NewSower(must(Parse("box-collision")))
		s.MaxSteps = maxSteps
		if err := s.Advance(t.Context(), 20, nil); (err == nil) != isReached {
			t.Errorf("with a search of %d passes: %v", maxSteps, err)
		}
	}
}
