package lab_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestTheBraceSpansTheUnitOfTheNecklace(t *testing.T) {
	for word, period := range map[string]int{"1010": 2, "100100": 3, "11000": 5, "10001000100010001000": 4} {
		v := viewertest.SightOf(viewertest.Watch(t, "augmented:"+word, viewertest.Options{Lab: true}))
		brace := v.First(t, "┌─*┐")
		beads := v[brace.Y+2 : brace.Y+3].All("[◆◇]")
		var seen string
		for _, bead := range beads {
			seen += map[string]string{"◆": "1", "◇": "0"}[bead.Groups[0]]
		}
		if seen != word || brace.Left != beads[0].Left || brace.Right != beads[period-1].Right {
			t.Errorf("the beads should be %s, with a brace over %d:\n%v", word, period, v)
		}
		if repeats := v.All(`repeats (\d+)`); period < len(word) && (repeats == nil || repeats[0].Number(1) != len(word)/period) {
			t.Errorf("the unit repeats %d times:\n%v", len(word)/period, v)
		}
	}
}

func TestALongNecklaceIsCut(t *testing.T) {
	v := viewertest.SightOf(viewertest.Watch(t, "marching:60", viewertest.Options{Lab: true}))
	v.First(t, "now +◇+…")
}

// The two necklaces, from left to right.
const startNecklace, presentNecklace = 0, 1

// stringOfBeads returns the circle of a necklace.
func stringOfBeads(p *viewertest.Page, which int) ui.Area {
	return slices.DeleteFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style != ui.Faint })[which].Area
}

// beadsOf returns the beads of a necklace, clockwise from the top.
func beadsOf(p *viewertest.Page, which int) []ui.Shape {
	circle := stringOfBeads(p, which)
	centre := circle.Middle()
	turn := func(s ui.Shape) int {
		at := s.Area.Middle()
		return ui.Modulo(int(math.Round(math.Atan2(at.X-centre.X, centre.Y-at.Y)/math.Pi*180)), 360)
	}
	beads := p.ShapesIn(circle.Inset(-2, -2), ui.Hollow)
	slices.SortFunc(beads, func(a, b ui.Shape) int { return turn(a) - turn(b) })
	return beads
}

// extrasOf reads a necklace as 0s and 1s.
func extrasOf(p *viewertest.Page, which int) (extras string) {
	discs := slices.Concat(p.Shapes(ui.Disc), p.Hand())
	for _, bead := range beadsOf(p, which) {
		if slices.ContainsFunc(discs, func(s ui.Shape) bool { return s.Style == ui.Extra && screentest.Holds(bead.Area, s.Area) }) {
			extras += "1"
		} else {
			extras += "0"
		}
	}
	return extras
}

func TestTheNecklacesInAPageShowTheExtrasClockwise(t *testing.T) {
	for text, c := range map[string]struct {
		extras string
		period int
	}{"4 2 2": {"1010", 2}, "6 5 3 2 1": {"110000", 6}, "8 8 6 6 4 4 2 2": {"010101010", 9}, "2 1": {"000", 1}} {
		viewertest.AtEachSize(t, text, viewertest.Options{Lab: true}, func(p *viewertest.Page) {
			viewertest.KeepsToItsCards(p)
			circle, beads := stringOfBeads(p, startNecklace), beadsOf(p, startNecklace)
			if card := viewertest.CardAt(p, circle.Middle()); len(beads) != len(c.extras) || circle.W < min(card.W, card.H)/5 {
				p.Fatalf("%d beads are on %+v, in %+v", len(beads), circle, card)
			}
			for slot, bead := range beads {
				at, centre := bead.Area.Middle(), circle.Middle()
				if !screentest.Near(math.Hypot(at.X-centre.X, at.Y-centre.Y), circle.W/2) {
					p.Errorf("bead %d is off the string", slot)
				}
				next := beads[(slot+1)%len(beads)].Area.Middle()
				if math.Hypot(at.X-next.X, at.Y-next.Y) < bead.Area.W {
					p.Errorf("bead %d overlaps the next", slot)
				}
				if rim := p.ShapesIn(ui.Around(at, 2), ui.Hoop)[0]; (rim.Style == ui.Good) != (slot < c.period) {
					p.Errorf("bead %d has the rim %+v", slot, rim)
				}
				if words := p.WordsIn(bead.Area); len(words) == 0 && len(beads) <= 4 || len(words) > 0 && words[0].Text != fmt.Sprint(slot+1) {
					p.Errorf("bead %d has the words %+v", slot, words)
				}
			}
			for p.Sees(fmt.Sprint("period ", c.period)).Press("Sow once"); p.Model.Rate() > 0; {
				p.Model.Tick()
			}
			if start, now := extrasOf(p, startNecklace), extrasOf(p, presentNecklace); start != c.extras || now != c.extras[1:]+c.extras[:1] {
				p.Errorf("after a sowing the necklaces are %s and %s", start, now)
			}
		})
	}
}

func TestAnExtraGlidesRoundTheNecklaceDuringASowing(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 3 1", viewertest.Options{Lab: true})
	first, beads := p.View().Movers[0], beadsOf(p, presentNecklace)
	distance := math.Inf(1)
	for p.Press("Sow once"); p.Model.Rate() > 0; p.Model.Tick() {
		at := slices.IndexFunc(p.View().Movers, func(m ui.Mover) bool { return m.Key == first.Key })
		now := math.Hypot(p.View().Movers[at].X-beads[0].Area.Middle().X, p.View().Movers[at].Y-beads[0].Area.Middle().Y)
		if now >= distance || now < 1 {
			t.Fatalf("its distance from slot 1 goes from %v to %v", distance, now)
		}
		distance = now
	}
	if last := p.View().Movers[0]; last.Key != first.Key || extrasOf(p, presentNecklace) != "1000" {
		t.Errorf("it ends as %+v", last)
	}
}

func TestTheNecklaceHasABeadToTapForEachSlot(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 2 1", viewertest.Options{Lab: true})
	beads := beadsOf(p, presentNecklace)
	if len(beads) != 4 {
		t.Fatalf("there are %d beads", len(beads))
	}
	viewertest.PageHolds(p.Tap(beads[0].Area.Middle()), "4 2 1")
	viewertest.PageHolds(p.Tap(beads[2].Area.Middle()), "4 2 2")
	unit := slices.DeleteFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style != ui.Good })
	if len(unit) != 2 {
		t.Errorf("a unit of 2 has %d rings", len(unit))
	}
	p.Press("Quiz").Sees("Tap Guess")
	if slices.ContainsFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style == ui.Good }) || strings.Contains(p.View().Spoken, "period 2") {
		t.Error("the quiz gives its answer away")
	}
}

func TestBeadsAndCyclesOfTheLabCanBeClicked(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true}).Click("now   ◇", 6, 0, tcell.ButtonPrimary)
	viewertest.Holds(s.Click("now   ◆", 10, 0, tcell.ButtonPrimary), "4 2 2")
	viewertest.Holds(s.Click("4 3 1", 0, 0, tcell.ButtonPrimary), "4 3 1")
	viewertest.Holds(viewertest.Watch(t, "augmented:111000", viewertest.Options{Lab: true}).Click("6 5 3 2 2", 0, 0, tcell.ButtonPrimary), "6 5 3 2 2")
}
