package viewer_test

import (
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

func TestSwitchesChangeTheRuleAndKeepTheStart(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1 @line:sweep", viewertest.Options{}).Press("Down S").Sees("S  scoops cups of", "[1]  [2]")
	for _, c := range [][2]string{
		{"3", "S1+/T3"}, {"Up 1", "S2+/T3"}, {"Right Enter", "S3+/T3"}, {"Down Left Left Enter", "S3+/T39+"},
		{"u u u", "S1+/T3"}, {"Down 3", "sweep"},
	} {
		viewertest.Holds(s.Press(c[0]).Sees("step 0", "takes along"), "3 4 2 1 @line:"+c[1])
	}
	x, y := s.Find("T  takes")
	viewertest.Holds(s.ClickAt(x+24+5+1, y, tcell.ButtonPrimary, 1).Sees("take along any cup of 2"), "3 4 2 1 @line:S1+/T2")
	s.Press("Esc").Lacks("takes along").Sees("t cups").Press("u").Sees("line:sweep", "takes along")
}

func TestATapFlipsASwitchAndThePictureIsDrawnAgain(t *testing.T) {
	viewertest.AtEachSize(t, "random:60:1 @line:S1+/T3", viewertest.Options{}, func(p *viewertest.Page) {
		viewertest.KeepsToItsCards(p.Press(viewer.SwitchesButton))
		before := slices.Clone(p.View().Pixels[0].Levels)
		p.Send(ui.PageInput{Kind: ui.Flipped, Row: 1, Place: 1}).Sees("line:S1+/T23")
		if slices.Equal(p.View().Pixels[0].Levels, before) || !p.View().Switches[1].Switches[1].IsOn {
			p.Error("the picture is the same, or the switch is off")
		}
	})
}

func TestTheSwitchesOpenFromAnyRuleAndFromTheList(t *testing.T) {
	viewertest.Watch(t, "lap", viewertest.Options{}).Press("S").Sees("line:S1+/T3", "takes along").Press("u").Sees("ring:4")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("m PgDn PgDn").Sees("two rows of switches").Press("Enter").Sees("takes along")
	viewertest.Watch(t, "3 4 2 1 @line:S1+/T7", viewertest.Options{}).Press("m").Sees("▸ your own")
}

func TestARandomRuleDoesSomethingNewToTheSameStart(t *testing.T) {
	var seed uint64
	for _, cups := range []string{"3 4 2 1", "1 1 1 1", "9 9"} {
		s := viewertest.Watch(t, cups+" @line:S2+/T3", viewertest.Options{Seed: func() uint64 { seed++; return seed }}).Press("S")
		rules := map[string]bool{}
		for range 30 {
			before := s.Model.Timeline.Run().Now().Board()
			p := s.Press("R").Model.Timeline.Run().Now()
			if p.String() != cups || p.Board() == before || p.Beats() == 0 {
				t.Fatalf("after %v comes %s", before, p.Notation())
			}
			rules[p.Board().String()] = true
		}
		if len(rules) < 10 {
			t.Errorf("for %s it has drawn only %v", cups, rules)
		}
		if s.Press("n").Sees("takes along", "This is random:"); s.Model.Timeline.Run().Now().Board().Motion() != automaton.TypedPasses {
			t.Errorf("a random start has left the rule for %v", s.Model.Timeline.Run().Now().Board())
		}
	}
}
