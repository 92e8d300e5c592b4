package plots

import (
	"slices"
	"testing"

	"example.org/owari/automaton"
)

func diagramOf(t *testing.T, text string, steps int64) diagram {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	r, err := Run{Start: p, Steps: steps, byGroups: true}.Trace(t.Context(), spacetimeSteps)
	if err != nil {
		t.Fatal(err)
	}
	d, err := sample(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestALoneGroupStandsUprightInTheFrame(t *testing.T) {
	for text, period := range map[string]int{"3 2 1 @line:S1+/T3": 1, "2 0 2 @line:S1+/T3": 3, "3 1 0 1 @line:S1+/T3": 14, "1 0 1 @line:S2+/T": 1} {
		d := diagramOf(t, text, 100)
		for row := period; row < len(d.cells); row++ {
			if !slices.Equal(d.cells[row], d.cells[row-period]) || d.losesRear {
				t.Fatalf("%s: row %d is %v, and a period before %v", text, row, d.cells[row], d.cells[row-period])
			}
		}
	}
}

func TestPebblesThatLieStillDoNotWidenTheFrame(t *testing.T) {
	d := diagramOf(t, "1 0 0 2 1 @line:S2+/T", 800)
	if last := d.cells[len(d.cells)-1]; !d.losesRear || d.cups > 110 || last[len(last)-2].Pebbles != 2 {
		t.Errorf("the frame has %d cups, and its last row is %v", d.cups, last)
	}
}
