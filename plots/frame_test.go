package plots

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

func TestTheTypeOfAChartGrowsWithItsPage(t *testing.T) {
	for _, name := range []string{"periods", "panels"} {
		c := gallery(t)[name]
		usual, large := c.sheet(t, figure.Page{}), c.sheet(t, figure.Page{Width: 540})
		if len(usual.texts) != len(large.texts) {
			t.Fatalf("%s has %d texts, and enlarged %d", name, len(usual.texts), len(large.texts))
		}
		for i, text := range usual.texts {
			if other := large.texts[i].box; gapBetween(text.box.Min.Scale(3), other.Min) > 1 || gapBetween(text.box.Max.Scale(3), other.Max) > 1 {
				t.Fatalf("%s: %q takes %v, and three times as large %v", name, text.words, text.box, other)
			}
		}
	}
}

func TestALegendWrapsAndEachMarkStandsJustBeforeItsLabel(t *testing.T) {
	f := figure.Figure{Title: "Title", Paint: func(a figure.Area) { look.FillRectangle(a.Canvas, look.Green, a.Min, a.Max) }}
	for i := range 12 {
		shape := []look.Shape{look.Dash, look.Disc, look.Square}[i%3]
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: shape.In(look.Blue), Label: "entry " + strconv.Itoa(i)})
	}
	s := chart(f.Write).sheet(t, figure.Page{})
	marks, labels, data := inColour(s.fills, look.Blue), s.matching(`entry.*`), inColour(s.fills, look.Green)[0].box()
	for i, label := range labels {
		mark := marks[i].box()
		if gap := label.box.Min.X - mark.Max.X; gap < 1 || gap > 6 || math.Abs(float64(marks[i].middle().Y-label.middle().Y)) > 1 || mark.Min.X < data.Min.X-0.1 {
			t.Errorf("%q takes %v, and its mark %v", label.words, label.box, mark)
		}
		if label.box.Min.Y < data.Max.Y+2 || label.box.Max.X > data.Max.X || label.box.Max.Y > s.find(t, "Title").box.Min.Y {
			t.Errorf("%q takes %v, over the data in %v", label.words, label.box, data)
		}
		if i > 0 && label.box.Min.Y == labels[i-1].box.Min.Y && mark.Min.X < labels[i-1].box.Max.X+6 {
			t.Errorf("the mark of %q is too near to the label before", label.words)
		}
	}
	if len(labels) != 12 || labels[5].box.Min.Y != labels[0].box.Min.Y || labels[11].box.Min.Y >= labels[0].box.Min.Y {
		t.Errorf("the legend is %v", labels)
	}
}

func TestEachPanelHasItsTitleOverItsMiddleAndTheAxesTheirNamesOutside(t *testing.T) {
	s := panelsOf(t, "ring:2", "ring:3", "ring:4", "ring:5").sheet(t, figure.Page{Bare: true})
	var grounds, uprights []outline
	for _, rule := range inColour(s.traces, look.Grey) {
		if size := rule.box().Size(); size.X > 20 {
			grounds = append(grounds, rule)
		} else if size.Y > 20 {
			uprights = append(uprights, rule)
		}
	}
	for i, title := range s.matching(`ring:\d`) {
		if above := title.box.Min.Y - uprights[i].box().Max.Y; above < 0 || above > 15 || math.Abs(float64(title.middle().X-grounds[i].middle().X)) > 5 {
			t.Errorf("%s takes %v, over the axes %v and %v", title.words, title.box, grounds[i].box(), uprights[i].box())
		}
	}
	all := outline{corners: slices.Concat(uprights[0].corners, grounds[3].corners)}
	across, up := s.find(t, "pebbles"), s.find(t, "period, in sowings")
	if math.Abs(float64(across.middle().X-all.middle().X)) > 8 || across.box.Max.Y > all.box().Min.Y || up.box.Max.X > all.box().Min.X-10 || up.box.Size().Y < 50 {
		t.Errorf("the names take %v and %v, round %v", across.box, up.box, all.box())
	}
}

func TestTheBarsOfASpreadStandApartOverTheirValuesWithTheMarksAbove(t *testing.T) {
	tallies := []automaton.Tally{{Value: 20, Starts: 1_000_000}, {Value: 21, Starts: 500_000}, {Value: 26, Starts: 1}}
	c := spreadOf(automaton.Distribution{Pebbles: 9, Tallies: tallies})
	r, s := c.read(t), c.sheet(t, figure.Page{Bare: true})
	s = s.under(s.find(t, "mean.*").box.Min.Y - 3)
	bars, ground := inColour(s.fills, look.Blue), placeOf(r.y, 0)
	pitch := placeOf(r.x, 21) - placeOf(r.x, 20)
	for i, bar := range bars {
		size := bar.box().Size()
		if math.Abs(float64(bar.middle().X-placeOf(r.x, float64(tallies[i].Value)))) > 0.1 || size.X >= pitch || size.X < pitch*0.7 || bar.box().Max.Y < ground+0.5 {
			t.Errorf("the bar of %+v takes %v", tallies[i], bar.box())
		}
	}
	if longest := inColour(s.fills, look.Orange)[0].box(); len(bars) != 3 || longest.Min.Y < ground {
		t.Errorf("there are %d bars, and the mark of the longest takes %v", len(bars), longest)
	}
}

func TestTheMarkOfTheRearStandsInItsTileBeforeTheNumber(t *testing.T) {
	s := spacetimeOf(t, wholeRun("tiny-loop")).sheet(t, figure.Page{Bare: true})
	s = s.under(s.find(t, "the cup to be scooped").box.Min.Y - 3)
	marks := inColour(s.fills, look.Pink)
	for _, mark := range marks {
		number := nearest(s.matching(`\d+`), mark.middle())
		tile := s.topmostAt(number.middle()).box()
		halo := slices.ContainsFunc(inColour(s.fills, look.White), func(o outline) bool { return gapBetween(o.middle(), mark.middle()) < 1 })
		if !boxHolds(tile, mark.box().Min) || !boxHolds(tile, mark.box().Max) || mark.box().Max.X > number.box.Min.X || !halo {
			t.Errorf("a mark takes %v, by a number in %v of the tile %v", mark.box(), number.box, tile)
		}
	}
	if len(marks) == 0 {
		t.Error("no rear is marked")
	}
}

func TestEachFullerCupIsDarkerAndTheLegendGoesFromOneToFull(t *testing.T) {
	for _, s := range []shades{{full: 4}, {full: 21}, {full: 6, skipped: shadeSteps / 3}} {
		for pebbles := range s.full {
			if s.colour(pebbles+1).R >= s.colour(pebbles).R {
				t.Errorf("in %+v, %d pebbles are no darker than %d", s, pebbles+1, pebbles)
			}
		}
		legend := s.legend(s.full)
		if first, last := legend[1], legend[len(legend)-1]; first.Label != "1" || last.Label != strconv.Itoa(s.full) || last.Mark.Colour != shade(shadeSteps) {
			t.Errorf("the legend of %+v goes from %v to %v", s, first, last)
		}
	}
}
