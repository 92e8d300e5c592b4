package plots

import (
	"math"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func chartOfPatterns(t *testing.T, texts ...string) PeriodChart {
	t.Helper()
	periods := PatternPeriods{Name: "these"}
	for _, text := range texts {
		periods.Add(automaton.Member{}, must(must(automaton.Parse(text)).Orbit(t.Context(), nil)))
	}
	return must(periods.Chart(AcrossPebbles))
}

func asText(c PeriodChart, page figure.Page) string {
	var text strings.Builder
	must(0, c.DrawText(&text, page, 80, 24))
	return text.String()
}

// The periods are those of the named patterns two-step, four-step, waltz and parade.
func TestPatternsThatShareAPointHaveAMarkOfTheirOwn(t *testing.T) {
	c := chartOfPatterns(t, "4 3 2 1", "4 2 2", "4 3 1", "2 1 1", "3 1")
	r := charttest.Chart(c.Draw).Read(t)
	r.HasMarks(t, look.Blue, "8:2 8:4 10:1")
	r.HasMarks(t, look.Orange, "4:3")
	charttest.Chart(c.Draw).Sheet(t, figure.Page{}).Says(t, "The periods of these on the line", "one pattern", "several patterns").Omits(t, "left out")
	if text := asText(c, figure.Page{}); !strings.Contains(text, "\n3 |  ^\n") || !strings.HasSuffix(text, "o one pattern   ^ several patterns\n") {
		t.Errorf("as text it is\n%s", text)
	}
}

func TestAChartCountsThePatternsWithoutAPeriod(t *testing.T) {
	mixed := chartOfPatterns(t, "relay-opening", "box-overtake", "2x6 @line:sweep")
	charttest.Chart(mixed.Draw).Sheet(t, figure.Page{}).Says(t, "several boards", "2 without a known period left out", "243", "logarithmic")
	charttest.Chart(chartOfPatterns(t, "relay-opening").Draw).Sheet(t, figure.Page{}).Says(t, noPatternToMark)
}

func TestPatternsMayHaveAnyPebblesAndAnyPeriod(t *testing.T) {
	periods := PatternPeriods{}
	periods.Add(automaton.Member{}, automaton.Orbit{Start: must(automaton.Parse("1")), Period: 1})
	periods.Add(automaton.Member{}, automaton.Orbit{Start: must(automaton.Parse("1e8")), Period: math.MaxInt64})
	c := must(periods.Chart(AcrossPebbles))
	for _, c.Scale = range []Scale{LinearScale, LogScale} {
		if marks := charttest.InColour(charttest.Chart(c.Draw).Sheet(t, figure.Page{NoLegend: true}).Fills, look.Blue); len(marks) != 2 {
			t.Errorf("on scale %d there are %d marks", c.Scale, len(marks))
		}
		if text := asText(c, figure.Page{Bare: true}); !strings.HasPrefix(text, "9223372036854775807 |") || strings.Count(text, "o\n") != 2 {
			t.Errorf("on scale %d it is\n%s", c.Scale, text)
		}
	}
}

func TestAChosenScaleReplacesTheUsualOne(t *testing.T) {
	steep, flat := chartOfPatterns(t, "2x6 @line:sweep"), chartOfPatterns(t, "1")
	steep.Scale, flat.Scale = LinearScale, LogScale
	charttest.Chart(steep.Draw).Sheet(t, figure.Page{}).Says(t, "200").Omits(t, "logarithmic")
	charttest.Chart(flat.Draw).Sheet(t, figure.Page{}).Says(t, "logarithmic")
	if text := asText(flat, figure.Page{}); !strings.Contains(text, "1 |  o\n") {
		t.Errorf("as text it is\n%s", text)
	}
}

func TestTheNameOfAFileNeverStopsItsChart(t *testing.T) {
	for name, want := range map[string]string{"播种.csv": "in 播种.csv on", "שלום.csv": "in שלום.csv on", "a\x1b.csv": "of some patterns on", "λ.csv": "in λ.csv on"} {
		periods := PatternPeriods{Name: "the patterns in " + name}
		periods.Add(automaton.Member{}, must(wholeRun("4 2 2").Start.Orbit(t.Context(), nil)))
		chart := must(periods.Chart(AcrossPebbles))
		charttest.Chart(chart.Draw).Sheet(t, figure.Page{Width: 85}).Says(t, want)
		if title := chart.figure(figure.Page{Format: figure.PDF}).Title; strings.Contains(title, "some patterns") == (name == "λ.csv") {
			t.Errorf("in a PDF the title for %q is %q", name, title)
		}
	}
}

func TestALoneKindHasNoLegendAndNoLegendHasNoNumbers(t *testing.T) {
	c := chartOfPatterns(t, "2x6 @line:sweep", "box-overtake")
	charttest.Chart(c.Draw).Sheet(t, figure.Page{}).Says(t, "243", "1 without a known period").Omits(t, "one pattern")
	charttest.Chart(c.Draw).Sheet(t, figure.Page{NoLegend: true}).Omits(t, "243")
	if text := asText(c, figure.Page{}); strings.Contains(text, "one pattern") {
		t.Errorf("as text it is\n%s", text)
	}
}

// The periods are those of the named patterns two-step and four-step.
func TestAFamilyOfEqualPebblesGoesAcrossByK(t *testing.T) {
	var periods PatternPeriods
	for k, text := range map[int64]string{3: "4 2 2", 5: "4 3 1"} {
		periods.Add(automaton.Member{K: k}, must(must(automaton.Parse(text)).Orbit(t.Context(), nil)))
	}
	chart := charttest.Chart(must(periods.Chart(periods.SuitedAcross())).Draw)
	chart.Read(t).HasMarks(t, look.Blue, "3:2 5:4")
	chart.Sheet(t, figure.Page{}).Says(t, "k is its number")
	periods.Add(automaton.Member{K: 1e18}, must(must(automaton.Parse("9")).Orbit(t.Context(), nil)))
	if _, err := periods.Chart(AcrossK); periods.SuitedAcross() != AcrossPebbles || err == nil {
		t.Errorf("it goes across by %v, and by k gives %v", periods.SuitedAcross(), err)
	}
}
