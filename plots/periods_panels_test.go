package plots

import (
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

func TestPanelsShareTheirAxes(t *testing.T) {
	var charts []PeriodChart
	for _, cups := range []int{2, 5} {
		charts = append(charts, must(FindPeriods(t.Context(), must(automaton.Ring(cups)), 1, 14, nil)))
	}
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, charts) }).Read(t)
	if half := len(r.Y) / 2; !slices.Equal(r.Y[:half], r.Y[half:]) || r.Y[half-1].Value != 5 {
		t.Errorf("the ticks of the periods are %v", r.Y)
	}
	var longest [2]float64
	for _, s := range r.Shapes {
		panel := 0
		if charttest.Mean(s.X) > r.X[len(r.X)/2].Place-10 {
			panel = 1
		}
		longest[panel] = max(longest[panel], math.Round(charttest.ValueAt(r.Y[:len(r.Y)/2], charttest.Mean(s.Y))))
	}
	if longest != [2]float64{2, 5} {
		t.Errorf("the longest periods are drawn at %v", longest)
	}
}

func TestPanelsStandInReadingOrderOverOneNameOfEachAxis(t *testing.T) {
	s := gallery(t)["panels"].Sheet(t, figure.Page{}).Says(t, "board by board")
	titles := s.Matching(`ring:\d`)
	for i, title := range titles[1:] {
		before := titles[i].Box
		follows := title.Box.Min.Y == before.Min.Y && title.Box.Min.X > before.Max.X
		if beginsRow := i+1 == 3; beginsRow {
			follows = title.Box.Max.Y < before.Min.Y && title.Box.Min.X == titles[0].Box.Min.X
		}
		if !follows {
			t.Errorf("%s is at %v, after %v", title.Words, title.Box, before)
		}
	}
	if len(titles) != 5 || len(s.Matching("pebbles")) != 1 || len(s.Matching("period, in sowings")) != 1 {
		t.Errorf("the panels say: %s", s.Words())
	}
	panelsOf(t, "ring:3").Sheet(t, figure.Page{}).Says(t, "3 cups").Omits(t, "board by board")
}

func TestEachPanelHasItsTitleOverItsMiddleAndTheAxesTheirNamesOutside(t *testing.T) {
	s := panelsOf(t, "ring:2", "ring:3", "ring:4", "ring:5").Sheet(t, figure.Page{Bare: true})
	var grounds, uprights []charttest.Outline
	for _, rule := range charttest.InColour(s.Traces, look.Grey) {
		if size := rule.Box().Size(); size.X > 20 {
			grounds = append(grounds, rule)
		} else if size.Y > 20 {
			uprights = append(uprights, rule)
		}
	}
	for i, title := range s.Matching(`ring:\d`) {
		if above := title.Box.Min.Y - uprights[i].Box().Max.Y; above < 0 || above > 15 || math.Abs(float64(title.Middle().X-grounds[i].Middle().X)) > 5 {
			t.Errorf("%s takes %v, over the axes %v and %v", title.Words, title.Box, grounds[i].Box(), uprights[i].Box())
		}
	}
	all := charttest.Outline{Corners: slices.Concat(uprights[0].Corners, grounds[3].Corners)}
	across, up := s.Find(t, "pebbles"), s.Find(t, "period, in sowings")
	if math.Abs(float64(across.Middle().X-all.Middle().X)) > 8 || across.Box.Max.Y > all.Box().Min.Y || up.Box.Max.X > all.Box().Min.X-10 || up.Box.Size().Y < 50 {
		t.Errorf("the names take %v and %v, round %v", across.Box, up.Box, all.Box())
	}
}

// 4 pebbles have no cycle on 4 cups, and one of period 1 on 5.
func TestAnEmptyPanelDoesNotSpeakForTheOthers(t *testing.T) {
	var charts []PeriodChart
	for _, board := range []string{"ring:4:relay", "ring:5:relay"} {
		charts = append(charts, must(FindPeriods(t.Context(), must(automaton.ParseBoard(board)), 1, 4, nil)))
	}
	panels := charttest.Chart(func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, charts) })
	if text := charttest.SVGText(t, panels.On(t, figure.Page{Format: figure.SVG})); strings.Contains(text, "no cycle") || !strings.Contains(text, "longest period") {
		t.Errorf("the chart says: %s", text)
	}
}
