package automaton

import "testing"

// 2 0 2 moves 4 cups in 3 passes, and a lone pebble 1 in each. So it takes 9000 passes to close a gap of 3000 cups.
func TestAPasserTellsWhenAndWhereGroupsHaveMet(t *testing.T) {
	const firstStep, rear, passes, cups, slack = 5000, 1_000_000, 9000, 12_000, 200
	run := Moment{Pattern: must(Parse("2 0 2 0x3000 1 @S1+/T3")), Step: firstStep, Rear: rear}.Passer(0)
	if err := run.GoTo(t.Context(), firstStep+2*passes); err != nil {
		t.Fatal(err)
	}
	step, place := run.LastCollision()
	if late, far := step-firstStep-passes, place-rear-cups; max(late, -late, far, -far) > slack {
		t.Errorf("they have met at step %d, in cup %d", step, place)
	}
	for place := range run.FullCups() {
		if place < rear+cups+passes-slack {
			t.Errorf("a pebble has fallen behind, in cup %d", place)
		}
	}
}
