package film_test

import (
	"bytes"
	"image"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots"
	"example.org/owari/plots/film"
	"example.org/owari/plots/internal/charttest"
)

func TestALongOrbitIsCut(t *testing.T) {
	charttest.SkipIfShort(t)
	if made, _ := animate(t, wholeRun("1000")); made != (film.Animation{Frames: film.MaxFrames, Cut: true}) {
		t.Errorf("got %+v", made)
	}
}

func BenchmarkGIF(b *testing.B) {
	for name, run := range map[string]plots.Run{"line": wholeRun("3 4 2 1"), "ring": {Start: wholeRun("opening").Start, Steps: 10}} {
		b.Run(name, func(b *testing.B) {
			frames := 0
			for b.Loop() {
				frames += must(film.Film{Run: run}.GIF(b.Context(), io.Discard)).Frames
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(frames), "s/100frames")
		})
	}
}

// The pauses between sowings show whole patterns.
func TestThePebblesOfTheFrames(t *testing.T) {
	charttest.SkipIfShort(t)
	for text, want := range map[string]string{"3 4 2 1": "3 4* 2 1, 5* 3 2, 4 3 1 1 1*", "2 1 1": "2 1 1*, 2 2*, 3* 1"} {
		_, movie := animate(t, plots.Run{Start: wholeRun(text).Start, Steps: 2})
		var got []string
		for i, frame := range movie.Image {
			if movie.Delay[i] >= film.RestDelay {
				got = append(got, piles(frame))
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: the frames show %q, want %s", text, got, want)
		}
	}
	_, movie := animate(t, plots.Run{Start: wholeRun("9 0 1 @ring:4").Start, Steps: 1})
	if pebbles := len(blobs(movie.Image[0], film.PebblePaint)); pebbles != 10 {
		t.Errorf("the ring shows %d pebbles", pebbles)
	}
}

func TestAnAnimationEndsAtRestAndNeverWaitsForACycle(t *testing.T) {
	charttest.SkipIfShort(t)
	if made, _ := animate(t, wholeRun("relay-opening")); made.Steps != 5 || made.Cut {
		t.Errorf("got %+v", made)
	}
	if made, _ := animate(t, plots.Run{Start: wholeRun("4x16@ring:16:endless").Start, Steps: 2, MaxSteps: automaton.MaxStep}); made.Steps != 2 {
		t.Errorf("got %+v", made)
	}
}

func TestAQuizGivesNothingAway(t *testing.T) {
	charttest.SkipIfShort(t)
	run := wholeRun("4 2 2")
	run.Quiz = true
	_, quiz := animate(t, run)
	_, other := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 1, Quiz: true})
	for y := range film.CaptionLine + 4 {
		if !bytes.Equal(film.RowOf(quiz.Image[0], y)[film.LineWidth/2:], film.RowOf(other.Image[0], y)[film.LineWidth/2:]) {
			t.Fatal("the verdicts of a cycle and of a transient differ")
		}
	}
	if got := piles(quiz.Image[0]); got != "4 2 2" {
		t.Errorf("the first frame shows %s", got)
	}
}

func TestTheSizeAndSpeedOfAFilm(t *testing.T) {
	_, movie := project(t, film.Film{Run: plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 1}, Pixels: 1000, Speed: 2})
	if movie.Config.Width != 1000 || movie.Delay[2] != 50 || piles(movie.Image[0]) != "3 4* 2 1" {
		t.Errorf("it is %d wide, has the delays %v, and shows %s", movie.Config.Width, movie.Delay, piles(movie.Image[0]))
	}
	for _, f := range []film.Film{{}, {Run: wholeRun("1"), Pixels: 5}, {Run: wholeRun("1"), Speed: math.NaN()}} {
		if _, err := f.GIF(t.Context(), io.Discard); err == nil {
			t.Errorf("%+v is filmed", f)
		}
	}
}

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

func TestManyPebblesGoPassByPassUnasked(t *testing.T) {
	charttest.SkipIfShort(t)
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
