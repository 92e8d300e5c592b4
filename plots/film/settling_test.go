package film_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"example.org/owari/plots"
	"example.org/owari/plots/film"
	"example.org/owari/plots/internal/charttest"
)

// The hole of 3 4 2 1 is filled in the 13th sowing, and not before.
func TestAnExtraIsSeenToFallIntoTheHole(t *testing.T) {
	charttest.SkipIfShort(t)
	_, movie := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 14})
	hover := slices.Index(movie.Delay, film.HoverDelay)
	rests := 0
	for i, frame := range movie.Image[:hover+1] {
		if holes, extras := len(ringsIn(frame)), len(blobs(frame, film.ExtraPaint)); holes != 1 || extras != 1 {
			t.Fatalf("frame %d has %d holes and %d extras, in the cups and the hand", i, holes, extras)
		}
		if movie.Delay[i] == film.RestDelay {
			rests++
		}
	}
	if rests != 13 {
		t.Errorf("the fall is in sowing %d", rests)
	}
	hole := middleOf(ringsIn(movie.Image[hover])[0])
	above, halfWay := pebblesIn(movie.Image[hover], film.ExtraPaint)[0], pebblesIn(movie.Image[hover+1], film.ExtraPaint)[0]
	if off := above.X - hole.X; off*off > 1 || above.Y >= halfWay.Y || halfWay.Y >= hole.Y {
		t.Errorf("the extra goes from %v by %v to the hole at %v", above, halfWay, hole)
	}
	landed, after := movie.Image[hover+2], movie.Image[hover+3]
	if rays := len(ringsIn(landed)); rays < 6 || piles(after) != "4 3 2 1" || len(ringsIn(after)) > 0 {
		t.Errorf("it lands with %d rays, as %s", rays, piles(after))
	}
}

func TestTheKeyNamesAFallAndOnlyAFall(t *testing.T) {
	_, movie := projectWhole(t, film.Film{Run: plots.Run{Start: wholeRun("3 4 2 1").Start, From: 11, Steps: 2}})
	key := image.Rect(film.LineWidth/2, film.ExtraLane+10, film.LineWidth, movie.Config.Height)
	for i, frame := range movie.Image {
		isNamed := slices.ContainsFunc(ringsIn(frame), func(box image.Rectangle) bool { return box.In(key) })
		if isFall := slices.Contains([]int{film.HoverDelay, film.FallDelay, film.LandDelay}, movie.Delay[i]); isNamed != isFall {
			t.Errorf("frame %d of %d names a fall: %v", i, len(movie.Image), isNamed)
		}
	}
}

func TestTheHandCarriesTheHolesAfterItsPebbles(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 1})
	lift := movie.Image[1]
	pebbles, hole := pebblesIn(lift, film.HandPaint), middleOf(ringsIn(lift)[0])
	if len(pebbles) != 3 || hole.X <= pebbles[2].X || hole.Y > pebbles[2].Y+1 {
		t.Errorf("the hand has pebbles at %v, and the hole is at %v", pebbles, hole)
	}
}

// Against 4 3 2 1, the first cup of 8 2 2 has an extra and three strays. The second and the fourth have a hole.
func TestAFrameHasEachHoleAndStray(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("8 2 2").Start, Steps: 1})
	if holes, strays := len(ringsIn(movie.Image[0])), len(blobs(movie.Image[0], film.StrayPaint)); holes != 2 || strays != 3 {
		t.Errorf("there are %d holes and %d strays", holes, strays)
	}
}

func TestAQuizShowsNoStaircaseAndNoFall(t *testing.T) {
	charttest.SkipIfShort(t)
	_, movie := projectWhole(t, film.Film{Run: plots.Run{Start: wholeRun("12").Start, Steps: 8, Quiz: true}})
	isMark := func(index rune) bool {
		paint := film.Paint((index - 1) / film.RampSteps)
		return index > 0 && (paint == film.ExtraPaint || paint >= film.HolePaint)
	}
	for i, frame := range movie.Image {
		if bytes.ContainsFunc(frame.Pix, isMark) || movie.Delay[i] == film.LandDelay || frame.Rect.Dy() != film.LineHeight {
			t.Fatalf("frame %d gives something away", i)
		}
	}
}
