package plots

import (
	"errors"
	"io"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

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
	spacetimeOf(t, run).sheet(t, figure.Page{}).says(t, "Which groups").omits(t, "apart", "come back")
}

// sweptByHand makes one pass, and returns the cups from the new rear on.
func sweptByHand(before []int) []int {
	var after []int
	hand := 0
	for i := 0; i < len(before) || hand > 0; i++ {
		held := 0
		if i < len(before) {
			held = before[i]
		}
		if hand > 0 {
			hand--
			held++
		} else {
			hand, held = held, 0
		}
		after = append(after, held)
	}
	return after[1:]
}

// fullestOfEach returns the fullest of each run of that many cups, with empty runs up to a length.
func fullestOfEach(cups []int, inARun, length int) []int {
	fullest := make([]int, length)
	for i, held := range cups {
		fullest[i/inARun] = max(fullest[i/inARun], held)
	}
	return fullest
}

func TestALargeTriangleKeepsItsShapeWithTwoStepsAndTwoCupsToACell(t *testing.T) {
	const heap = 1600
	d := must(sample(t.Context(), must(Run{Start: wholeRun("1600 @line:sweep").Start, Steps: heap}.Trace(t.Context(), nil))))
	if len(d.cells) != heap/2+1 {
		t.Fatalf("there are %d rows", len(d.cells))
	}
	cups := []int{heap}
	for row, cells := range d.cells {
		if !slices.Equal(cells, fullestOfEach(cups, 2, len(cells))) {
			t.Fatalf("row %d is not step %d", row, 2*row)
		}
		cups = sweptByHand(sweptByHand(cups))
	}
}

// The first pass spreads the heap over more cups than the picture has columns.
func TestEarlierRowsAreNarrowedWhenALaterOneOutgrowsThePicture(t *testing.T) {
	cups := []int{1, 0, 0, 2, 0, 0, 0, 2500, 0, 7}
	d := must(sample(t.Context(), must(Run{Start: wholeRun("1 0 0 2 0 0 0 2500 0 7 @line:sweep").Start, Steps: 2}.Trace(t.Context(), nil))))
	for step, cells := range d.cells {
		onTheGround := append(make([]int, step), cups...)
		if !slices.Equal(cells, fullestOfEach(onTheGround, 2, len(cells))) {
			t.Errorf("row %d begins %v", step, cells[:10])
		}
		cups = sweptByHand(cups)
	}
}

func TestStepsThatThePictureChoseAreDrawnAsFarAsTheyAreInReach(t *testing.T) {
	run := wholeRun("sweep-chaos")
	run.MaxSteps = 100
	if d := must(sample(t.Context(), must(run.Trace(t.Context(), spacetimeSteps)))); d.steps != 100 || len(d.cells) != 101 {
		t.Errorf("%d steps in %d rows", d.steps, len(d.cells))
	}
	run.Steps = 101
	if err := Spacetime(t.Context(), io.Discard, figure.Page{}, run); !errors.Is(err, automaton.ErrOutOfReach) {
		t.Errorf("steps that were asked for give %v", err)
	}
}

func TestAPictureSaysIfItStopsBeforeWhatItsVerdictTells(t *testing.T) {
	spacetimeOf(t, wholeRun("random:200:1 @line:boxball")).sheet(t, figure.Page{}).says(t, "stops short of that")
	spacetimeOf(t, wholeRun("2x8 @line:sweep")).sheet(t, figure.Page{}).says(t, "stops short of that")
	for _, whole := range []string{"box-collision", "3 4 2 1", "256 @line:sweep", "2x6 @ring:6:relay"} {
		spacetimeOf(t, wholeRun(whole)).sheet(t, figure.Page{}).omits(t, "stops short")
	}
}

func TestOfAGroupFarWiderThanItsStepsTheRearIsDrawnCupByCup(t *testing.T) {
	d := must(sample(t.Context(), must(wholeRun("50000 @line:sweep").Trace(t.Context(), spacetimeSteps))))
	want := []int{50_000}
	for range 6 {
		want = sweptByHand(want)
	}
	if !d.cropped || !slices.Equal(d.cells[6], want[:len(d.cells[6])]) {
		t.Errorf("cropped %v, and step 6 begins %v", d.cropped, d.cells[6][:16])
	}
}
