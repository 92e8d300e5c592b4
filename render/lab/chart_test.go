package lab_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/lab"
)

func TestTheLabsChartHasAMarkForEachPeriodOfEachCount(t *testing.T) {
	for _, c := range []struct {
		text            string
		pebbles, period int
	}{{"4 2 2", 8, 2}, {"augmented:110000", 17, 6}, {"marching:8", 36, 1}} {
		s := viewertest.Watch(t, c.text, viewertest.Options{Lab: true})
		s.Screen.SetSize(100, 24)
		v := viewertest.SightOf(s)
		title := v.First(t, "period by pebbles")
		var chart viewertest.Sight
		for _, row := range v[title.Y+1 : len(v)-3] {
			chart = append(chart, string([]rune(row)[title.Left-1:]))
		}
		rows := chart.All(`(\d+)│`)
		counts := chart[rows[len(rows)-1].Y+1:].All(`\d+`)
		first, last := counts[0], counts[len(counts)-1]
		pitch := (chart.First(t, "×").Left - first.Left) / (c.pebbles - first.Number(0))
		var got, want []string
		for _, row := range rows {
			period := row.Number(1)
			for _, mark := range chart[row.Y : row.Y+1].All("[•▲×]") {
				got = append(got, fmt.Sprint(first.Number(0)+(mark.Left-first.Left)/pitch, mark.Groups[0], period))
			}
			for pebbles := first.Number(0); pebbles <= last.Number(0); pebbles++ {
				switch {
				case !slices.Contains(viewertest.PeriodsByNecklaces(pebbles), period):
				case pebbles == c.pebbles && period == c.period:
					want = append(want, fmt.Sprint(pebbles, "×", period))
				case period == 1:
					want = append(want, fmt.Sprint(pebbles, "▲", period))
				default:
					want = append(want, fmt.Sprint(pebbles, "•", period))
				}
			}
		}
		if !slices.Equal(got, want) || len(counts) != 3 || counts[1].Number(0) != c.pebbles {
			t.Errorf("the marks are %v, want %v:\n%v", got, want, v)
		}
	}
}

func TestEachPeriodHasARowOfTheLabsChartOrSharesOneWithItsNeighbour(t *testing.T) {
	marks := []lab.Find{{Period: 6}, {Period: 1}, {Period: 3}, {Period: 6}, {Period: 2}}
	for rows, want := range map[int]string{9: "[[1] [2] [3] [6]]", 4: "[[1] [2] [3] [6]]", 2: "[[1 2] [3 6]]"} {
		if got := fmt.Sprint(lab.RowsOfPeriods(marks, rows)); got != want {
			t.Errorf("in %d rows they are %s, want %s", rows, got, want)
		}
	}
}

func TestTheChartOfAQuizHoldsAllFindsAtEverySize(t *testing.T) {
	store := new(lab.FindsInMemory)
	store.Store([]lab.Find{{Pebbles: 1, Period: 1}, {Pebbles: 8, Period: 2}, {Pebbles: 8, Period: 4}, {Pebbles: 47, Period: 10}})
	viewertest.AtEachSize(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true, Finds: store}, func(p *viewertest.Page) {
		chart := viewertest.CardAt(p, p.Find("periods found, by pebbles"))
		if marks := p.ShapesIn(chart, ui.Disc, ui.Pointer); len(marks) != 4 || len(p.ShapesIn(chart, ui.Hoop)) > 0 {
			p.Errorf("it has the marks %+v, or rings the answer", marks)
		}
	})
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true, Finds: store})
	for _, size := range [][2]int{{80, 24}, {40, 24}} {
		if s.Screen.SetSize(size[0], size[1]); len(viewertest.SightOf(s).All("[•▲]")) != 4 {
			t.Errorf("four finds are shown as\n%s", s.Text())
		}
	}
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
func axesOf(p *viewertest.Page, chart ui.Area) (counts, periods axis) {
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
			p := viewertest.WatchInPage(t, text, viewertest.Options{Lab: true})
			p.Columns, p.Rows = size[0], size[1]
			viewertest.KeepsToItsCards(p)
			chart := viewertest.CardAt(p, p.Find("period by pebbles"))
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
func checkMarks(p *viewertest.Page, chart ui.Area, counts, periods axis) {
	p.Helper()
	marks, rule := p.ShapesIn(chart, ui.Disc, ui.Pointer), p.ShapesIn(chart, ui.Block)[0].Area
	if periods.place(2) >= periods.place(1) || counts.place(2) <= counts.place(1) || rule.W < chart.W*0.7 {
		p.Fatalf("the axes are %v and %v, with the rule %+v", counts, periods, rule)
	}
	for pebbles := 1; counts.place(pebbles) < rule.Right(); pebbles++ {
		if counts.place(pebbles) < rule.X {
			continue
		}
		for _, period := range viewertest.PeriodsOf(pebbles) {
			at := ui.Point{X: counts.place(pebbles), Y: periods.place(period)}
			if len(marks) == 0 || !viewertest.IsIn(ui.Around(at, 4), marks[0].Area.Middle()) || (marks[0].Form == ui.Pointer) != (period == 1) {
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
	p := viewertest.WatchInPage(t, "6 5 3 2 1", viewertest.Options{Lab: true})
	p.Columns, p.Rows = 76, 36
	counts, periods := axesOf(p, viewertest.CardAt(p, p.Find("period by pebbles")))
	pitch := counts.place(2) - counts.place(1)
	for _, c := range []struct {
		y      float64
		period int
	}{{periods.place(4), 2}, {periods.place(5), 6}, {periods.place(1) + 15, 2}, {periods.place(6) - 5, 6}} {
		for _, aside := range []float64{-0.4, 0.4} {
			g, _ := p.Tap(ui.Point{X: counts.place(18) + aside*pitch, Y: c.y + 3}).Model.Timeline.Run().Now().Group()
			if g.Pebbles() != 18 || g.Period() != c.period {
				t.Errorf("a tap at the height %v opened period %d of %d pebbles", c.y, g.Period(), g.Pebbles())
			}
		}
	}
}

// Numbers of four digits are wider than the column of their count.
func TestThePresentCountOfTheLabsChartIsNotCoveredByItsNeighbours(t *testing.T) {
	p := viewertest.WatchInPage(t, "marching:45", viewertest.Options{Lab: true})
	p.Columns, p.Rows = 76, 36
	present := p.Find("1035")
	counts := p.WordsIn(ui.Area{Y: present.Y, W: viewertest.CardAt(p, present).Right()})
	for i, count := range counts[1:] {
		if count.Area.X < counts[i].Area.Right()+4 {
			t.Errorf("%+v runs into %+v", counts[i], count)
		}
	}
}

// The periods follow from the necklaces: of 1 to 10 pebbles only 8 has two, for 0101 repeats and 0011 does not.
func TestATapOnTheLabsChartOpensThatCycle(t *testing.T) {
	p := viewertest.WatchInPage(t, "2 1", viewertest.Options{Lab: true})
	chartTop := p.Find("period by pebbles").Y
	marks := func() []ui.Shape {
		return slices.DeleteFunc(p.Shapes(ui.Disc, ui.Pointer), func(s ui.Shape) bool { return s.Area.Y < chartTop })
	}
	want := [][2]int{{1, 1}, {2, 2}, {3, 1}, {4, 3}, {5, 3}, {6, 1}, {7, 4}, {8, 2}, {8, 4}, {9, 4}, {10, 1}}
	first := marks()
	for i, mark := range first[:len(want)] {
		p.Tap(mark.Area.Middle())
		g, _ := p.Model.Timeline.Run().Now().Group()
		if got := [2]int{g.Pebbles(), g.Period()}; got != want[i] || !slices.Equal(marks(), first) {
			t.Fatalf("mark %d opened %v, want %v, or the marks have moved", i, got, want[i])
		}
		isRinged := func(s ui.Shape) bool { return s.Style == ui.Hand && viewertest.IsIn(s.Area, mark.Area.Middle()) }
		if !slices.ContainsFunc(p.Shapes(ui.Hoop), isRinged) {
			t.Errorf("mark %d has no ring", i)
		}
	}
	if low, high := first[7].Area.Y, first[8].Area.Y; high >= low || first[6].Area.Y != high {
		t.Errorf("period 2 stands at %v, and period 4 at %v and %v", low, high, first[6].Area.Y)
	}
}
