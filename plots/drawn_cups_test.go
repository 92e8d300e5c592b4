package plots

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

func stillOf(t *testing.T, text string) sheet {
	t.Helper()
	return chart(Still{Pattern: wholeRun(text).Start, Quiz: true}.Draw).sheet(t, figure.Page{Bare: true})
}

func pebblesApart(t *testing.T, s sheet) []outline {
	t.Helper()
	pebbles := inColour(s.fills, look.Amber)
	for i, pebble := range pebbles {
		for _, other := range pebbles[:i] {
			if gapBetween(pebble.middle(), other.middle()) < 0.95*float64(pebble.box().Size().X) {
				t.Fatalf("the pebbles at %v and %v overlap", pebble.middle(), other.middle())
			}
		}
	}
	return pebbles
}

func TestAStillHasEachPileInItsBowlOverItsNumber(t *testing.T) {
	for text, bowlCount := range map[string]int{"3 0 14 1": 6, "1 2 3 4 5 6 7": 8, "random:150:1 @ring:59": 59} {
		s, start := stillOf(t, text), wholeRun(text).Start
		bowls, pebbles := inColour(s.traces, look.Grey), pebblesApart(t, s)
		if len(bowls) != bowlCount {
			t.Fatalf("%s has %d bowls, want %d", text, len(bowls), bowlCount)
		}
		ceiling := s.size.Y
		for i, bowl := range bowls {
			box := bowl.box()
			if before := bowls[max(i-1, 0)].box(); box.Max.Y < before.Min.Y {
				ceiling = before.Min.Y
			} else if i > 0 && (box.Min.X < before.Max.X || math.Abs(float64(box.Size().X-before.Size().X)) > 0.1) {
				t.Fatalf("bowl %d of %s is at %v, after %v", i, text, box, before)
			}
			above := vg.Rectangle{Min: box.Min, Max: vg.Point{X: box.Max.X, Y: ceiling}}
			pile := slices.DeleteFunc(slices.Clone(pebbles), func(pebble outline) bool {
				return !boxHolds(above, pebble.box().Min) || !boxHolds(above, pebble.box().Max)
			})
			if len(pile) != start.Cup(i) {
				t.Fatalf("bowl %d of %s holds %d", i, text, len(pile))
			}
			if len(pile) == 0 {
				continue
			}
			number := nearest(s.texts, vg.Point{X: bowl.middle().X, Y: box.Min.Y})
			if number.words != strconv.Itoa(len(pile)) || number.box.Max.Y > box.Min.Y || pile[0].box().Min.Y > box.Max.Y {
				t.Fatalf("bowl %d of %s has %q at %v, and its first pebble at %v", i, text, number.words, number.box, pile[0].box())
			}
		}
	}
}

func TestABowlIsOpenAtTheTopAndAlikeOnBothSides(t *testing.T) {
	bowl := inColour(stillOf(t, "1").traces, look.Grey)[0]
	box := bowl.box()
	for _, corner := range bowl.corners {
		mirrored := vg.Point{X: box.Min.X + box.Max.X - corner.X, Y: corner.Y}
		if !slices.ContainsFunc(bowl.corners, func(other vg.Point) bool { return gapBetween(other, mirrored) < 0.1 }) {
			t.Errorf("the bowl is %v", bowl.corners)
		}
	}
	if bowl.corners[0].Y != box.Max.Y || box.Size().Y == 0 {
		t.Errorf("the bowl is %v", bowl.corners)
	}
}

func TestAStillOfARingGoesAnticlockwiseFromTheMarkedCupAtTheBottom(t *testing.T) {
	want := []int{9, 0, 1, 2, 5}
	s := stillOf(t, "9 0 1 2 5 @ring:5")
	rims, pebbles := slices.Concat(inColour(s.traces, look.Pink), inColour(s.traces, look.Grey)), pebblesApart(t, s)
	var centre vg.Point
	for _, rim := range rims {
		centre = centre.Add(rim.middle().Scale(1 / vg.Length(len(rims))))
	}
	for i, rim := range rims {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(want)))
		outwards, radius := rim.middle().Sub(centre), float64(rim.box().Size().X/2)
		held := 0
		for _, pebble := range pebbles {
			if gapBetween(pebble.middle(), rim.middle())+float64(pebble.box().Size().X/2) < radius {
				held++
			}
		}
		touches := gapBetween(rim.middle(), rims[(i+1)%len(rims)].middle()) < 2*radius
		if held != want[i] || touches || cosineOf(outwards, vg.Point{X: vg.Length(sin), Y: vg.Length(-cos)}) < 0.999 {
			t.Errorf("cup %d lies %v from the centre, and holds %d", i, outwards, held)
		}
		number := nearest(s.texts, rim.middle())
		if held > 0 && (number.words != strconv.Itoa(held) || gapBetween(number.middle(), centre) < gapBetween(rim.middle(), centre)+radius) {
			t.Errorf("cup %d has %q at %v", i, number.words, number.box)
		}
	}
}

func TestAStillTakesNoMoreRowsOf25CupsThanItNeeds(t *testing.T) {
	for cups, want := range map[int]int{25: 1, 26: 2, 50: 2, 51: 3} {
		bowls := inColour(stillOf(t, "1 @ring:"+strconv.Itoa(cups)).traces, look.Grey)
		floors := map[vg.Length]bool{}
		for _, bowl := range bowls {
			floors[bowl.box().Min.Y] = true
		}
		if len(floors) != want {
			t.Errorf("%d cups stand in %d rows, want %d", cups, len(floors), want)
		}
	}
}
