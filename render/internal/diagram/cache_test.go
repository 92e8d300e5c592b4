package diagram

import (
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
)

func sourceOf(t *testing.T, text string) Source {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return Source{Before: func(int64) automaton.Moment { return automaton.Moment{Pattern: p} }, MaxSteps: 5000}
}

// Each layout differs from the one before, so that rows that are kept would be wrong.
func TestKeptRowsAreThoseOfPlainSowing(t *testing.T) {
	from, cache := sourceOf(t, "9 60 4 12"), new(Cache)
	l := Layout{Cells: 6, Scale: spacetime.Scale{CupsPerCell: 1}, Stride: 1, Lines: 5, RowsPerLine: 2}
	for _, change := range []func(){
		func() {}, func() { l.FirstStep = 4 }, func() { l.Offset = 7 }, func() { l.CupsPerCell, l.Offset = 2, 0 },
		func() { l.Stride = 3 }, func() { l.FirstStep = 1 }, func() { l.Cells = 40 },
	} {
		change()
		for i, row := range cache.Rows(t.Context(), l, from) {
			m := from.Before(0)
			for range l.FirstStep + int64(i)*l.Stride {
				m = m.Next()
			}
			cups := append(m.Pattern.Cups(), make([]int, 100)...)
			for cell := range l.Offset/l.CupsPerCell + l.Cells {
				want := slices.Max(cups[cell*l.CupsPerCell : (cell+1)*l.CupsPerCell])
				got := int(append(row.Cells, make([]spacetime.Cell, 100)...)[cell].Pebbles)
				if got != want || row.Rear != m.Rear {
					t.Fatalf("in %+v, cell %d of step %d holds %d, want %d", l, cell, m.Step, got, want)
				}
			}
		}
	}
}

func TestAPictureThatScrollsCostsOnlyItsNewRows(t *testing.T) {
	from, cache := sourceOf(t, "300 @ring:30:endless"), new(Cache)
	l := Layout{Ring: 30, Cells: 30, Scale: spacetime.Scale{CupsPerCell: 1}, FirstStep: 2000, Stride: 10, Lines: 20, RowsPerLine: 1}
	const stepCost = 7
	from.StepCost = stepCost
	costs := func(steps, rows int64) {
		t.Helper()
		if work := cache.Work(l, from); work != steps*stepCost+rows*30 {
			t.Errorf("from step %d the work is %d, want that of %d steps and %d rows", l.FirstStep, work, steps, rows)
		}
		cache.Rows(t.Context(), l, from)
	}
	costs(2190, 20)
	costs(0, 0)
	l.FirstStep += 20
	costs(20, 2)
	l.FirstStep -= 10
	costs(2010, 1)
}

func TestRowsOutOfReachAreEmpty(t *testing.T) {
	l := Layout{Ring: 30, Cells: 30, Scale: spacetime.Scale{CupsPerCell: 1}, Stride: 1_000_000, Lines: 3, RowsPerLine: 1}
	rows := new(Cache).Rows(t.Context(), l, sourceOf(t, "300 @ring:30:endless"))
	if rows[0].Cells == nil || rows[1].Cells != nil || rows[2].Cells != nil {
		t.Errorf("the rows are %+v", rows)
	}
}
