package plots

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func stillOf(t *testing.T, text string) charttest.Sheet {
	t.Helper()
	return charttest.Chart(Still{Pattern: wholeRun(text).Start, Quiz: true}.Draw).Sheet(t, figure.Page{Bare: true})
}

func pebblesApart(t *testing.T, s charttest.Sheet) []charttest.Outline {
	t.Helper()
	pebbles := charttest.InColour(s.Fills, look.Amber)
	for i, pebble := range pebbles {
		for _, other := range pebbles[:i] {
			if charttest.GapBetween(pebble.Middle(), other.Middle()) < 0.95*float64(pebble.Box().Size().X) {
				t.Fatalf("the pebbles at %v and %v overlap", pebble.Middle(), other.Middle())
			}
		}
	}
	return pebbles
}

func TestAStillHasEachPileInItsBowlOverItsNumber(t *testing.T) {
	for text, bowlCount := range map[string]int{"3 0 14 1": 6, "1 2 3 4 5 6 7": 8, "random:150:1 @ring:59": 59} {
		s, start := stillOf(t, text), wholeRun(text).Start
		bowls, pebbles := charttest.InColour(s.Traces, look.Grey), pebblesApart(t, s)
		if len(bowls) != bowlCount {
			t.Fatalf("%s has %d bowls, want %d", text, len(bowls), bowlCount)
		}
		ceiling := s.Size.Y
		for i, bowl := range bowls {
			box := bowl.Box()
			if before := bowls[max(i-1, 0)].Box(); box.Max.Y < before.Min.Y {
				ceiling = before.Min.Y
			} else if i > 0 && (box.Min.X < before.Max.X || math.Abs(float64(box.Size().X-before.Size().X)) > 0.1) {
				t.Fatalf("bowl %d of %s is at %v, after %v", i, text, box, before)
			}
			above := vg.Rectangle{Min: box.Min, Max: vg.Point{X: box.Max.X, Y: ceiling}}
			pile := slices.DeleteFunc(slices.Clone(pebbles), func(pebble charttest.Outline) bool {
				return !charttest.BoxHolds(above, pebble.Box().Min) || !charttest.BoxHolds(above, pebble.Box().Max)
			})
			if len(pile) != start.Cup(i) {
				t.Fatalf("bowl %d of %s holds %d", i, text, len(pile))
			}
			if len(pile) == 0 {
				continue
			}
			number := charttest.Nearest(s.Texts, vg.Point{X: bowl.Middle().X, Y: box.Min.Y})
			if number.Words != strconv.Itoa(len(pile)) || number.Box.Max.Y > box.Min.Y || pile[0].Box().Min.Y > box.Max.Y {
				t.Fatalf("bowl %d of %s has %q at %v, and its first pebble at %v", i, text, number.Words, number.Box, pile[0].Box())
			}
		}
	}
}

func TestABowlIsOpenAtTheTopAndAlikeOnBothSides(t *testing.T) {
	bowl := charttest.InColour(stillOf(t, "1").Traces, look.Grey)[0]
	box := bowl.Box()
	for _, corner := range bowl.Corners {
		mirrored := vg.Point{X: box.Min.X + box.Max.X - corner.X, Y: corner.Y}
		if !slices.ContainsFunc(bowl.Corners, func(other vg.Point) bool { return charttest.GapBetween(other, mirrored) < 0.1 }) {
			t.Errorf("the bowl is %v", bowl.Corners)
		}
	}
	if bowl.Corners[0].Y != box.Max.Y || box.Size().Y == 0 {
		t.Errorf("the bowl is %v", bowl.Corners)
	}
}

func TestAStillOfARingGoesAnticlockwiseFromTheMarkedCupAtTheBottom(t *testing.T) {
	want := []int{9, 0, 1, 2, 5}
	s := stillOf(t, "9 0 1 2 5 @ring:5")
	rims, pebbles := slices.Concat(charttest.InColour(s.Traces, look.Pink), charttest.InColour(s.Traces, look.Grey)), pebblesApart(t, s)
	var centre vg.Point
	for _, rim := range rims {
		centre = centre.Add(rim.Middle().Scale(1 / vg.Length(len(rims))))
	}
	for i, rim := range rims {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(want)))
		outwards, radius := rim.Middle().Sub(centre), float64(rim.Box().Size().X/2)
		held := 0
		for _, pebble := range pebbles {
			if charttest.GapBetween(pebble.Middle(), rim.Middle())+float64(pebble.Box().Size().X/2) < radius {
				held++
			}
		}
		touches := charttest.GapBetween(rim.Middle(), rims[(i+1)%len(rims)].Middle()) < 2*radius
		if held != want[i] || touches || charttest.CosineOf(outwards, vg.Point{X: vg.Length(sin), Y: vg.Length(-cos)}) < 0.999 {
			t.Errorf("cup %d lies %v from the centre, and holds %d", i, outwards, held)
		}
		number := charttest.Nearest(s.Texts, rim.Middle())
		if held > 0 && (number.Words != strconv.Itoa(held) || charttest.GapBetween(number.Middle(), centre) < charttest.GapBetween(rim.Middle(), centre)+radius) {
			t.Errorf("cup %d has %q at %v", i, number.Words, number.Box)
		}
	}
}

func TestAStillTakesNoMoreRowsOf25CupsThanItNeeds(t *testing.T) {
	for cups, want := range map[int]int{25: 1, 26: 2, 50: 2, 51: 3} {
		bowls := charttest.InColour(stillOf(t, "1 @ring:"+strconv.Itoa(cups)).Traces, look.Grey)
		floors := map[vg.Length]bool{}
		for _, bowl := range bowls {
			floors[bowl.Box().Min.Y] = true
		}
		if len(floors) != want {
			t.Errorf("%d cups stand in %d rows, want %d", cups, len(floors), want)
		}
	}
}

func TestAStillShowsEveryPebble(t *testing.T) {
	for _, c := range []struct {
		pattern         string
		quiz            bool
		pebbles, extras int // with those of the legend
	}{{"4 2 2", false, 6 + 1, 2 + 1}, {"4 2 2", true, 8, 0}, {"opening", false, 48, 0}, {"random:300:1 @ring:70", false, 300, 0}} {
		svg := string(charttest.Chart(Still{Pattern: wholeRun(c.pattern).Start, Quiz: c.quiz}.Draw).On(t, figure.Page{Format: figure.SVG}))
		if pebbles, extras := strings.Count(svg, "fill:"+charttest.Hex(look.Amber)), strings.Count(svg, "fill:"+charttest.Hex(look.Blue)); pebbles != c.pebbles || extras != c.extras {
			t.Errorf("%+v is drawn with %d pebbles and %d extras", c, pebbles, extras)
		}
	}
	if (Still{}).Draw(io.Discard, figure.Page{}) == nil || (Still{Pattern: wholeRun("1e4").Start, Quiz: true}).Draw(io.Discard, figure.Page{}) == nil {
		t.Error("no pebbles, or too many, are drawn")
	}
}

func TestAStillShowsTheHolesExtrasAndStraysOfAnyPatternOnTheLine(t *testing.T) {
	for text, want := range map[string][3]int{"3 4 2 1": {1, 1, 0}, "12": {6, 1, 7}, "1 2 1 2 1 1 2": {5, 2, 3}, "1x30": {21, 1, 22}} {
		s := charttest.Chart(Still{Pattern: wholeRun(text).Start}.Draw).Sheet(t, figure.Page{Bare: true})
		s.Says(t, words.Count(want[0], "hole"), words.Count(want[1], "extra"))
		s = s.Under(s.Find(t, "in the staircase").Box.Min.Y - 2)
		got := [3]int{len(charttest.InColour(s.Traces, look.Orange)), len(charttest.InColour(s.Fills, look.Blue)), len(charttest.InColour(s.Fills, look.Purple))}
		if got != want {
			t.Errorf("%s has %v rings, diamonds and triangles, want %v", text, got, want)
		}
		quiz := stillOf(t, text)
		if quiz.Omits(t, "staircase"); len(charttest.InColour(quiz.Fills, look.Amber)) != len(quiz.Fills)-1 { // all but the ground
			t.Errorf("a quiz of %s has marks", text)
		}
	}
}
