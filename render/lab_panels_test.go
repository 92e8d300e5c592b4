package render

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func sumOf(numbers string) (sum int) {
	for word := range strings.FieldsSeq(numbers) {
		sum += numberOrZero(word)
	}
	return sum
}

// Two extras lie from 1 to slots/2 places apart, and each distance is one cycle.
func TestTheLabListsEachCycleWholeByItsCupsOrItsBeads(t *testing.T) {
	const extras = 2
	for slots := 5; slots <= 11; slots++ {
		pebbles := slots*(slots-1)/2 + extras
		s := watch(t, "augmented:11"+strings.Repeat("0", slots-extras), Viewer{Lab: true})
		v := sightOf(s)
		heading := v.first(t, "period +cycle +")
		nameColumn := heading.left + strings.Index(heading.groups[0], "cycle")
		names := map[string]bool{}
		for row := 1; row <= slots/2; row++ {
			name := v.between(nameColumn, heading.right, heading.y+row)
			hasAllBeads := strings.Count(name, "◆") == extras && strings.Count(name, "◇") == slots-extras
			if !hasAllBeads && sumOf(name) != pebbles {
				t.Errorf("%q is no whole cycle of %d pebbles:\n%v", name, pebbles, v)
			}
			names[name] = true
		}
		if len(names) != slots/2 {
			t.Errorf("%d cycles should be told apart:\n%v", slots/2, v)
		}
	}
}

func TestTheBraceSpansTheUnitOfTheNecklace(t *testing.T) {
	for word, period := range map[string]int{"1010": 2, "100100": 3, "11000": 5, "10001000100010001000": 4} {
		v := sightOf(watch(t, "augmented:"+word, Viewer{Lab: true}))
		brace := v.first(t, "┌─*┐")
		beads := v[brace.y+1 : brace.y+2].all("[◆◇]")
		var seen string
		for _, bead := range beads {
			seen += map[string]string{"◆": "1", "◇": "0"}[bead.groups[0]]
		}
		if seen != word || brace.left != beads[0].left || brace.right != beads[period-1].right {
			t.Errorf("the beads should be %s, with a brace over %d:\n%v", word, period, v)
		}
		if repeats := v.all(`repeats (\d+)`); period < len(word) && (repeats == nil || repeats[0].number(1) != len(word)/period) {
			t.Errorf("the unit repeats %d times:\n%v", len(word)/period, v)
		}
	}
}

func TestALongNecklaceIsCut(t *testing.T) {
	v := sightOf(watch(t, "marching:60", Viewer{Lab: true}))
	v.first(t, "╭─◇+…─╮")
}

// Five extras in ten slots make 25 cycles of period 10, and one of period 2.
func TestTheLabCountsCyclesThatAreTooManyToList(t *testing.T) {
	s := watch(t, "augmented:1111100000", Viewer{Lab: true}).Sees("26 cycles", "how many")
	sightOf(s).first(t, `▸ 10 +25 cycles`)
	s.Click("1 cycle", 0, 0, tcell.ButtonPrimary).Sees("period 2")
	sightOf(s).first(t, `▸ 2 +1 cycle`)
}

// stringOfBeads returns the circle of the necklace.
func stringOfBeads(p *viewerPage) ui.Area {
	hoops := p.Shapes(ui.Hoop)
	return hoops[slices.IndexFunc(hoops, func(s ui.Shape) bool { return s.Style == ui.Faint })].Area
}

// beadsOf returns the beads, clockwise from the top.
func beadsOf(p *viewerPage) []ui.Shape {
	centre := stringOfBeads(p).Middle()
	turn := func(s ui.Shape) int {
		at := s.Area.Middle()
		return ui.Modulo(int(math.Round(math.Atan2(at.X-centre.X, centre.Y-at.Y)/math.Pi*180)), 360)
	}
	beads := p.ShapesIn(cardAt(p, centre), ui.Hollow)
	slices.SortFunc(beads, func(a, b ui.Shape) int { return turn(a) - turn(b) })
	return beads
}

func TestTheNecklaceInAPageShowsTheExtrasClockwise(t *testing.T) {
	for text, c := range map[string]struct {
		extras string
		period int
	}{"4 2 2": {"1010", 2}, "6 5 3 2 1": {"110000", 6}, "8 8 6 6 4 4 2 2": {"010101010", 9}, "2 1": {"000", 1}} {
		viewerAtEachSize(t, text, Viewer{Lab: true}, func(p *viewerPage) {
			keepsToItsCards(p)
			circle, beads := stringOfBeads(p), beadsOf(p)
			if card := cardAt(p, circle.Middle()); len(beads) != len(c.extras) || circle.W < min(card.W, card.H)/4 {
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
				marks, rings := p.ShapesIn(bead.Area, ui.Diamond, ui.Slot), p.ShapesIn(bead.Area, ui.Hoop)
				if len(marks) != 1 || (marks[0].Form == ui.Diamond) != (c.extras[slot] == '1') || (len(rings) == 1) != (slot < c.period) {
					p.Errorf("bead %d has %+v and %+v", slot, marks, rings)
				}
				if words := slices.DeleteFunc(p.Words(), func(w screentest.Words) bool { return !screentest.Overlap(w.Area, bead.Area) }); len(words) > 0 {
					p.Errorf("bead %d lies under %+v", slot, words)
				}
			}
			if p.Sees(fmt.Sprint("period ", c.period, "\nA sowing")); !slices.Contains(p.ProseIn(cardAt(p, circle.Middle())), fmt.Sprint("period ", c.period)) {
				p.Error("the period is not told by the necklace")
			}
		})
	}
}

func TestTheLabsListInAPageOpensTheCycleThatItNames(t *testing.T) {
	p := watchInPage(t, "6 5 3 2 1", Viewer{Lab: true})
	p.Columns, p.Rows = 76, 36
	rows := p.Sees("3 cycles in all").View().List.Rows
	for i, row := range rows {
		p.Send(ui.PageInput{Kind: ui.Picked, Row: i})
		pageHolds(p, row[1])
		if !strings.Contains(strings.ToLower(p.View().Spoken), row[0]) || p.View().List.At != i {
			t.Errorf("after a tap on %q, it says %q", row, p.View().Spoken)
		}
	}
}

func TestTheNecklaceHasABeadToTapForEachSlot(t *testing.T) {
	p := watchInPage(t, "3 2 1", Viewer{Lab: true})
	beads := p.Shapes(ui.Hollow) // left, bottom, top, right
	if len(beads) != 4 {
		t.Fatalf("there are %d beads", len(beads))
	}
	pageHolds(p.Tap(beads[2].Area.Middle()), "4 2 1")
	pageHolds(p.Tap(beads[1].Area.Middle()), "4 2 2")
	unit := slices.DeleteFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style != ui.Good })
	if len(unit) != 2 {
		t.Errorf("a unit of 2 has %d rings", len(unit))
	}
	p.Press("Quiz").Sees("tap Answer")
	if slices.ContainsFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style == ui.Good }) || strings.Contains(p.View().Spoken, "period 2") {
		t.Error("the quiz gives its answer away")
	}
}

func TestBeadsAndCyclesOfTheLabCanBeClicked(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{Lab: true}).Click("◇─◇─◇─◇", 0, 0, tcell.ButtonPrimary)
	holds(s.Click("◆─◇─◇─◇", 4, 0, tcell.ButtonPrimary), "4 2 2")
	holds(s.Click("4 3 1", 0, 0, tcell.ButtonPrimary), "4 3 1")
	holds(watch(t, "augmented:111000", Viewer{Lab: true}).Click("6 5 3 2 2", 0, 0, tcell.ButtonPrimary), "6 5 3 2 2")
}
