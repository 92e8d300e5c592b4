package lab_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestTheLabHasNoButtonsForZooming(t *testing.T) {
	isForZooming := func(b ui.Button) bool { return slices.Contains([]ui.Key{'z', 'Z', '[', ']', '0'}, b.Key) }
	if buttons := viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Lab: true}).View().Buttons; slices.ContainsFunc(buttons, isForZooming) {
		t.Errorf("it has %v", buttons)
	}
}

func TestTheLabDrawsASlotOrAnExtraOnEachCupOfTheGroup(t *testing.T) {
	s := viewertest.Watch(t, "augmented:10010", viewertest.Options{Lab: true}).Press("Left")
	v := viewertest.SightOf(s).Cups(t)
	bowls := v.All(viewertest.AnyBowl)
	var tops string
	for _, bowl := range bowls {
		for _, top := range v.All("[◆◇]") {
			if bowl.Covers(top.Left) {
				tops += top.Groups[0]
			}
		}
	}
	if chosen := v.First(t, "╚"); tops != "◆◇◇◆◇" || chosen.Left != bowls[5].Left || !bowls[5].Covers(v.First(t, `slot +1 +2 +3 +4 +5`).Right-1) {
		t.Errorf("the tops are %s, and the last slot should be chosen:\n%v", tops, v)
	}
	s.Press("_").Beats(1).Sees("▼").Lacks("╚")
}

func TestTheLabsGroupIsAStaircaseAtEverySize(t *testing.T) {
	for _, order := range []int{3, 8} {
		p := viewertest.WatchInPage(t, fmt.Sprint("marching:", order), viewertest.Options{Lab: true})
		for p.Columns, p.Rows = 140, 20; p.Rows < 45; p.Rows++ {
			rear := p.Shapes(ui.Rim)[0].Area
			pile := p.ShapesIn(rear, ui.Disc, ui.Slot)
			if len(pile) != order+1 || !screentest.Near(pile[0].Area.Middle().X, pile[order].Area.Middle().X) {
				t.Errorf("in %d rows, the rear pile of order %d is not one pebble wide", p.Rows, order)
			}
		}
	}
}

func TestTheLabUnderThePassRules(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "4 2 2 @line:sweep", viewertest.Options{}).Press("a").Sees("as in plain sowing", "order"), "4 2 2")
	viewertest.Holds(viewertest.Watch(t, "1 1 @line:boxball", viewertest.Options{}).Press("a").Sees("no known law"), "1 1 @line:boxball")
}

// chosenCup returns the place of the framed cup among the bowls, from the one behind the rear.
func chosenCup(p *viewertest.Page) int {
	frames := p.Shapes(ui.Rim)
	if len(frames) != 1 {
		return -1
	}
	return slices.IndexFunc(p.Shapes(ui.Bowl), func(bowl ui.Shape) bool { return viewertest.IsIn(frames[0].Area, bowl.Area.Middle()) })
}

func TestTheLabsCursorStaysOnTheGroup(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 2 1", viewertest.Options{Lab: true})
	for i, c := range []struct {
		buttons []string
		want    int
	}{
		{nil, 1}, {[]string{"Slot left"}, 4}, {[]string{"Slot right", "Slot right"}, 2}, {[]string{"Larger"}, 1},
		{[]string{"Slot left"}, 5}, {[]string{"Undo"}, 2}, {[]string{"Sow once"}, -1}, {[]string{"Step back"}, 2},
	} {
		if got := chosenCup(p.Press(c.buttons...)); got != c.want {
			t.Fatalf("after the buttons %d, %q, the cursor is on bowl %d", i, c.buttons, got)
		}
	}
	bead := beadsOf(p, presentNecklace)[2].Area.Middle()
	viewertest.PageHolds(p.Press("Play").Tap(bead), "3 2 2")
	if chosenCup(p) != 3 || p.View().Rate > 0 {
		t.Errorf("after a tap on a bead the cursor is on bowl %d, at the rate %v", chosenCup(p), p.View().Rate)
	}
}

func TestTheLabsCyclesGoRoundBothWays(t *testing.T) {
	p := viewertest.WatchInPage(t, "6 5 4 2 1", viewertest.Options{Lab: true})
	p.Columns, p.Rows = 76, 36
	rows := len(p.View().List.Rows)
	seen := map[int]bool{}
	for range rows {
		before := p.View().List.At
		after := p.Press("Next necklace").View().List.At
		if back := p.Press("Previous necklace").View().List.At; back != before {
			t.Errorf("from row %d it went on to %d, and back to %d", before, after, back)
		}
		seen[p.Press("Next necklace").View().List.At] = true
	}
	if len(seen) != 4 {
		t.Errorf("of 4 cycles it showed %v", seen)
	}
}

func TestLeavingAModeLeadsBackToTheLab(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true})
	for _, keys := range []string{"t Esc", "t t", "o Esc", "t o Esc Esc"} {
		s.Press(keys).Sees("Enter extra")
	}
	s.Press("o Enter").Lacks("Enter extra").Press("u a e Up Up Enter").Lacks("Enter extra")
}

func TestTheLab(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true}).Sees("period 1", "6 pebbles", "now   ◇ ◇ ◇ ◇")
	viewertest.Holds(s.Press("Enter Right Right Enter").Sees("period 2", "┌─┐ unit", "now   ◆ ◇ ◆ ◇", "▸ 2     4 2 2", "4     4 3 1", "×"), "4 2 2")
	viewertest.Holds(s.Press("Down").Beats(99).Sees("start ◆ ◇ ◆ ◇", "now   ◇ ◆ ◇ ◆  1 sowing"), "3 3 1 1")
	viewertest.Holds(s.Press("n").Sees("period 4"), "4 3 1")
	viewertest.Holds(s.Press("p p"), "4 3 1")
	viewertest.Holds(s.Click("╚═══╝", 8, -1, tcell.ButtonPrimary), "4 3 1 1")
	viewertest.Holds(s.Press("Left Enter").Sees("next marching group, of order 4", "now   ◆ ◆ ◆ ◆"), "4 3 2 1")
	viewertest.Holds(s.Press("Enter"), "4 3 1 1")
	viewertest.Holds(s.Press(">").Sees("order 4").Press("n").Sees("no other cycle"), "4 3 2 1")
	viewertest.Holds(s.Press("< < < <").Sees("order 1 or more"), "1")
}

func TestTheLabOnRingsAndLargeCounts(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "marching:5 @ring:4", viewertest.Options{Lab: true}).Press("Enter").Sees("period 2"), "6 3 2 1 @ring:4")
	viewertest.Watch(t, "augmented:1111111100000000", viewertest.Options{Lab: true}).Sees("810 cycles", "▸ 16    800 cycles").Press("p").Sees("period 8")
	s := viewertest.Watch(t, "1e5", viewertest.Options{}).Press("c a").Sees("period 447", "e112 cycles")
	name := s.Model.Timeline.Run().Orbit.Cycle
	viewertest.Holds(s.Press("p p n n"), name.String())
}

func TestTheLabNeverShowsAPatternOffItsCycle(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 2", viewertest.Options{})
	viewertest.Holds(s.Press("a"), "4 3 2 1")
	viewertest.Holds(s.Press("u").Sees("space-time"), "3 4 2 2")
	viewertest.Holds(viewertest.Watch(t, "4", viewertest.Options{}).Press("c a Up Up").Sees("This is step 0"), "2 1 1")
}

func TestOneSowingIsSeenToHappenAndThenStops(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true}).Press("Down")
	for inHand := 4; inHand > 0; inHand-- {
		viewertest.Holds(s.Sees(fmt.Sprint(inHand, " in hand"), "now   ◇ ◇◆◇ ◇◆"), "4 2 2")
		s.Beats(1)
	}
	viewertest.Holds(s.Beats(99).Sees("step 1 ", "paused"), "3 3 1 1")
	viewertest.Holds(s.Press("Down Down").Beats(99).Sees("step 3 ", "paused").Press("Up").Sees("step 2 ", "After 2 sowings it is as at the start"), "4 2 2")
}

func TestNothingInTheLabMovesUnderAFinger(t *testing.T) {
	viewertest.AtEachSize(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true}, func(p *viewertest.Page) {
		layout := func() string {
			var buttons []string
			for _, b := range p.View().Buttons {
				if b.Place != ui.OneTapFurther && b.Place != ui.AnswerPlace {
					buttons = append(buttons, fmt.Sprint(b.Label, b.Place))
				}
			}
			var bowls []ui.Area
			for _, bowl := range p.Shapes(ui.Bowl) {
				bowls = append(bowls, bowl.Area)
			}
			return fmt.Sprint(viewertest.CardsOf(p)[len(viewertest.CardsOf(p))-1], p.Shapes(ui.Hollow), bowls, buttons, p.Find("periods found, by pebbles"))
		}
		before := layout()
		for _, button := range []string{"Answer", "Extra on or off", "Sow once", "Answer", "Poke", "Next necklace"} {
			for p.Press(button); p.Model.Rate() > 0; {
				p.Model.Tick()
			}
			if viewertest.KeepsToItsCards(p); layout() != before {
				p.Fatalf("after %s it is\n%s\nand was\n%s", button, layout(), before)
			}
		}
	})
}
