package plots

import (
	"io"
	"slices"
	"testing"

	"example.org/owari/automaton"
)

func TestChartsRefuseWhatTheyCannotShow(t *testing.T) {
	small := Page{Format: SVG}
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

func TestAPDFLacksTheLettersBeyondWesternEurope(t *testing.T) {
	for page, want := range map[Page]string{
		{Format: PDF, Title: "Игра"}: "Игра", {Format: PDF, Title: "Awélé"}: "", {Format: SVG, Title: "Игра"}: "",
	} {
		if got := page.MissingLetters(); got != want {
			t.Errorf("%+v lacks %q, want %q", page, got, want)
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
