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

func TestASowingLeavesTheExtrasWhereTheNextGroupHasThem(t *testing.T) {
	for _, c := range smallCases() {
		for g := range must(Cycles(c.board, c.most)) {
			p := g.Pattern()
			next, _ := p.Step().Group()
			for i := range next.Slots() {
				cup := i + 1
				if cup == c.board.cups {
					cup = 0
				}
				if g.HasExtraDuring(p.Sowing(p.Cup(0)), cup) != next.HasExtra(i) {
					t.Fatalf("%s, cup %d", p.Notation(), cup)
				}
			}
		}
	}
}
