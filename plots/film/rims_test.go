package film_test

import (
	"image"
	"maps"
	"slices"
	"testing"

	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

// rimsIn returns, by cup of a ring, the box round a paint where that is far taller than a pebble.
func rimsIn(frame *image.Paletted, cups int, paint film.Paint) map[int]image.Rectangle {
	rims := map[int]image.Rectangle{}
	for _, patch := range blobs(frame, paint) {
		cup, isAway := circleOf(cups, frame.Rect)(middleOf(patch))
		if isCaption := patch.Min.Y <= film.CaptionLine+6; !isAway && !isCaption {
			rims[cup] = rims[cup].Union(patch)
		}
	}
	maps.DeleteFunc(rims, func(_ int, box image.Rectangle) bool { return box.Dy() < frame.Rect.Dx()/8 })
	return rims
}

func TestEachCupOfARingHasARimRoundItsPebbles(t *testing.T) {
	start := wholeRun("3 1 0 2 @ring:4").Start
	_, movie := animate(t, plots.Run{Start: start, Steps: 1})
	frame := movie.Image[0]
	rims := rimsIn(frame, start.Len(), film.CupPaint)
	if len(rims) != start.Len() {
		t.Fatalf("there are %d rims", len(rims))
	}
	for cup, rim := range rims {
		held := 0
		for _, at := range pebblesIn(frame, film.PebblePaint, film.ExtraPaint) {
			if at.In(rim) {
				held++
			}
		}
		if held != start.Cup(cup) {
			t.Errorf("the rim of cup %d holds %d pebbles", cup, held)
		}
	}
}

func TestTheRimUnderTheHandHasThePaintOfTheHand(t *testing.T) {
	start := wholeRun("3 1 0 2 @ring:4").Start
	_, movie := animate(t, plots.Run{Start: start, Steps: 1})
	for i, now := range beatsByHand(start.Cups(), 0, 1, false) {
		var want []int
		if now.over >= 0 {
			want = []int{now.over}
		}
		marked := slices.Sorted(maps.Keys(rimsIn(movie.Image[i], start.Len(), film.HandPaint)))
		if !slices.Equal(marked, want) {
			t.Errorf("at %v the rims of the cups %v are marked, want %v", now, marked, want)
		}
	}
}
