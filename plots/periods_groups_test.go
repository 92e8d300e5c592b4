package plots

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

// chartOfGroups has two groups of one period and speed, one that is faster, and a count with none.
func chartOfGroups(t *testing.T, unknown int64) PeriodChart {
	t.Helper()
	b := automaton.TypedBoards()[0]
	return PeriodsOfGroups([]automaton.Census{
		{Board: b, Pebbles: 4, Basins: []automaton.Basin{{Period: 3, Shift: 4}, {Period: 3, Shift: 3}, {Period: 3, Shift: 3}}},
		{Board: b, Pebbles: 5, Unknown: unknown},
	})
}

func TestAChartOfGroupsHasAPointForEachPeriodAndSpeed(t *testing.T) {
	if got, want := chartOfGroups(t, 0).Points, []PeriodPoint{{4, 3, 3}, {4, 3, 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChartOfGroupsClaimsThatACountHasNoneOnlyIfItIsExact(t *testing.T) {
	for unknown := range int64(2) {
		var svg, text bytes.Buffer
		c := chartOfGroups(t, unknown)
		if err := c.Draw(&svg, figure.Page{Format: figure.SVG}); err != nil {
			t.Fatal(err)
		}
		if err := c.DrawText(&text, figure.Page{}, 80, 24); err != nil {
			t.Fatal(err)
		}
		for _, chart := range []string{svg.String(), text.String()} {
			if strings.Contains(chart, "all starts split") != (unknown == 0) || strings.Contains(chart, "unknown") != (unknown > 0) {
				t.Errorf("with %d unknown: %s", unknown, chart)
			}
		}
		if !strings.Contains(svg.String(), ">4/3<") || !strings.Contains(text.String(), "+o") {
			t.Errorf("the speeds are not told apart:\n%s", text.String())
		}
	}
}

func TestAChartOfGroupsNamesItsRuleAndOnlyTheSpeedsThatItShows(t *testing.T) {
	var svg bytes.Buffer
	if err := chartOfGroups(t, 0).Draw(&svg, figure.Page{Format: figure.SVG}); err != nil {
		t.Fatal(err)
	}
	for text, isShown := range map[string]bool{
		"The groups on the line, by the S1+/T3 rule": true, ">1 cup a pass<": true, ">between 1 and 2<": true, ">2 or more<": false,
	} {
		if strings.Contains(svg.String(), text) != isShown {
			t.Errorf("%q should be shown: %v", text, isShown)
		}
	}
}
