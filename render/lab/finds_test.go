package lab_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/lab"
)

// 3 2 1 is a marching group. With one extra among its four slots the period is 4.
func TestFindsOutlastTheLabUntilTheyAreCleared(t *testing.T) {
	store := new(lab.FindsInMemory)
	both := []lab.Find{{Pebbles: 6, Period: 1}, {Pebbles: 7, Period: 4}}
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true, Quiz: true, Finds: store})
	for _, c := range []struct {
		keys string
		want []lab.Find
	}{{"v Enter v Enter Left Enter", both}, {"Esc a", both}, {"C", nil}, {"u", both}, {"U", nil}, {"v", both[1:]}} {
		if s.Press(c.keys).Text(); !slices.Equal(store.Load(), c.want) {
			t.Errorf("after %q the finds are %v, want %v", c.keys, store.Load(), c.want)
		}
	}
}

func TestAQuizGivesNoAnswerThatWasNotAskedFor(t *testing.T) {
	viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true, Quiz: true}).Press("Enter v").Sees("period 4").Press("u").Sees("What will the period be?").Lacks("period 1")
	p := viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true})
	p.Columns, p.Rows = 120, 30
	rows := p.Press("Answer").View().List.Rows
	if !slices.Equal(slices.Concat(rows...), []string{"period 2", "4 2 2", "period ?", "4 3 1"}) {
		t.Errorf("the cycles are %q", rows)
	}
}

// The whole chart would answer the questions that are yet to come.
func TestTheChartOfAQuizHasOnlyThePeriodsThatWereAnswered(t *testing.T) {
	s := viewertest.Watch(t, "3 1", viewertest.Options{Lab: true, Quiz: true}).Press("v").Sees("periods found", "×").Lacks("•")
	s.Press("> Enter > Enter v") // 7 pebbles stay unanswered
	if marks := strings.Count(s.Text(), "•"); marks != 1 {
		t.Errorf("beside the present one there are %d marks:\n%s", marks, s.Text())
	}

	viewertest.AtEachSize(t, "3 1", viewertest.Options{Lab: true, Quiz: true}, func(p *viewertest.Page) {
		if !strings.Contains(p.Press("Answer").Text(), "periods found") { // there is no room for the chart
			return
		}
		chart := viewertest.CardAt(p, p.Find("periods found, by pebbles"))
		if marks := slices.Concat(p.ShapesIn(chart, ui.Disc), p.ShapesIn(chart, ui.Pointer)); len(marks) != 1 {
			p.Errorf("the chart has %d marks", len(marks))
		}
	})
}
