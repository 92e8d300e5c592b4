package film_test

import (
	"image"
	"slices"
	"testing"

	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

// frontOf returns how far right the foremost pebble of those paints lies on the ground.
func frontOf(frame *image.Paletted, paints ...film.Paint) (x int) {
	for _, at := range pebblesIn(frame, paints...) {
		if isOnTheGround := at.Y > frame.Rect.Dy()/2; isOnTheGround {
			x = max(x, at.X)
		}
	}
	return x
}

// The pebble that was dropped last is followed from the frame before a slide to the frame after it.
func TestASlideMovesTheGroundEvenlyAndEndsWithoutAJump(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("40").Start, Steps: 1})
	first := slices.Index(movie.Delay, film.SlideDelay)
	if first < 0 {
		t.Fatal("the view never slides")
	}
	places := []int{frontOf(movie.Image[first-1], film.HandPaint)}
	next := first
	for ; movie.Delay[next] == film.SlideDelay; next++ {
		places = append(places, frontOf(movie.Image[next], film.HandPaint))
	}
	// By now a newer pebble has the paint of the hand.
	places = append(places, frontOf(movie.Image[next], film.PebblePaint))

	var moves []int
	for i := range len(places) - 1 {
		moves = append(moves, places[i]-places[i+1])
	}
	const rounding = 2
	if slices.Min(moves) <= 0 || slices.Max(moves)-slices.Min(moves) > rounding {
		t.Errorf("the pebble moves left by %v pixels", moves)
	}
}
