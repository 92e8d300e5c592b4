package plots

import (
	"image/color"
	"slices"
	"testing"

	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// Against 4 3 2 1, the steps are 2 1 3 0 4 and then 2 4 0 4, a cup further on.
func TestEachTileHasTheMarkAtTheTopOfItsCup(t *testing.T) {
	c := spacetimeOf(t, Run{Start: wholeRun("2 1 3 0 4").Start, Steps: 1})
	r := c.Read(t)
	for i := range r.Shapes {
		r.Shapes[i].X = []float64{charttest.Mean(r.Shapes[i].X) + 0.1} // so that cup 0 is not read as -0
	}
	r.HasMarks(t, look.White, "0:0 1:0 3:0 1:1 3:1") // the inside of a ring
	r.HasMarks(t, look.Blue, "2:0 2:1")
	r.HasMarks(t, look.Purple, "4:0 4:1")
	s := c.Sheet(t, figure.Page{Bare: true})
	for cup, want := range map[float64]string{0: "2", 1: "1", 2: "3", 4: "4"} {
		if at := r.PointOf(cup, 0); charttest.Nearest(s.Texts, at).Words != want {
			t.Errorf("cup %v does not show %s", cup, want)
		}
	}
}

func TestTheLegendNamesOnlyTheMarksThatARunHas(t *testing.T) {
	spacetimeOf(t, wholeRun("3 4 2 1")).Sheet(t, figure.Page{}).Says(t, "holes", "extra").Omits(t, "strays")
	for _, run := range []Run{wholeRun("9 0 1 @ring:4"), {Start: wholeRun("12").Start, Steps: -1, Quiz: true}} {
		spacetimeOf(t, run).Sheet(t, figure.Page{}).Says(t, "pebbles in a cup").Omits(t, "staircase", "holes", "extra", "strays")
	}
}

// A heap of 1000 has holes and strays until step 956, and then extras alone.
func TestALargeRunShowsItsHolesAndStraysUntilTheCycleBegins(t *testing.T) {
	charttest.SkipIfShort(t)
	const from, steps, transient = 800, 300, 956
	img := shadedArea(t, spacetimeOf(t, Run{Start: wholeRun("1000").Start, From: from, Steps: steps}), 200)
	lastStepOf := func(matches func(color.RGBA) bool) int {
		pixels := charttest.Pixels(img, matches)
		return from + pixels[len(pixels)-1].Y*(steps+1)/img.Bounds().Dy()
	}
	holes := lastStepOf(func(c color.RGBA) bool { return int(c.R) > int(c.B)+100 })
	strays := lastStepOf(func(c color.RGBA) bool { return c.G < c.R && c.R < c.B })
	extras := lastStepOf(isColour(markedDiagram{}.shadeOf(staircase.Extra, 0)))
	if holes < transient-15 || holes > transient || strays != transient-1 || extras != from+steps {
		t.Errorf("the holes end at step %d, the strays at %d and the extras at %d", holes, strays, extras)
	}
}

func TestTheShadesOfTheMarksStayApartInGrey(t *testing.T) {
	for _, page := range []figure.Page{{}, {Grey: true}} {
		var greys []int
		for _, m := range []staircase.Mark{staircase.Stray, staircase.Hole, staircase.Extra, staircase.Plain} {
			greys = append(greys, int(color.GrayModel.Convert(markedDiagram{page: page}.shadeOf(m, 0)).(color.Gray).Y))
		}
		slices.Sort(greys)
		for i := range len(greys) - 1 {
			if greys[i]+25 > greys[i+1] {
				t.Errorf("the greys are %v", greys)
			}
		}
	}
}
