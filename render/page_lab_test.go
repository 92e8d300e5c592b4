package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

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

func TestAQuizInTheLabsPageAsksInThePlaceOfTheChart(t *testing.T) {
	viewerAtEachSize(t, "4 2 2", Viewer{Lab: true, Quiz: true}, func(p *viewerPage) {
		keepsToItsCards(p.Sees("A sowing turns the"))
		if card := cardAt(p, p.Find("quiz")); len(p.ProseIn(card)) != 1 || card.H > p.Whole().H/3 || p.View().List != nil {
			p.Errorf("the question takes %+v:\n%s", card, p.Text())
		}
	})
}

// periodsOf counts necklaces: past the largest triangle of order n, the other pebbles lie in n+1 slots.
func periodsOf(pebbles int) (periods []int) {
	slots := 1
	for ; pebbles >= slots; slots++ {
		pebbles -= slots
	}
	for period := 1; period <= slots; period++ {
		if slots%period == 0 && pebbles*period%slots == 0 && (period == 1) == (pebbles == 0) {
			periods = append(periods, period)
		}
	}
	return periods
}

// An axis has the places of the numbers along one edge of a chart.
type axis map[int]float64

// place finds that of any number from the least and the greatest.
func (a axis) place(number int) float64 {
	least, most := math.MaxInt, 0
	for n := range a {
		least, most = min(least, n), max(most, n)
	}
	return a[least] + (a[most]-a[least])*float64(number-least)/float64(most-least)
}

// axesOf reads the counts along the bottom of the lab's chart, and the periods up its side.
func axesOf(p *viewerPage, chart ui.Area) (counts, periods axis) {
	counts, periods = axis{}, axis{}
	lowest := 0.0
	for _, w := range p.WordsIn(chart) {
		lowest = max(lowest, w.At.Y)
	}
	for _, w := range p.WordsIn(chart) {
		switch number, err := strconv.Atoi(w.Text); {
		case err != nil:
		case w.At.Y == lowest:
			counts[number] = w.At.X
		default:
			periods[number] = w.At.Y
		}
	}
	return counts, periods
}

func TestTheLabsChartInAPageIsReadByItsAxes(t *testing.T) {
	for text, now := range map[string][2]int{"4 2 2": {8, 2}, "8 7 6 4 3 2 1": {31, 8}, "marching:14": {105, 1}} {
		for _, size := range [][2]int{{43, 34}, {76, 36}, {140, 24}} {
			p := watchInPage(t, text, Viewer{Lab: true})
			p.Columns, p.Rows = size[0], size[1]
			keepsToItsCards(p)
			chart := cardAt(p, p.Find("period by pebbles"))
			counts, periods := axesOf(p, chart)
			if _, named := counts[now[0]]; !named || len(counts) < 3 || len(periods) < 2 {
				t.Fatalf("%s at %v has the axes %v and %v", text, size, counts, periods)
			}
			for period, y := range periods {
				rules := p.ShapesIn(ui.Area{X: chart.X, Y: y - 1, W: chart.W, H: 2}, ui.Block)
				if len(rules) != 1 || rules[0].Area.X < p.WordsIn(ui.Area{X: chart.X, Y: y, W: chart.W})[0].Area.Right() {
					t.Errorf("%s at %v: period %d has the rules %+v", text, size, period, rules)
				}
			}
			checkMarks(p, chart, counts, periods)
			rings := p.ShapesIn(chart, ui.Hoop)
			at := ui.Point{X: counts.place(now[0]), Y: periods.place(now[1])}
			if len(rings) != 1 || !screentest.Holds(rings[0].Area, p.ShapesIn(ui.Around(at, 4), ui.Disc, ui.Pointer)[0].Area.Inset(-1, 0)) {
				t.Errorf("%s at %v: the rings are %+v, want one round %v", text, size, rings, at)
			}
		}
	}
}

// checkMarks fails unless the chart has a mark for each period of each count, and no other.
func checkMarks(p *viewerPage, chart ui.Area, counts, periods axis) {
	p.Helper()
	marks, rule := p.ShapesIn(chart, ui.Disc, ui.Pointer), p.ShapesIn(chart, ui.Block)[0].Area
	if periods.place(2) >= periods.place(1) || counts.place(2) <= counts.place(1) || rule.W < chart.W*0.7 {
		p.Fatalf("the axes are %v and %v, with the rule %+v", counts, periods, rule)
	}
	for pebbles := 1; counts.place(pebbles) < rule.Right(); pebbles++ {
		if counts.place(pebbles) < rule.X {
			continue
		}
		for _, period := range periodsOf(pebbles) {
			at := ui.Point{X: counts.place(pebbles), Y: periods.place(period)}
			if len(marks) == 0 || !isIn(ui.Around(at, 4), marks[0].Area.Middle()) || (marks[0].Form == ui.Pointer) != (period == 1) {
				p.Fatalf("period %d of %d pebbles belongs at %v, but the next marks are %+v", period, pebbles, at, marks)
			}
			marks = marks[1:]
		}
	}
	if len(marks) > 0 {
		p.Errorf("there are more marks: %+v", marks)
	}
}

func TestATapBesideAMarkOpensTheNearestPeriod(t *testing.T) {
	p := watchInPage(t, "6 5 3 2 1", Viewer{Lab: true})
	p.Columns, p.Rows = 76, 36
	counts, periods := axesOf(p, cardAt(p, p.Find("period by pebbles")))
	pitch := counts.place(2) - counts.place(1)
	for _, c := range []struct {
		y      float64
		period int
	}{{periods.place(4), 2}, {periods.place(5), 6}, {periods.place(1) + 15, 2}, {periods.place(6) - 5, 6}} {
		for _, aside := range []float64{-0.4, 0.4} {
			g, _ := p.Tap(ui.Point{X: counts.place(18) + aside*pitch, Y: c.y + 3}).Model.run().now().Group()
			if g.Pebbles() != 18 || g.Period() != c.period {
				t.Errorf("a tap at the height %v opened period %d of %d pebbles", c.y, g.Period(), g.Pebbles())
			}
		}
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

func TestTheLabsGroupIsAStaircaseAtEverySize(t *testing.T) {
	for _, order := range []int{3, 8} {
		p := watchInPage(t, fmt.Sprint("marching:", order), Viewer{Lab: true})
		for p.Columns, p.Rows = 140, 20; p.Rows < 45; p.Rows++ {
			rear := p.Shapes(ui.Rim)[0].Area
			pile := p.ShapesIn(rear, ui.Disc, ui.Slot)
			if len(pile) != order+1 || !screentest.Near(pile[0].Area.Middle().X, pile[order].Area.Middle().X) {
				t.Errorf("in %d rows, the rear pile of order %d is not one pebble wide", p.Rows, order)
			}
		}
	}
}

// Numbers of four digits are wider than the column of their count.
func TestThePresentCountOfTheLabsChartIsNotCoveredByItsNeighbours(t *testing.T) {
	p := watchInPage(t, "marching:45", Viewer{Lab: true})
	p.Columns, p.Rows = 76, 36
	present := p.Find("1035")
	counts := p.WordsIn(ui.Area{Y: present.Y, W: cardAt(p, present).Right()})
	for i, count := range counts[1:] {
		if count.Area.X < counts[i].Area.Right()+4 {
			t.Errorf("%+v runs into %+v", counts[i], count)
		}
	}
}
