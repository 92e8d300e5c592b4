package plots

import (
	"fmt"
	"io"
	"math"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestEachCycleHasItsShareOfTheStarts(t *testing.T) {
	want := []share{{period: 4, percent: 75}, {period: 2, percent: 25}}
	sameShare := func(a, b share) bool { return a.period == b.period && a.percent == b.percent }
	if got := shares(survey(t, automaton.Survey{From: 8, To: 8})[0]); !slices.EqualFunc(got, want, sameShare) {
		t.Errorf("the shares of 8 pebbles are %v", got)
	}
}

// Of the 128 starts of 8 pebbles, 96 end with period 4 and 32 with period 2.
func TestWhereTheBasinsFall(t *testing.T) {
	censuses := survey(t, automaton.Survey{From: 6, To: 8})
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) }).Read(t)
	var got []string
	for _, s := range r.Shapes {
		low, high := math.Abs(charttest.ValueAt(r.Y, slices.Min(s.Y))), charttest.ValueAt(r.Y, slices.Max(s.Y))
		got = append(got, fmt.Sprintf("%.0f: %.0f-%.0f %s", charttest.ValueAt(r.X, charttest.Mean(s.X)), low, high, s.Colour))
	}
	want := []string{
		"6: 0-100 " + charttest.Hex(periodColour(1)), "7: 0-100 " + charttest.Hex(periodColour(4)),
		"8: 0-75 " + charttest.Hex(periodColour(4)), "8: 75-100 " + charttest.Hex(periodColour(2)),
	}
	if !slices.Equal(got, want) {
		t.Errorf("the blocks are %q, want %q", got, want)
	}
}

func TestEachBlockOfTheBasinsIsNamedAndHasTheColourOfItsPeriod(t *testing.T) {
	c := basinsChartOf(t, automaton.Survey{From: 7, To: 8})
	s, r := c.Sheet(t, figure.Page{Bare: true}), c.Read(t)
	for _, block := range []struct {
		name, period     string
		pebbles, percent float64
	}{{"4 2 1", "4", 7, 50}, {"4 3 1", "4", 8, 37.5}, {"4 2 2", "2", 8, 87.5}} {
		at := r.PointOf(block.pebbles, block.percent)
		label := s.Find(t, block.name+", period "+block.period)
		if !charttest.BoxHolds(label.Box, at) || s.TopmostAt(at).Colour != s.KeyOf(t, block.period).Colour {
			t.Errorf("the block of %s is at %v, and its label at %v", block.name, at, label.Box)
		}
	}
	partings := charttest.InColour(s.Traces, look.White)
	if len(partings) != 1 || charttest.GapBetween(partings[0].Middle(), r.PointOf(8, 75)) > 0.1 {
		t.Errorf("the blocks are parted by %v", partings)
	}
}

func TestWithoutALawTheBasinsAreColouredByTheSizeOfTheirPeriods(t *testing.T) {
	cycle := wholeRun("tiny-loop").Start
	census := survey(t, automaton.Survey{Board: cycle.Board(), From: 5, To: 5})[0]
	basin := census.Basins[0]
	census.Basins = nil
	for _, period := range []int64{9, 10, 12_345_678} {
		basin.Period = period
		census.Basins = append(census.Basins, basin)
	}
	s := charttest.Chart(func(w io.Writer, p figure.Page) error { return Basins(w, p, []automaton.Census{census}) }).Sheet(t, figure.Page{})
	for period, key := range map[string]string{"9": "1 to 9", "10": "10 to 99", "12345678": "1,000,000 or more"} {
		if block := s.TopmostAt(s.Find(t, ".*, period "+period).Middle()); block.Colour != s.KeyOf(t, key).Colour {
			t.Errorf("period %s lacks the colour of %s", period, key)
		}
	}
}
