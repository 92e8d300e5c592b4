package film_test

import (
	"testing"

	"example.org/owari/plots/film"
)

// A marching group comes in again at the left. It must not run into its own rear.
func TestAGroupThatGoesRoundTheRowHasEmptyCupsAheadOfIt(t *testing.T) {
	run := wholeRun("marching:12 @line:sweep")
	_, movie := project(t, film.Film{Run: run, Speed: 25})
	cups := len(bowlsIn(movie.Image[0]))
	for i, frame := range movie.Image {
		full := map[int]bool{}
		for _, at := range pebblesIn(frame, film.PebblePaint) {
			cup, _ := rowOf(cups, frame.Rect)(at)
			full[cup] = true
		}
		if len(full) != 12 || cups < 14 {
			t.Fatalf("frame %d has %d full cups of %d", i, len(full), cups)
		}
	}
}
