package plots

import (
	"image/color"
	"io"
	"math"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// The values follow from the formulas of OEIS A177922.
func TestWhereTheTransientsFall(t *testing.T) {
	censuses := survey(t, automaton.Survey{From: 3, To: 10})
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) }).Read(t)
	r.HasMarks(t, look.Blue, "3:3 4:3 5:5 6:9 7:6 8:8 9:13 10:18")
	r.HasMarks(t, look.Orange, "3:3 6:9 10:18")
}

// The formula swings between about 2n and 3n.
func TestWhereTheFormulaFallsPastTheCensus(t *testing.T) {
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return TransientFormula(w, p, 1, MaxRange, nil) }).Read(t)
	band := r.Shapes[0]
	for i := range band.X {
		pebbles := charttest.ValueAt(r.X, band.X[i])
		want := 3.0
		if i >= len(band.X)/2 {
			want = 2
		}
		if ratio := charttest.ValueAt(r.Y, band.Y[i]) / pebbles; pebbles > 1e5 && math.Abs(ratio-want) > 0.02 {
			t.Fatalf("at %.0f pebbles the band reaches %.2f sowings a pebble", pebbles, ratio)
		}
	}
}

func TestEachCurvePassesThroughItsDots(t *testing.T) {
	for name, c := range map[string]struct {
		chart  charttest.Chart
		colour color.RGBA
	}{
		"the formula": {transientsOf(t, automaton.Survey{From: 3, To: 22}), look.Green},
		"a ring":      {transientsOf(t, automaton.Survey{Board: boardOf("ring:3"), From: 3, To: 12}), look.PaleBlue},
		"pi":          {gallery(t)["pi"], look.PaleBlue},
	} {
		s := c.chart.Sheet(t, figure.Page{Bare: true})
		curves, dots := charttest.InColour(s.Traces, c.colour), charttest.InColour(s.Fills, look.Blue)[1:] // the first is in the legend
		for _, dot := range dots {
			if at := dot.Middle(); len(curves) != 1 || math.Abs(float64(curves[0].HeightAt(at.X)-at.Y)) > 0.5 || dot.Box().Size().X < 1 {
				t.Fatalf("%s: no curve passes through %v", name, at)
			}
		}
	}
}

func TestTheProvedTransientsAreMetAtTheTriangularNumbers(t *testing.T) {
	for _, sorted := range []bool{false, true} {
		var marked []int
		for _, c := range survey(t, automaton.Survey{From: 1, To: 21, Sorted: sorted}) {
			if transient, _, known := provedTransient(c); known && int64(transient) == c.LongestTransient {
				marked = append(marked, c.Pebbles)
			}
		}
		if !slices.Equal(marked, []int{1, 3, 6, 10, 15, 21}) {
			t.Errorf("sorted %v: the known values are met at %v", sorted, marked)
		}
	}
}
