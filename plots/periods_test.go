package plots

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestPeriodPoints(t *testing.T) {
	c := must(FindPeriods(t.Context(), line, 6, 10, nil))
	if want := []PeriodPoint{{Pebbles: 6, Period: 1}, {Pebbles: 7, Period: 4}, {Pebbles: 8, Period: 2}, {Pebbles: 8, Period: 4}, {Pebbles: 9, Period: 4}, {Pebbles: 10, Period: 1}}; c.highest() != 4 || !slices.Equal(c.Points, want) {
		t.Fatalf("got %v up to %d", c.Points, c.highest())
	}
	for i, want := range []periodKind{marchingGroup, longestPeriod, shorterPeriod, longestPeriod, longestPeriod, marchingGroup} {
		if c.kindOf(i) != want {
			t.Errorf("%v is marked as %d", c.Points[i], c.kindOf(i))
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

// The longest periods are OEIS A183110, and the shorter one A054531.
func TestWhereThePeriodsFall(t *testing.T) {
	r := periodsOf(t, line, 1, 10).Read(t)
	r.HasMarks(t, look.Blue, "2:2 4:3 5:3 7:4 8:4 9:4")
	r.HasMarks(t, look.Green, "8:2")
	r.HasMarks(t, look.Orange, "1:1 3:1 6:1 10:1")
}

// The longest periods are those of automaton/testdata/relay-cycles.csv.
func TestWhereRelayPeriodsFallOnALogarithmicAxis(t *testing.T) {
	relay := must(automaton.ParseBoard("ring:12:relay"))
	r := periodsOf(t, relay, 8, 17).Read(t)
	r.HasMarks(t, look.Blue, "9:6 11:17 12:11 13:48 14:42 15:135 16:118 17:378")
	r.HasMarks(t, look.Orange, "")
	if r.Y[2].Value != 100 {
		t.Errorf("the ticks are %v", r.Y)
	}
}

// The periods are those of automaton/testdata/sweep-cycles.csv, and of the cycles 2, 3, 2 1, 4, 3 1 and 3 0 1.
func TestWhereTheSweepPeriodsFall(t *testing.T) {
	board := must(automaton.ParseBoard("line:sweep"))
	c := periodsOf(t, board, 2, 8)
	longest := c.Read(t).Centres(look.Blue, "%.0f:%.0f")
	for pebbles, period := range map[int]int{2: 2, 3: 4, 4: 4, 6: 12, 7: 18, 8: 36} {
		if mark := fmt.Sprintf("%d:%d", pebbles, period); !strings.Contains(" "+longest+" ", " "+mark+" ") {
			t.Errorf("no mark at %s among %s", mark, longest)
		}
	}
	c.Sheet(t, figure.Page{}).Says(t, "linked")
}

func TestAChartWithoutCyclesSaysSo(t *testing.T) {
	c := must(FindPeriods(t.Context(), must(automaton.ParseBoard("ring:4:relay")), 1, 4, nil))
	var text strings.Builder
	must(0, c.DrawText(&text, figure.Page{}, 80, 24))
	for _, drawn := range []string{text.String(), charttest.SVGText(t, charttest.Chart(c.Draw).On(t, figure.Page{Format: figure.SVG, Bare: true}))} {
		if !strings.Contains(drawn, "every move comes to rest") {
			t.Errorf("it says only: %s", drawn)
		}
	}
}

func TestThePeriodsOfSomeHundredCountsHaveMarksLargeEnoughToTellApart(t *testing.T) {
	s := charttest.Chart(must(FindPeriods(t.Context(), line, 1, 300, nil)).Draw).Sheet(t, figure.Page{})
	for _, kind := range periodMarks {
		for _, mark := range charttest.InColour(s.Fills, kind.Colour) {
			if width := mark.Box().Size().X; width < vg.Millimeter {
				t.Fatalf("a mark in %s is %.1f points wide", mark.Colour, width)
			}
		}
	}
}

func TestAMillionCountsStaySmall(t *testing.T) {
	charttest.SkipIfShort(t)
	var svg bytes.Buffer
	if err := periodsOf(t, line, 1, MaxRange)(&svg, figure.Page{Format: figure.SVG}); err != nil || svg.Len() > 2<<20 {
		t.Errorf("%d bytes (%v)", svg.Len(), err)
	}
}
