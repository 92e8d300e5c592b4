package automaton

import (
	"errors"
	"testing"
)

// A bareRule is a rule without anything that it has opted into.
type bareRule struct{ rule }

func bare(p Pattern) Pattern {
	p.board.rule = bareRule{p.board.sowing()}
	return p
}

func TestAnOrbitByStepsEqualsRememberingEveryStep(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		want := stepByStep(p)
		steps := want.Transient + want.Period
		if want.Fate == FateApart {
			want = Orbit{Start: p, Fate: FateUnknown}
		}
		if got := must(bare(p).OrbitWithin(t.Context(), steps, nil)); !same(got, want) {
			t.Errorf("on %v: got %v, want %v", p.board, got, want)
		}
		if early := must(bare(p).OrbitWithin(t.Context(), max(steps-1, 0), nil)); steps > 0 && early.Fate != FateUnknown {
			t.Errorf("%s is solved too early: %v", p.Notation(), early)
		}
	})
}

func TestFarStepsByStepsEqualThoseOfTheFastRunners(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "11", "lap-skip", "relay-opening", "endless-loop", "sweep-stripes", "1x3 @line:boxball"} {
		fast, slow := NewSower(parse(t, text)), NewSower(bare(parse(t, text)))
		for _, steps := range []int64{3, MaxStep - 7, 100} {
			err := errors.Join(fast.Advance(t.Context(), steps, nil), slow.Advance(t.Context(), steps, nil))
			if err != nil || !same(slow.Moment(), fast.Moment()) || slow.Hand() != fast.Hand() {
				t.Errorf("%s: got %v (%v), want %v", text, slow.Moment(), err, fast.Moment())
			}
		}
	}
}

func TestAFarStepByStepsFailsWithoutACycleOrPastTheGround(t *testing.T) {
	for text, want := range map[string]error{"box-overtake": ErrOutOfReach, "1x9999 @line:boxball": ErrTooLong} {
		s := NewSower(bare(parse(t, text)))
		s.MaxSteps = 50
		if err := s.Advance(t.Context(), MaxStep, nil); !errors.Is(err, want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
