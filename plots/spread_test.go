package plots

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestWhereTheSpreadFalls(t *testing.T) {
	d := automaton.Distribution{Pebbles: 9, Tallies: []automaton.Tally{{Value: 0, Starts: 6}, {Value: 1, Starts: 10}, {Value: 5, Starts: 4}}}
	spread := charttest.Chart(func(w io.Writer, p figure.Page) error { return Spread(w, p, d) })
	r := spread.Read(t)
	var bars []string
	for _, s := range r.Shapes[:3] {
		bars = append(bars, fmt.Sprintf("%.0f:%.0f", math.Abs(charttest.ValueAt(r.X, charttest.Mean(s.X))), charttest.ValueAt(r.Y, slices.Max(s.Y))))
	}
	if !slices.Equal(bars, []string{"0:6", "1:10", "5:4"}) || !strings.HasPrefix(r.Centres(look.Orange, "%.0f:%.0f"), "5:") {
		t.Errorf("the bars are %q, and the longest is at %s", bars, r.Centres(look.Orange, "%.0f:%.0f"))
	}
	for _, want := range []string{"exact: all 20 starts", "20 random starts, seed 7"} {
		if text := charttest.SVGText(t, spread.On(t, figure.Page{Format: figure.SVG, Bare: true})); !strings.Contains(text, want) || !strings.Contains(text, "mean 1.5") {
			t.Errorf("the chart lacks %q or its mean: %s", want, text)
		}
		d.Samples, d.Seed = 20, 7
	}
}

func TestASpreadIsOfTransientsOnly(t *testing.T) {
	distributions := must(automaton.Survey{From: 5, To: 5}.Distributions(t.Context(), automaton.ByPredecessors, nil))
	for d, err := range distributions {
		if Spread(io.Discard, figure.Page{Format: figure.SVG}, must(d, err)) == nil {
			t.Error("predecessors were charted as transients")
		}
	}
}

func TestAWideSpreadGathersItsStartsInBars(t *testing.T) {
	tallies := []automaton.Tally{{Value: 103, Starts: 2}, {Value: 104, Starts: 3}, {Value: 105, Starts: 4}, {Value: 601, Starts: 1}}
	c := spreadOf(automaton.Distribution{Pebbles: 200, Tallies: tallies})
	s, r := c.Sheet(t, figure.Page{Bare: true}).Says(t, "bars of 5", "longest 601", "mean 153.9"), c.Read(t)
	var bars []string
	for _, bar := range r.Shapes {
		if bar.Colour == charttest.Hex(look.Blue) {
			first, last := charttest.ValueAt(r.X, slices.Min(bar.X)), charttest.ValueAt(r.X, slices.Max(bar.X))
			bars = append(bars, fmt.Sprintf("%.0f-%.0f:%.0f", first, last, charttest.ValueAt(r.Y, slices.Max(bar.Y))))
		}
	}
	if want := []string{"100-104:5", "105-109:4", "600-604:1"}; !slices.Equal(bars, want) {
		t.Errorf("the bars are %q, want %q", bars, want)
	}
	if at := charttest.ValueAt(r.X, float64(charttest.InColour(s.Traces, look.Ink)[0].Middle().X)); math.Abs(at-153.9) > 0.1 {
		t.Errorf("the mean is drawn at %.1f", at)
	}
}

func TestTheBarsOfASpreadStandApartOverTheirValuesWithTheMarksAbove(t *testing.T) {
	tallies := []automaton.Tally{{Value: 20, Starts: 1_000_000}, {Value: 21, Starts: 500_000}, {Value: 26, Starts: 1}}
	c := spreadOf(automaton.Distribution{Pebbles: 9, Tallies: tallies})
	r, s := c.Read(t), c.Sheet(t, figure.Page{Bare: true})
	s = s.Under(s.Find(t, "mean.*").Box.Min.Y - 3)
	bars, ground := charttest.InColour(s.Fills, look.Blue), charttest.PlaceOf(r.Y, 0)
	pitch := charttest.PlaceOf(r.X, 21) - charttest.PlaceOf(r.X, 20)
	for i, bar := range bars {
		size := bar.Box().Size()
		if math.Abs(float64(bar.Middle().X-charttest.PlaceOf(r.X, float64(tallies[i].Value)))) > 0.1 || size.X >= pitch || size.X < pitch*0.7 || bar.Box().Max.Y < ground+0.5 {
			t.Errorf("the bar of %+v takes %v", tallies[i], bar.Box())
		}
	}
	if longest := charttest.InColour(s.Fills, look.Orange)[0].Box(); len(bars) != 3 || longest.Min.Y < ground {
		t.Errorf("there are %d bars, and the mark of the longest takes %v", len(bars), longest)
	}
}
