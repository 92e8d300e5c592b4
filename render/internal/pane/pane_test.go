package pane_test

import (
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestTwoPatternsEachKeepTheirHalf(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{Beside: viewertest.Pattern(t, "2 1")})
	s.Screen.SetSize(100, 30)
	v := viewertest.SightOf(s)
	parting := v.First(t, "─ 2 1 │").Y
	if above, below := len(v[:parting].All("●")), len(v[parting:].All("●")); above != 6 || below != 3 {
		t.Errorf("%d pebbles are above and %d below:\n%v", above, below, v)
	}
	v = viewertest.SightOf(s.Press("z"))
	if v[:parting].All("●") != nil || len(v[parting:].All("●")) != 3 {
		t.Errorf("the first pattern alone should be zoomed out:\n%v", v)
	}
	v = viewertest.SightOf(s.Press("t"))
	if left, right := v.First(t, "0┃ +3  2  1"), v.First(t, "0┃ +2  1"); left.Right > 50 || right.Left < 50 {
		t.Errorf("the two runs should stand side by side:\n%v", v)
	}
}

func TestATinyTerminalIsCalm(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	s.Screen.SetSize(24, 5)
	s.Press("Down").Sees("step 1: 5 3 2", "Enlarge", "q quit")
}

func TestPanelsStackInANarrowTerminal(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	s.Screen.SetSize(40, 36)
	_, cups := s.Find("●")
	_, verdict := s.Find("1 hole, 1 extra")
	x, diagram := s.Find("space-time")
	if cups >= verdict || verdict >= diagram || x > 5 {
		t.Errorf("the panels do not stack:\n%s", s.Text())
	}
	s.Screen.SetSize(40, 24)
	s.Press("m Down").Sees("that cup was empty, stop").Press("Esc c b").Sees("4 predecessors", "1 3 3 2 1", "Transient 13")
	s.Press("Esc ?").Sees("full-screen space-time").Press("Esc a").Sees("◇", "●", "period 1")
}

func TestNothingInTheViewersPageOverlapsOrSticksOut(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "5 0 1 @ring:3", "marching:100", "relay-opening", "sweep-parade", "box-collision"} {
		viewertest.AtEachSize(t, text, viewertest.Options{MaxSteps: 1000}, func(p *viewertest.Page) {
			viewertest.KeepsToItsCards(p)
			viewertest.KeepsToItsCards(p.Press("Go to a step").Answer("20"))
			viewertest.KeepsToItsCards(p.Press("Rules"))
		})
	}
	viewertest.AtEachSize(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "lap")}, func(p *viewertest.Page) {
		viewertest.KeepsToItsCards(p.Press("Next pebble"))
		viewertest.KeepsToItsCards(p.Press("Space-time", "Zoom out"))
		viewertest.KeepsToItsCards(p.Press("Cups", "What came before"))
	})
}

func TestEachPanelOfAPageHasItsShareAndTogetherTheyFillIt(t *testing.T) {
	for name, settings := range map[string]viewertest.Options{"one": {}, "two": {Beside: viewertest.Pattern(t, "3")}, "lab": {Lab: true}} {
		viewertest.AtEachSize(t, "4 2 2", settings, func(p *viewertest.Page) {
			whole, right, bottom := p.Whole(), 0.0, 0.0
			for _, card := range viewertest.CardsOf(p) {
				right, bottom = max(right, card.Area.Right()), max(bottom, card.Area.Bottom())
				if card.Area.H < 50 || card.Area.W < 150 {
					p.Errorf("%s: a panel takes %+v", name, card.Area)
				}
			}
			if right < whole.W-10 || bottom < whole.H-70 {
				p.Errorf("%s: the panels reach %v, %v of %+v", name, right, bottom, whole)
			}
			if pebble := p.Shapes(ui.Disc)[0].Area; pebble.W < 5 {
				p.Errorf("%s: a pebble takes %+v", name, pebble)
			}
		})
	}
}
