package plots

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// The longest periods are OEIS A183110, and the shorter one A054531.
func TestWhereThePeriodsFall(t *testing.T) {
	r := periodsOf(t, line, 1, 10).read(t)
	r.hasMarks(t, look.Blue, "2:2 4:3 5:3 7:4 8:4 9:4")
	r.hasMarks(t, look.Green, "8:2")
	r.hasMarks(t, look.Orange, "1:1 3:1 6:1 10:1")
}

// The values follow from the formulas of OEIS A177922.
func TestWhereTheTransientsFall(t *testing.T) {
	censuses := survey(t, automaton.Survey{From: 3, To: 10})
	r := chart(func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) }).read(t)
	r.hasMarks(t, look.Blue, "3:3 4:3 5:5 6:9 7:6 8:8 9:13 10:18")
	r.hasMarks(t, look.Orange, "3:3 6:9 10:18")
}

// The formula swings between about 2n and 3n.
func TestWhereTheFormulaFallsPastTheCensus(t *testing.T) {
	r := chart(func(w io.Writer, p figure.Page) error { return TransientFormula(w, p, 1, MaxRange, nil) }).read(t)
	band := r.shapes[0]
	for i := range band.x {
		pebbles := valueAt(r.x, band.x[i])
		want := 3.0
		if i >= len(band.x)/2 {
			want = 2
		}
		if ratio := valueAt(r.y, band.y[i]) / pebbles; pebbles > 1e5 && math.Abs(ratio-want) > 0.02 {
			t.Fatalf("at %.0f pebbles the band reaches %.2f sowings a pebble", pebbles, ratio)
		}
	}
}

func TestWhereTheSpreadFalls(t *testing.T) {
	d := automaton.Distribution{Pebbles: 9, Tallies: []automaton.Tally{{Value: 0, Starts: 6}, {Value: 1, Starts: 10}, {Value: 5, Starts: 4}}}
	spread := chart(func(w io.Writer, p figure.Page) error { return Spread(w, p, d) })
	r := spread.read(t)
	var bars []string
	for _, s := range r.shapes[:3] {
		bars = append(bars, fmt.Sprintf("%.0f:%.0f", math.Abs(valueAt(r.x, mean(s.x))), valueAt(r.y, slices.Max(s.y))))
	}
	if !slices.Equal(bars, []string{"0:6", "1:10", "5:4"}) || !strings.HasPrefix(r.centres(look.Orange, "%.0f:%.0f"), "5:") {
		t.Errorf("the bars are %q, and the longest is at %s", bars, r.centres(look.Orange, "%.0f:%.0f"))
	}
	for _, want := range []string{"exact: all 20 starts", "20 random starts, seed 7"} {
		if text := svgText(t, spread.on(t, figure.Page{Format: figure.SVG, Bare: true})); !strings.Contains(text, want) || !strings.Contains(text, "mean 1.5") {
			t.Errorf("the chart lacks %q or its mean: %s", want, text)
		}
		d.Samples, d.Seed = 20, 7
	}
}

func TestPanelsShareTheirAxes(t *testing.T) {
	var charts []PeriodChart
	for _, cups := range []int{2, 5} {
		charts = append(charts, must(FindPeriods(t.Context(), must(automaton.Ring(cups)), 1, 14, nil)))
	}
	r := chart(func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, charts) }).read(t)
	if half := len(r.y) / 2; !slices.Equal(r.y[:half], r.y[half:]) || r.y[half-1].value != 5 {
		t.Errorf("the ticks of the periods are %v", r.y)
	}
	var longest [2]float64
	for _, s := range r.shapes {
		panel := 0
		if mean(s.x) > r.x[len(r.x)/2].place-10 {
			panel = 1
		}
		longest[panel] = max(longest[panel], math.Round(valueAt(r.y[:len(r.y)/2], mean(s.y))))
	}
	if longest != [2]float64{2, 5} {
		t.Errorf("the longest periods are drawn at %v", longest)
	}
}

// Of the 128 starts of 8 pebbles, 96 end with period 4 and 32 with period 2.
func TestWhereTheBasinsFall(t *testing.T) {
	censuses := survey(t, automaton.Survey{From: 6, To: 8})
	r := chart(func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) }).read(t)
	var got []string
	for _, s := range r.shapes {
		low, high := math.Abs(valueAt(r.y, slices.Min(s.y))), valueAt(r.y, slices.Max(s.y))
		got = append(got, fmt.Sprintf("%.0f: %.0f-%.0f %s", valueAt(r.x, mean(s.x)), low, high, s.colour))
	}
	want := []string{
		"6: 0-100 " + hex(periodColour(1)), "7: 0-100 " + hex(periodColour(4)),
		"8: 0-75 " + hex(periodColour(4)), "8: 75-100 " + hex(periodColour(2)),
	}
	if !slices.Equal(got, want) {
		t.Errorf("the blocks are %q, want %q", got, want)
	}
}

// The fewest pebbles are 1, 2, 4, 6, 10, 12, 18 (OEIS A002491).
func TestWherePiIsApproached(t *testing.T) {
	r := chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 7) }).read(t)
	if got, want := r.centres(look.Blue, "%.0f:%.2f"), "1:1.00 2:2.00 3:2.25 4:2.67 5:2.50 6:3.00 7:2.72"; got != want {
		t.Errorf("the marks are at %s, want %s", got, want)
	}
	r = chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 1000) }).read(t)
	if got := r.centres(look.Blue, "%.0f:%.2f"); !strings.HasSuffix(got, " 1000:3.14") {
		t.Errorf("the last marks are at %s", got[max(len(got)-40, 0):])
	}
}

// 2 1 1 > 2 2 > 3 1, a cup further on each time.
func TestWhereTheCupsOfSpacetimeFall(t *testing.T) {
	run := Run{Start: wholeRun("2 1 1").Start, Steps: 2}
	r := chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }).read(t)
	for i := range r.shapes {
		r.shapes[i].x = []float64{mean(r.shapes[i].x) + 0.1} // so that cup 0 is not read as -0
	}
	colours := shades{full: 3}
	r.hasMarks(t, colours.colour(1), "1:0 2:0 3:2")
	r.hasMarks(t, colours.colour(2), "0:0 1:1 2:1")
	r.hasMarks(t, colours.colour(3), "2:2")
}

// Eglash's cycle of four pebbles is 2 1 1 > 2 2 > 3 1.
func TestDotColoursTheCycle(t *testing.T) {
	var dot strings.Builder
	if err := (States{Pebbles: 4}).Dot(t.Context(), &dot, nil); err != nil {
		t.Fatal(err)
	}
	var coloured []string
	for _, node := range regexp.MustCompile(`"([\d ]+)" \[color=`).FindAllStringSubmatch(dot.String(), -1) {
		coloured = append(coloured, node[1])
	}
	if want := []string{"3 1", "2 2", "2 1 1"}; !slices.Equal(coloured, want) {
		t.Errorf("%q are coloured, want %q", coloured, want)
	}
}

func TestEachEndingGetsItsFormat(t *testing.T) {
	pi := chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 3) })
	for name, signature := range map[string]string{"a.png": "\x89PNG", "a.SVG": "<?xml", "a.pdf": "%PDF"} {
		if file := pi.on(t, figure.Page{Format: must(figure.FormatOf(name)), DPI: 20}); !bytes.HasPrefix(file, []byte(signature)) {
			t.Errorf("%s begins with %q", name, file[:8])
		}
	}
}

// Of the 32 starts of 6 pebbles one is the marching group, and 2^4 - 1 are Gardens of Eden.
func TestTheMarksOfTheGraph(t *testing.T) {
	graph := graphOf(t, States{Pebbles: 6})
	labelled, small := string(graph.on(t, figure.Page{Format: figure.SVG})), string(graph.on(t, figure.Page{Format: figure.SVG, Width: 60, Height: 20}))
	const inLegend = 1
	arrows := map[color.RGBA]int{look.Orange: 1} // on the cycle's loop
	for colour, want := range map[color.RGBA]int{look.Orange: 1, look.Green: 15, look.Blue: 16} {
		if got := strings.Count(labelled, `style="fill:`+hex(look.Blend(look.White, colour, 0.2))) - inLegend; got != want {
			t.Errorf("%d labels in %s, want %d", got, hex(colour), want)
		}
		if got := strings.Count(small, `style="fill:`+hex(colour)) - inLegend - arrows[colour]; got != want {
			t.Errorf("%d marks in %s, want %d", got, hex(colour), want)
		}
	}
}

// The longest periods are those of automaton/testdata/relay-cycles.csv.
func TestWhereRelayPeriodsFallOnALogarithmicAxis(t *testing.T) {
	relay := must(automaton.ParseBoard("ring:12:relay"))
	r := periodsOf(t, relay, 8, 17).read(t)
	r.hasMarks(t, look.Blue, "9:6 11:17 12:11 13:48 14:42 15:135 16:118 17:378")
	r.hasMarks(t, look.Orange, "")
	if r.y[2].value != 100 {
		t.Errorf("the ticks are %v", r.y)
	}
}

// 2x6 > 3 2 2 2 0 3 > 3 0 3 0 3 3 > 1 3 3 0 1 4, which is at rest.
func TestSpacetimeMarksTheScoopUntilItRests(t *testing.T) {
	run := wholeRun("2x6 @ring:6:relay")
	run.Steps = 99
	r := chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }).read(t)
	if got, want := strings.TrimPrefix(r.centres(look.Pink, "%.0f:%.0f"), "-"), "0:0 2:1 5:2 2:3"; got != want {
		t.Errorf("the scoops are at %s, want %s", got, want)
	}
}

// The figures are those of TestRelayCensusOfSixCups.
func TestTheGraphPartsCyclesFromRest(t *testing.T) {
	states := States{Board: must(automaton.ParseBoard("ring:6:skip:relay")), Pebbles: 12}
	cycles, resting := basinsOf(must(states.visit(t.Context(), maxGraphStarts, nil)))
	if len(cycles) != 5 || len(resting.nodes) != 4334 || resting.deepest() != 21 {
		t.Errorf("%d cycles, and %d starts that rest within %d", len(cycles), len(resting.nodes), resting.deepest())
	}
}

// No edge may run more than half a right angle from the way to the middle, or it would look like part of a ring.
func TestEdgesRunInwards(t *testing.T) {
	for _, pebbles := range []int{6, 10, 12} {
		cycles, _ := basinsOf(must(States{Pebbles: pebbles}.visit(t.Context(), maxGraphStarts, nil)))
		for _, b := range cycles {
			b.layOutRound()
			for _, n := range b.nodes[len(b.roots):] {
				dx, dy := n.x-n.next.x, n.y-n.next.y
				if cos := (dx*n.x + dy*n.y) / math.Hypot(dx, dy) / math.Hypot(n.x, n.y); cos < math.Cos(math.Pi/4) {
					t.Fatalf("the edge from %v is %.0f degrees off", n.pattern, math.Acos(cos)*180/math.Pi)
				}
			}
		}
	}
}

func TestAStillShowsEveryPebble(t *testing.T) {
	for _, c := range []struct {
		pattern         string
		quiz            bool
		pebbles, extras int // with those of the legend
	}{{"4 2 2", false, 6 + 1, 2 + 1}, {"4 2 2", true, 8, 0}, {"opening", false, 48, 0}, {"random:300:1 @ring:70", false, 300, 0}} {
		svg := string(chart(Still{Pattern: wholeRun(c.pattern).Start, Quiz: c.quiz}.Draw).on(t, figure.Page{Format: figure.SVG}))
		if pebbles, extras := strings.Count(svg, "fill:"+hex(look.Amber)), strings.Count(svg, "fill:"+hex(look.Blue)); pebbles != c.pebbles || extras != c.extras {
			t.Errorf("%+v is drawn with %d pebbles and %d extras", c, pebbles, extras)
		}
	}
	if (Still{}).Draw(io.Discard, figure.Page{}) == nil || (Still{Pattern: wholeRun("1e4").Start}).Draw(io.Discard, figure.Page{}) == nil {
		t.Error("no pebbles, or too many, are drawn")
	}
}

func TestAChartWithoutCyclesSaysSo(t *testing.T) {
	c := must(FindPeriods(t.Context(), must(automaton.ParseBoard("ring:4:relay")), 1, 4, nil))
	var text strings.Builder
	must(0, c.DrawText(&text, 80, 24))
	for _, drawn := range []string{text.String(), svgText(t, chart(c.Draw).on(t, figure.Page{Format: figure.SVG, Bare: true}))} {
		if !strings.Contains(drawn, "every move comes to rest") {
			t.Errorf("it says only: %s", drawn)
		}
	}
}

func TestTheTextChartNamesEachPeriodOnce(t *testing.T) {
	c := must(FindPeriods(t.Context(), must(automaton.ParseBoard("ring:4:relay")), 1, 30, nil))
	var text strings.Builder
	must(0, c.DrawText(&text, 80, 24))
	if strings.Count(text.String(), " 1 |") != 1 {
		t.Errorf("the chart is\n%s", &text)
	}
}

func TestASpreadIsOfTransientsOnly(t *testing.T) {
	distributions := must(automaton.Survey{From: 5, To: 5}.Distributions(t.Context(), automaton.ByPredecessors, nil))
	for d, err := range distributions {
		if Spread(io.Discard, figure.Page{Format: figure.SVG}, must(d, err)) == nil {
			t.Error("predecessors were charted as transients")
		}
	}
}

// 4 pebbles have no cycle on 4 cups, and one of period 1 on 5.
func TestAnEmptyPanelDoesNotSpeakForTheOthers(t *testing.T) {
	var charts []PeriodChart
	for _, board := range []string{"ring:4:relay", "ring:5:relay"} {
		charts = append(charts, must(FindPeriods(t.Context(), must(automaton.ParseBoard(board)), 1, 4, nil)))
	}
	panels := chart(func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, charts) })
	if text := svgText(t, panels.on(t, figure.Page{Format: figure.SVG})); strings.Contains(text, "no cycle") || !strings.Contains(text, "longest period") {
		t.Errorf("the chart says: %s", text)
	}
}

func TestAQuizPictureGivesNothingAway(t *testing.T) {
	run := wholeRun("4 2 2")
	run.Quiz = true
	picture := chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) })
	if text := svgText(t, picture.on(t, figure.Page{Format: figure.SVG})); strings.Contains(text, "period") || strings.Contains(text, "cycle") {
		t.Errorf("the space-time picture says %s", text)
	}
}
