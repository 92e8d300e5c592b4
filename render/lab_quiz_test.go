package render

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/ui"
)

// The whole chart would answer the questions that are yet to come.
func TestTheChartOfAQuizHasOnlyThePeriodsThatWereAnswered(t *testing.T) {
	s := watch(t, "3 1", Viewer{Lab: true, Quiz: true}).Press("v").Sees("periods found", "×").Lacks("•")
	s.Press("> Enter > Enter v") // 7 pebbles stay unanswered
	if marks := strings.Count(s.Text(), "•"); marks != 1 {
		t.Errorf("beside the present one there are %d marks:\n%s", marks, s.Text())
	}

	viewerAtEachSize(t, "3 1", Viewer{Lab: true, Quiz: true}, func(p *viewerPage) {
		if !strings.Contains(p.Press("Answer").Text(), "periods found") { // there is no room for the chart
			return
		}
		chart := cardAt(p, p.Find("periods found"))
		if marks := slices.Concat(p.ShapesIn(chart, ui.Disc), p.ShapesIn(chart, ui.Pointer)); len(marks) != 1 {
			p.Errorf("the chart has %d marks", len(marks))
		}
	})
}
