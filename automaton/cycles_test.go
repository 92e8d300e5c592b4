package automaton

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestNextGoesThroughAllCyclesByPeriod(t *testing.T) {
	var all []Group
	for _, period := range must(Periods(Board{}, 128)) {
		all = slices.AppendSeq(all, must(CyclesOfPeriod(Board{}, 128, period)))
	}
	want := slices.Collect(must(Cycles(Board{}, 128)))
	slices.SortStableFunc(want, func(a, b Group) int { return a.Period() - b.Period() })
	if len(all) != 810 || !slices.Equal(all, want) {
		t.Fatalf("got %d cycles, want the 810 by period", len(all))
	}
	for i, g := range all {
		if next := all[(i+1)%len(all)]; g.Next() != next || next.Previous() != g {
			t.Fatalf("%s and %s are not neighbours", g.Word(), next.Word())
		}
	}
}

func TestPreviousUndoesNextOnLargeGroups(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		extras := rapid.SliceOfN(rapid.Bool(), 20, 120).Draw(t, "extras")
		g := withExtras(extras...)
		if next := g.Next(); next.Previous() != g.Name() || next.Pebbles() != g.Pebbles() || next != next.Name() {
			t.Fatalf("%s > %s > %s", g.Name().Word(), next.Word(), next.Previous().Word())
		}
	})
}
