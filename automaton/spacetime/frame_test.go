package spacetime

import (
	"slices"
	"testing"

	"example.org/owari/automaton"
)

// Under box-ball a group of k pebbles moves k cups a pass, and under S2+/T lone pebbles lie still.
func TestAFrameMovesWithMostOfThePebblesAndHoldsThemAll(t *testing.T) {
	for text, want := range map[string]struct{ left, speed, cups int64 }{
		"1 1 1 @line:boxball":       {100, 3, 3},
		"1 0x5 1x4 @line:boxball":   {100 - 2*10, 3, 10 + 3*10},
		"1 1 0 1 @line:S2+/T":       {100, 0, 4},
		"1 0 0 4 3 2 1 @line:S2+/T": {100 - 10, 1, 7 + 10},
		"4 3 2 1 0 2 1 @line:sweep": {100, 1, 7},
	} {
		m := automaton.Moment{Pattern: parse(t, text), Rear: 100}
		var extents []Extent
		for run := m.Passer(0); len(extents) <= 10 && run.GoTo(t.Context(), int64(len(extents))) == nil; {
			extents = append(extents, ExtentOf(run, int64(len(extents))))
		}
		f := FrameRound(extents, MeanSpeed(extents[0], extents[10]))
		if f.Left != want.left || f.Speed.Cups != want.speed || f.Cups != want.cups {
			t.Errorf("%s has the frame %+v, want %+v", text, f, want)
		}
		for run := m.Passer(0); m.Step <= 10 && run.GoTo(t.Context(), m.Step) == nil; m = m.Next() {
			cells := make([]Cell, f.Cups)
			for cup, held := range m.Pattern.Cups() {
				cells[m.Place(cup)-f.LeftAt(m.Step)].Pebbles = int32(held)
			}
			if got := f.Row(run, m.Step, 1000); !slices.Equal(got, cells) {
				t.Errorf("step %d of %s has the cells %v, want %v", m.Step, text, got, cells)
			}
		}
	}
}

func TestGroupsThatAreFarApartEachFillAFewCells(t *testing.T) {
	const step = 1e12
	run := automaton.Moment{Pattern: parse(t, "1 0x9 2 1 0x9 3 3 2 2 1 1 @S2+/T3")}.Passer(0) // at the speeds 0, 1 and 2
	if err := run.GoTo(t.Context(), step); err != nil {
		t.Fatal(err)
	}
	e := ExtentOf(run, step)
	var full []int
	for column, cell := range FrameRound([]Extent{e}, automaton.Speed{}).Row(run, step, 1000) {
		if cell.Pebbles > 0 {
			full = append(full, column)
		}
	}
	if want := []int{0, 1, 2, 499, 500, 501, 997, 998, 999}; !slices.Equal(full, want) || e.FirstScooped != step+10 {
		t.Errorf("the cells %v are full, want %v, and its extent is %+v", full, want, e)
	}
}
