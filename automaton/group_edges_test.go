package automaton

import "testing"

func TestTogglingChangesOneSlotEitherWay(t *testing.T) {
	g := withExtras(false, true, true, false)
	for slot, want := range map[int]string{-1: "0110", 0: "1110", 1: "0010", 2: "0100", 3: "0111", 4: "0110"} {
		if got := g.Toggle(slot).Word(); got != want {
			t.Errorf("slot %d gives %s, want %s", slot, got, want)
		}
	}
}

// 3 3 2 > 4 3 1, which is the greatest on its cycle.
func TestTheOrbitOfAGroupIsNamedByItsCycle(t *testing.T) {
	o := withExtras(false, true, true, false).Orbit()
	if o.Start.String() != "3 3 2" || o.Cycle.String() != "4 3 1" || o.Period != 4 {
		t.Errorf("the orbit is %+v", o)
	}
}

func TestNumbersOutOfTheirRangeAreRefused(t *testing.T) {
	p := must(Parse("3 4 2 1"))
	errorOf := func(_ any, err error) error { return err }
	_, _, farAhead := p.Add(MaxCups+1, 1)
	_, _, farBehind := p.Add(-MaxCups-1, 1)
	for i, err := range []error{
		errorOf(Marching(Board{}, 0)), errorOf(Marching(Board{}, MaxLawPebbles)), errorOf(CyclesOfPeriod(Board{}, 8, 0)),
		errorOf(p.OrbitWithin(t.Context(), -1, nil)), errorOf(p.OrbitWithin(t.Context(), MaxStep+1, nil)),
		errorOf(advanced(t.Context(), p, -1, nil)), errorOf(advanced(t.Context(), p, MaxStep+1, nil)),
		errorOf(Sample{Pebbles: 5, Starts: -1}.Transients(t.Context(), nil)), farAhead, farBehind,
	} {
		if err == nil {
			t.Errorf("call %d was not refused", i)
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
