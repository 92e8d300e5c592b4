package plots

import (
	"io"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

func TestChartsRefuseWhatTheyCannotShow(t *testing.T) {
	small := figure.Page{Format: figure.SVG}
	withPoint := func(pebbles, period int) PeriodChart {
		return PeriodChart{From: 3, To: 5, Points: []PeriodPoint{{pebbles, period}}}
	}
	for i, err := range []error{
		withPoint(2, 1).Draw(io.Discard, small), withPoint(6, 1).Draw(io.Discard, small), withPoint(4, 0).Draw(io.Discard, small),
		PeriodPanels(io.Discard, small, nil),
		PeriodPanels(io.Discard, small, slices.Repeat([]PeriodChart{withPoint(4, 3)}, MaxPanels+1)),
		Spacetime(t.Context(), io.Discard, small, Run{Start: wholeRun("3").Start, Steps: automaton.MaxStep + 1}),
	} {
		if err == nil {
			t.Errorf("chart %d was drawn", i)
		}
	}
}

func TestFindingPeriodsByTheLawReportsEachCount(t *testing.T) {
	var reports [][2]int64
	must(FindPeriods(t.Context(), line, 5, 7, func(done, total int64) { reports = append(reports, [2]int64{done, total}) }))
	if !slices.Equal(reports, [][2]int64{{0, 3}, {1, 3}, {2, 3}}) {
		t.Errorf("the reports are %v", reports)
	}
}
