package film_test

import (
	"image"
	"slices"
	"testing"

	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

func TestOneHandSweepsAlongTheRow(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("2 1 0 1 @line:sweep").Start, Steps: 1})
	want := []beat{ // an empty cup stands behind the pattern
		{[]int{0, 2, 1, 0, 1, 0}, 0, -1}, {[]int{0, 0, 1, 0, 1, 0}, 2, 1}, {[]int{0, 0, 2, 0, 1, 0}, 1, 2},
		{[]int{0, 0, 2, 1, 1, 0}, 0, 3}, {[]int{0, 0, 2, 1, 0, 0}, 1, 4}, {[]int{0, 0, 2, 1, 0, 1}, 0, 5},
	}
	cups := len(bowlsIn(movie.Image[0]))
	for i, b := range want {
		b.cups = append(b.cups, make([]int, cups-len(b.cups))...)
		showsBeat(t, movie.Image[i], rowOf(cups, movie.Image[i].Rect), b)
	}
}

// fullCups returns the cups of a row in which a pebble lies.
func fullCups(frame *image.Paletted, cups int) (full []int) {
	for _, at := range pebblesIn(frame, film.PebblePaint) {
		cup, _ := rowOf(cups, frame.Rect)(at)
		full = append(full, cup)
	}
	slices.Sort(full)
	return full
}

func TestAFastFilmGoesPassByPass(t *testing.T) {
	run := plots.Run{Start: wholeRun("1 1 1 0 0 0 0 1 @line:boxball").Start, Steps: 3}
	_, movie := project(t, film.Film{Run: run, Speed: 25})
	want := [][]int{{1, 2, 3, 8}, {4, 5, 6, 9}, {7, 8, 10, 11}, {9, 12, 13, 14}}
	if len(movie.Image) != len(want) {
		t.Fatalf("%d frames for 3 passes", len(movie.Image))
	}
	for i, frame := range movie.Image {
		if got := fullCups(frame, len(bowlsIn(movie.Image[0]))); !slices.Equal(got, want[i]) {
			t.Errorf("step %d shows the cups %v, want %v", i, got, want[i])
		}
	}
}

func TestManyPebblesGoPassByPassUnasked(t *testing.T) {
	made, movie := animate(t, wholeRun("32 @line:sweep"))
	if made.Cut || made.Steps%32 != 0 || int64(made.Frames) != made.Steps {
		t.Fatalf("a heap of period 32 gave %+v", made)
	}
	for i, frame := range movie.Image[1:] { // only the heap itself is too high to be drawn whole
		if len(blobs(frame, film.PebblePaint)) == 0 {
			t.Errorf("step %d has left the view", i+1)
		}
	}
}

// The groups of box-collision are apart after six passes.
func TestAFilmOfCollisionsEndsALittleAfterTheGroupsPart(t *testing.T) {
	const parting = 6
	for _, from := range []int64{0, 4} {
		run := wholeRun("box-collision")
		run.From = from
		made, _ := project(t, film.Film{Run: run, Speed: 25})
		if last := from + made.Steps; last <= parting || last > parting+3 {
			t.Errorf("from step %d it is filmed to step %d", from, last)
		}
	}
}
