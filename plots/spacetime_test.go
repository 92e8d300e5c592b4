package plots

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// 2 1 1 > 2 2 > 3 1, a cup further on each time.
func TestWhereTheCupsOfSpacetimeFall(t *testing.T) {
	run := Run{Start: wholeRun("2 1 1").Start, Steps: 2, Quiz: true}
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }).Read(t)
	for i := range r.Shapes {
		r.Shapes[i].X = []float64{charttest.Mean(r.Shapes[i].X) + 0.1} // so that cup 0 is not read as -0
	}
	colours := shades{full: 3}
	r.HasMarks(t, colours.colour(1), "1:0 2:0 3:2")
	r.HasMarks(t, colours.colour(2), "0:0 1:1 2:1")
	r.HasMarks(t, colours.colour(3), "2:2")
}

func TestEachTileOfSpacetimeHasItsNumberAndTheColourOfTheLegend(t *testing.T) {
	const from, steps, transient = 9, 6, 13
	c := spacetimeOf(t, Run{Start: wholeRun("3 4 2 1 @ring:22").Start, From: from, Steps: steps})
	s, r := c.Sheet(t, figure.Page{Bare: true}), c.Read(t)
	cups := "3 4 2 1"
	for range from {
		cups = charttest.SownOnTheLine(cups)
	}
	for row := range steps + 1 {
		for i, want := range strings.Fields(cups) {
			at := r.PointOf(float64(from+row+i), float64(from+row))
			if number := charttest.Nearest(s.Texts, at); number.Words != want || !charttest.BoxHolds(number.Box, at) || s.TopmostAt(at).Colour != s.KeyOf(t, want).Colour {
				t.Errorf("cup %d of step %d should show %s", i, from+row, want)
			}
		}
		cups = charttest.SownOnTheLine(cups)
	}
	rule := charttest.InColour(s.Traces, look.Orange)[0]
	if step := charttest.ValueAt(r.Y, float64(rule.Middle().Y)); math.Abs(step-(transient-0.5)) > 0.01 || rule.Box().Size().X < s.Size.X/2 {
		t.Errorf("the cycle is ruled off at step %.2f", step)
	}
	if charttest.PlaceOf(r.Y, from) < charttest.PlaceOf(r.Y, from+steps) {
		t.Error("time runs up")
	}
}

func TestSpacetimeRulesOffTheCycleOnlyIfItsBeginningIsInView(t *testing.T) {
	start := wholeRun("3 4 2 1").Start
	spacetimeOf(t, Run{Start: start, Steps: 12}).Sheet(t, figure.Page{}).Omits(t, "begins")
	spacetimeOf(t, Run{Start: start, Steps: 13}).Sheet(t, figure.Page{}).Says(t, "begins")
	spacetimeOf(t, Run{Start: start, From: 14, Steps: 3}).Sheet(t, figure.Page{}).Omits(t, "begins")
}

// 2x6 > 3 2 2 2 0 3 > 3 0 3 0 3 3 > 1 3 3 0 1 4, which is at rest.
func TestSpacetimeMarksTheScoopUntilItRests(t *testing.T) {
	run := wholeRun("2x6 @ring:6:relay")
	run.Steps = 99
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }).Read(t)
	if got, want := strings.TrimPrefix(r.Centres(look.Pink, "%.0f:%.0f"), "-"), "0:0 2:1 5:2 2:3"; got != want {
		t.Errorf("the scoops are at %s, want %s", got, want)
	}
}

func TestAWholeRunOfSpacetimeGoesRoundItsCycleTwice(t *testing.T) {
	for text, least := range map[string]int{"3 4 2 1": 13 + 2, "4 3 1": 2 * 4, "tiny-loop": 8} {
		r := spacetimeOf(t, wholeRun(text)).Read(t)
		last := 0
		for _, tile := range r.Shapes {
			last = max(last, int(math.Round(charttest.ValueAt(r.Y, charttest.Mean(tile.Y)))))
		}
		if last < least || last > least+5 {
			t.Errorf("%s is drawn to step %d", text, last)
		}
	}
}

// A long march is read from its rear, so each cup of the staircase is an upright stripe.
func TestALongRunIsAnImageInWhichFullerCupsAreDarker(t *testing.T) {
	img := shadedArea(t, spacetimeOf(t, Run{Start: wholeRun("marching:9").Start, Steps: 400, Quiz: true}), 30)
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

func TestTheMarkOfTheRearStandsInItsTileBeforeTheNumber(t *testing.T) {
	s := spacetimeOf(t, wholeRun("tiny-loop")).Sheet(t, figure.Page{Bare: true})
	s = s.Under(s.Find(t, "the cup to be scooped").Box.Min.Y - 3)
	marks := charttest.InColour(s.Fills, look.Pink)
	for _, mark := range marks {
		number := charttest.Nearest(s.Matching(`\d+`), mark.Middle())
		tile := s.TopmostAt(number.Middle()).Box()
		halo := slices.ContainsFunc(charttest.InColour(s.Fills, look.White), func(o charttest.Outline) bool { return charttest.GapBetween(o.Middle(), mark.Middle()) < 1 })
		if !charttest.BoxHolds(tile, mark.Box().Min) || !charttest.BoxHolds(tile, mark.Box().Max) || mark.Box().Max.X > number.Box.Min.X || !halo {
			t.Errorf("a mark takes %v, by a number in %v of the tile %v", mark.Box(), number.Box, tile)
		}
	}
	if len(marks) == 0 {
		t.Error("no rear is marked")
	}
}

func TestAQuizPictureGivesNothingAway(t *testing.T) {
	run := wholeRun("4 2 2")
	run.Quiz = true
	picture := charttest.Chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) })
	if text := charttest.SVGText(t, picture.On(t, figure.Page{Format: figure.SVG})); strings.Contains(text, "period") || strings.Contains(text, "cycle") {
		t.Errorf("the space-time picture says %s", text)
	}
}

// A cup is shaded by the length of its block, so that the eye can follow a group.
func TestTheTracksOfBoxBallCross(t *testing.T) {
	r := spacetimeOf(t, Run{Start: wholeRun("1 1 1 0 0 0 0 1 @line:boxball").Start, Steps: 3}).Read(t)
	for i := range r.Shapes {
		r.Shapes[i].X = []float64{charttest.Mean(r.Shapes[i].X) + 0.1} // so that cup 0 is not read as -0
	}
	colours := shades{full: 3, skipped: shadeSteps / 6}
	r.HasMarks(t, colours.colour(1), "7:0 8:1 8:3")
	r.HasMarks(t, colours.colour(2), "6:2 7:2 9:2 10:2")
	r.HasMarks(t, colours.colour(3), "0:0 1:0 2:0 3:1 4:1 5:1 11:3 12:3 13:3")
}

func TestAHeapIsDrawnForOnePeriodWithTheRearHeld(t *testing.T) {
	s := spacetimeOf(t, wholeRun("256 @line:sweep")).Sheet(t, figure.Page{})
	s.Says(t, "counted from the rear", "period 256", "240").Omits(t, "300")
}

func stepsChosenFor(t *testing.T, run Run) int64 {
	t.Helper()
	return must(run.Trace(t.Context(), spacetimeSteps)).Steps
}

// 2 2 2 2 2 2 comes to rest after three sowings.
func TestARunFromALaterStepEndsWhereItComesToRest(t *testing.T) {
	start := wholeRun("2x6 @ring:6:relay").Start
	for from, want := range map[int64]int64{0: 3, 1: 2, 2: 1, 3: 0} {
		if got := stepsChosenFor(t, Run{Start: start, From: from, Steps: 10}); got != want {
			t.Errorf("from step %d there are %d sowings, want %d", from, got, want)
		}
	}
}

func TestAShortCycleOfPassesIsDrawnInSeveralWholePeriods(t *testing.T) {
	for text, period := range map[string]int64{"3 @line:sweep": 4, "2 0 0 2 1 1 @line:sweep": 6, "3 0x40 3 @line:sweep": 4} {
		if steps := stepsChosenFor(t, wholeRun(text)); steps%period != 0 || steps < 2*period {
			t.Errorf("%s has the period %d, and is drawn for %d passes", text, period, steps)
		}
	}
}

func TestANarrowPatternOfPassesKeepsRoomForItsNumbers(t *testing.T) {
	if steps := stepsChosenFor(t, wholeRun("3 @line:sweep")); steps >= mostStepsInTiles {
		t.Errorf("%d passes are drawn", steps)
	}
}

func TestAPeriodFarLongerThanThePatternIsDrawnInPart(t *testing.T) {
	const period = 2187
	if steps := stepsChosenFor(t, wholeRun("2x8 @line:sweep")); steps < mostStepsInTiles || steps > period/2 {
		t.Errorf("%d passes are drawn", steps)
	}
}

// The groups of box-collision are apart after six passes.
func TestCollisionsAreDrawnUntilALittleAfterTheGroupsPart(t *testing.T) {
	const parting = 6
	for _, from := range []int64{0, 4} {
		run := wholeRun("box-collision")
		run.From = from
		if last := from + stepsChosenFor(t, run); last < parting+2 || last > 2*parting {
			t.Errorf("from step %d it is drawn to step %d", from, last)
		}
	}
}

func TestARunOfUnknownFateIsDrawnForAsManyStepsAsHaveRoomForNumbers(t *testing.T) {
	run := wholeRun("4x12 @ring:12:endless")
	run.MaxSteps = 1000
	if steps := stepsChosenFor(t, run); steps != mostStepsInTiles {
		t.Errorf("%d sowings are drawn", steps)
	}
}

func TestAQuizOfBoxBallAsksForTheGroups(t *testing.T) {
	run := wholeRun("box-collision")
	run.Quiz = true
	spacetimeOf(t, run).Sheet(t, figure.Page{}).Says(t, "Which groups").Omits(t, "apart", "come back")
}

func TestAPictureSaysIfItStopsBeforeWhatItsVerdictTells(t *testing.T) {
	charttest.SkipIfShort(t)
	spacetimeOf(t, wholeRun("random:200:1 @line:boxball")).Sheet(t, figure.Page{}).Says(t, "stops short of that")
	spacetimeOf(t, wholeRun("2x8 @line:sweep")).Sheet(t, figure.Page{}).Says(t, "stops short of that")
	for _, whole := range []string{"box-collision", "3 4 2 1", "256 @line:sweep", "2x6 @ring:6:relay"} {
		spacetimeOf(t, wholeRun(whole)).Sheet(t, figure.Page{}).Omits(t, "stops short")
	}
}
