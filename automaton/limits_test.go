package automaton

import "testing"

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

func TestLimitsOfTheLaw(t *testing.T) {
	if g := must(FirstCycle(Board{}, MaxLawPebbles)); g.Pattern().Pebbles() != MaxLawPebbles || g.Slots() != 44721 {
		t.Errorf("1e9 pebbles have %d slots", g.Slots())
	}
	for _, n := range []int{-1, 0, MaxLawPebbles + 1} {
		if _, err := Periods(Board{}, n); err == nil {
			t.Errorf("%d pebbles accepted", n)
		}
	}
}
