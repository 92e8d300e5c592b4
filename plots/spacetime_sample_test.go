package plots

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
)

// pebblesOf returns the cells without their marks.
func pebblesOf(d diagram) [][]int {
	rows := make([][]int, len(d.cells))
	for i, row := range d.cells {
		for _, cell := range row {
			rows[i] = append(rows[i], int(cell.Pebbles))
		}
	}
	return rows
}

func TestSpacetimeCells(t *testing.T) {
	for text, want := range map[string]string{
		"3 4 2 1":       "[[3 4 2 1 0 0 0] [0 5 3 2 0 0 0] [0 0 4 3 1 1 1]]",
		"9 0 1 @ring:4": "[[9 0 1 0] [2 3 3 2] [3 0 4 3]]",
	} {
		run := wholeRun(text)
		run.Steps = 2
		if got := fmt.Sprint(pebblesOf(must(sample(t.Context(), must(run.Trace(t.Context(), nil)))))); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
	far := Run{Start: wholeRun("1e4").Start, From: automaton.MaxStep, Steps: automaton.MaxStep}
	if d := must(sample(t.Context(), must(far.Trace(t.Context(), nil)))); !d.fromRear || d.cups != 141 {
		t.Errorf("a long march spans %d cups", d.cups)
	}
}

func TestAHeapIsDrawnWithoutItsTail(t *testing.T) {
	charttest.SkipIfShort(t)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	d := must(sample(t.Context(), must(Run{Start: wholeRun("1e8").Start, From: 1, Steps: 20}.Trace(t.Context(), nil))))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !d.cropped || d.cups > 2*14142 || allocated > 100<<20 {
		t.Errorf("%d cups, in %d bytes", d.cups, allocated)
	}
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
	for row, cells := range pebblesOf(d) {
		if !slices.Equal(cells, fullestOfEach(cups, 2, len(cells))) {
			t.Fatalf("row %d is not step %d", row, 2*row)
		}
		cups = sweptByHand(sweptByHand(cups))
	}
}

// The first pass spreads the heap over more cups than the picture has columns.
func TestEarlierRowsAreNarrowedWhenALaterOneOutgrowsThePicture(t *testing.T) {
	charttest.SkipIfShort(t)
	cups := []int{1, 0, 0, 2, 0, 0, 0, 2500, 0, 7}
	d := must(sample(t.Context(), must(Run{Start: wholeRun("1 0 0 2 0 0 0 2500 0 7 @line:sweep").Start, Steps: 2}.Trace(t.Context(), nil))))
	for step, cells := range pebblesOf(d) {
		onTheGround := append(make([]int, step), cups...)
		if !slices.Equal(cells, fullestOfEach(onTheGround, 2, len(cells))) {
			t.Errorf("row %d begins %v", step, cells[:10])
		}
		cups = sweptByHand(cups)
	}
}

func TestAColumnOfAVeryWideRunHasItsFullestCup(t *testing.T) {
	// The hand of the second sowing reaches cup 4502, so the columns widen after the first row.
	run := Run{Start: wholeRun("1 4500 0 0 0 7 3 0x4000 2").Start, Steps: 2}
	d := must(sample(t.Context(), must(run.Trace(t.Context(), nil))))
	const cupsInAColumn = 4
	for row, want := range [][3]int{{4500, 7, 2}, {4501, 7, 2}, {1, 8, 3}} {
		cells := pebblesOf(d)[row]
		if got := [3]int{cells[0], cells[1], cells[4007/cupsInAColumn]}; got != want {
			t.Errorf("row %d has %v, want %v", row, got, want)
		}
	}
	if first := pebblesOf(d)[0]; slices.Max(first[4007/cupsInAColumn+1:]) != 0 {
		t.Error("the first row has pebbles past its end")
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

func TestOfAGroupFarWiderThanItsStepsTheRearIsDrawnCupByCup(t *testing.T) {
	charttest.SkipIfShort(t)
	d := must(sample(t.Context(), must(wholeRun("50000 @line:sweep").Trace(t.Context(), spacetimeSteps))))
	want := []int{50_000}
	for range 6 {
		want = sweptByHand(want)
	}
	if !d.cropped || !slices.Equal(pebblesOf(d)[6], want[:len(pebblesOf(d)[6])]) {
		t.Errorf("cropped %v, and step 6 begins %v", d.cropped, pebblesOf(d)[6][:16])
	}
}
