package plots

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

func (r reading) pointOf(x, y float64) vg.Point {
	return vg.Point{X: placeOf(r.x, x), Y: placeOf(r.y, y)}
}

// topmostAt returns the last shape to be drawn whose box holds a point.
func (s sheet) topmostAt(at vg.Point) outline {
	for _, fill := range slices.Backward(s.fills) {
		if boxHolds(fill.box(), at) {
			return fill
		}
	}
	return outline{}
}

func TestEachTileOfSpacetimeHasItsNumberAndTheColourOfTheLegend(t *testing.T) {
	const from, steps, transient = 9, 6, 13
	c := spacetimeOf(t, Run{Start: wholeRun("3 4 2 1").Start, From: from, Steps: steps})
	s, r := c.sheet(t, figure.Page{Bare: true}), c.read(t)
	cups := "3 4 2 1"
	for range from {
		cups = sownOnTheLine(cups)
	}
	for row := range steps + 1 {
		for i, want := range strings.Fields(cups) {
			at := r.pointOf(float64(row+i), float64(from+row))
			if number := nearest(s.texts, at); number.words != want || !boxHolds(number.box, at) || s.topmostAt(at).colour != s.keyOf(t, want).colour {
				t.Errorf("cup %d of step %d should show %s", i, from+row, want)
			}
		}
		cups = sownOnTheLine(cups)
	}
	rule := inColour(s.traces, look.Orange)[0]
	if step := valueAt(r.y, float64(rule.middle().Y)); math.Abs(step-(transient-0.5)) > 0.01 || rule.box().Size().X < s.size.X/2 {
		t.Errorf("the cycle is ruled off at step %.2f", step)
	}
	if placeOf(r.y, from) < placeOf(r.y, from+steps) {
		t.Error("time runs up")
	}
}

func TestSpacetimeRulesOffTheCycleOnlyIfItsBeginningIsInView(t *testing.T) {
	start := wholeRun("3 4 2 1").Start
	spacetimeOf(t, Run{Start: start, Steps: 12}).sheet(t, figure.Page{}).omits(t, "begins")
	spacetimeOf(t, Run{Start: start, Steps: 13}).sheet(t, figure.Page{}).says(t, "begins")
	spacetimeOf(t, Run{Start: start, From: 14, Steps: 3}).sheet(t, figure.Page{}).omits(t, "begins")
}

func TestAWholeRunOfSpacetimeGoesRoundItsCycleTwice(t *testing.T) {
	for text, least := range map[string]int{"3 4 2 1": 13 + 2, "4 3 1": 2 * 4, "tiny-loop": 8} {
		r := spacetimeOf(t, wholeRun(text)).read(t)
		last := 0
		for _, tile := range r.shapes {
			last = max(last, int(math.Round(valueAt(r.y, mean(tile.y)))))
		}
		if last < least || last > least+5 {
			t.Errorf("%s is drawn to step %d", text, last)
		}
	}
}

// A long march is read from its rear, so each cup of the staircase is an upright stripe.
func TestALongRunIsAnImageInWhichFullerCupsAreDarker(t *testing.T) {
	svg := spacetimeOf(t, Run{Start: wholeRun("marching:9").Start, Steps: 400}).on(t, figure.Page{Format: figure.SVG, DPI: 30})
	encoded := regexp.MustCompile(`image/png;base64,([^"]+)`).FindSubmatch(svg)[1]
	img := must(png.Decode(bytes.NewReader(must(base64.StdEncoding.DecodeString(string(encoded))))))
	for _, y := range []int{0, img.Bounds().Dy() - 1} {
		var stripes []uint8
		for x := range img.Bounds().Dx() {
			stripes = append(stripes, color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y)
		}
		if stripes = slices.Compact(stripes); len(stripes) != 9 || !slices.IsSorted(stripes) || stripes[8] == 0xff {
			t.Errorf("row %d has the greys %v", y, stripes)
		}
	}
}

func TestAColumnOfAVeryWideRunHasItsFullestCup(t *testing.T) {
	// The hand of the second sowing reaches cup 4502, so the columns widen after the first row.
	run := Run{Start: wholeRun("1 4500 0 0 0 7 3 0x4000 2").Start, Steps: 2}
	d := must(sample(t.Context(), must(run.Trace(t.Context(), nil))))
	const cupsInAColumn = 4
	for row, want := range [][3]int{{4500, 7, 2}, {4501, 7, 2}, {1, 8, 3}} {
		cells := d.cells[row]
		if got := [3]int{cells[0], cells[1], cells[4007/cupsInAColumn]}; got != want {
			t.Errorf("row %d has %v, want %v", row, got, want)
		}
	}
	if first := d.cells[0]; slices.Max(first[4007/cupsInAColumn+1:]) != 0 {
		t.Error("the first row has pebbles past its end")
	}
}

func TestEachBlockOfTheBasinsIsNamedAndHasTheColourOfItsPeriod(t *testing.T) {
	c := basinsChartOf(t, automaton.Survey{From: 7, To: 8})
	s, r := c.sheet(t, figure.Page{Bare: true}), c.read(t)
	for _, block := range []struct {
		name, period     string
		pebbles, percent float64
	}{{"4 2 1", "4", 7, 50}, {"4 3 1", "4", 8, 37.5}, {"4 2 2", "2", 8, 87.5}} {
		at := r.pointOf(block.pebbles, block.percent)
		label := s.find(t, block.name+", period "+block.period)
		if !boxHolds(label.box, at) || s.topmostAt(at).colour != s.keyOf(t, block.period).colour {
			t.Errorf("the block of %s is at %v, and its label at %v", block.name, at, label.box)
		}
	}
	partings := inColour(s.traces, look.White)
	if len(partings) != 1 || gapBetween(partings[0].middle(), r.pointOf(8, 75)) > 0.1 {
		t.Errorf("the blocks are parted by %v", partings)
	}
}

func TestWithoutALawTheBasinsAreColouredByTheSizeOfTheirPeriods(t *testing.T) {
	cycle := wholeRun("tiny-loop").Start
	census := survey(t, automaton.Survey{Board: cycle.Board(), From: 5, To: 5})[0]
	basin := census.Basins[0]
	census.Basins = nil
	for _, period := range []int64{9, 10, 12_345_678} {
		basin.Period = period
		census.Basins = append(census.Basins, basin)
	}
	s := chart(func(w io.Writer, p figure.Page) error { return Basins(w, p, []automaton.Census{census}) }).sheet(t, figure.Page{})
	for period, key := range map[string]string{"9": "1 to 9", "10": "10 to 99", "12345678": "1,000,000 or more"} {
		if block := s.topmostAt(s.find(t, ".*, period "+period).middle()); block.colour != s.keyOf(t, key).colour {
			t.Errorf("period %s lacks the colour of %s", period, key)
		}
	}
}

func TestAWideSpreadGathersItsStartsInBars(t *testing.T) {
	tallies := []automaton.Tally{{Value: 103, Starts: 2}, {Value: 104, Starts: 3}, {Value: 105, Starts: 4}, {Value: 601, Starts: 1}}
	c := spreadOf(automaton.Distribution{Pebbles: 200, Tallies: tallies})
	s, r := c.sheet(t, figure.Page{Bare: true}).says(t, "bars of 5", "longest 601", "mean 153.9"), c.read(t)
	var bars []string
	for _, bar := range r.shapes {
		if bar.colour == hex(look.Blue) {
			first, last := valueAt(r.x, slices.Min(bar.x)), valueAt(r.x, slices.Max(bar.x))
			bars = append(bars, fmt.Sprintf("%.0f-%.0f:%.0f", first, last, valueAt(r.y, slices.Max(bar.y))))
		}
	}
	if want := []string{"100-104:5", "105-109:4", "600-604:1"}; !slices.Equal(bars, want) {
		t.Errorf("the bars are %q, want %q", bars, want)
	}
	if at := valueAt(r.x, float64(inColour(s.traces, look.Ink)[0].middle().X)); math.Abs(at-153.9) > 0.1 {
		t.Errorf("the mean is drawn at %.1f", at)
	}
}

// heightAt reads a line whose corners run from left to right.
func (o outline) heightAt(x vg.Length) vg.Length {
	for i, to := range o.corners[1:] {
		if from := o.corners[i]; from.X-0.1 <= x && x <= to.X+0.1 {
			return from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
		}
	}
	return 0
}

func TestEachCurvePassesThroughItsDots(t *testing.T) {
	for name, c := range map[string]struct {
		chart  chart
		colour color.RGBA
	}{
		"the formula": {transientsOf(t, automaton.Survey{From: 3, To: 22}), look.Green},
		"a ring":      {transientsOf(t, automaton.Survey{Board: boardOf("ring:3"), From: 3, To: 12}), look.PaleBlue},
		"pi":          {gallery(t)["pi"], look.PaleBlue},
	} {
		s := c.chart.sheet(t, figure.Page{Bare: true})
		curves, dots := inColour(s.traces, c.colour), inColour(s.fills, look.Blue)[1:] // the first is in the legend
		for _, dot := range dots {
			if at := dot.middle(); len(curves) != 1 || math.Abs(float64(curves[0].heightAt(at.X)-at.Y)) > 0.5 || dot.box().Size().X < 1 {
				t.Fatalf("%s: no curve passes through %v", name, at)
			}
		}
	}
}

func TestTheLineOfPiLiesAtPi(t *testing.T) {
	c := gallery(t)["pi"]
	s, r := c.sheet(t, figure.Page{Bare: true}), c.read(t)
	for _, end := range inColour(s.traces, look.Orange)[0].corners {
		if at := valueAt(r.y, float64(end.Y)); math.Abs(at-math.Pi) > 0.001 {
			t.Errorf("it lies at %.3f", at)
		}
	}
	s.says(t, "3.19148936 at pit 30") // 30² / 282, by OEIS A002491
}

// marksOfText returns the column, the glyph and the row's label of each mark, and the column of each labelled tick.
func marksOfText(text string) (marks map[int][]string, ticks map[int]int) {
	marks, ticks = map[int][]string{}, map[int]int{}
	lines := strings.Split(text, "\n")
	for y, row := range lines {
		if label, cells, isRow := strings.Cut(row, " |"); isRow {
			for x, glyph := range cells {
				if glyph != ' ' {
					marks[x] = append(marks[x], strings.TrimSpace(label)+string(glyph))
				}
			}
		} else if corner := strings.Index(row, "+-"); corner >= 0 {
			for _, span := range regexp.MustCompile(`\d+`).FindAllStringIndex(lines[y+1], -1) {
				if at := strings.Index(row[span[0]:min(span[1], len(row))], "+"); at >= 0 {
					ticks[must(strconv.Atoi(lines[y+1][span[0]:span[1]]))] = span[0] + at - corner - 1
				}
			}
		}
	}
	return marks, ticks
}

func TestTheTextChartHasEachPeriodOverTheTickOfItsCount(t *testing.T) {
	var text strings.Builder
	must(0, must(FindPeriods(t.Context(), line, 6, 18, nil)).DrawText(&text, 80, 24))
	marks, ticks := marksOfText(text.String())
	for pebbles, want := range map[int]string{6: "[1^]", 8: "[4o 2+]", 10: "[1^]", 12: "[5o]", 17: "[6o 3+]", 18: "[6o 2+]"} {
		if column, hasTick := ticks[pebbles]; !hasTick || fmt.Sprint(marks[column]) != want {
			t.Errorf("%d pebbles should have %s:\n%s", pebbles, want, &text)
		}
	}
}

func TestATextChartFitsItsTerminal(t *testing.T) {
	for board, to := range map[string]int{"line": 5000, "ring:4:relay": 30} {
		var text strings.Builder
		must(0, must(FindPeriods(t.Context(), boardOf(board), 1, to, nil)).DrawText(&text, 70, 20))
		rows := strings.Split(text.String(), "\n")
		widest := slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) })
		saysLogarithmic := strings.Contains(text.String(), "logarithmic")
		if len(rows) > 20 || len(rows) < 17 || len(widest) > 70 || len(widest) < 55 || saysLogarithmic != (board != "line") {
			t.Errorf("the chart is\n%s", &text)
		}
	}
}
