package film_test

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wholeRun(text string) plots.Run { return plots.Run{Start: must(automaton.Parse(text)), Steps: -1} }

func animate(t *testing.T, run plots.Run) (film.Animation, *gif.GIF) {
	t.Helper()
	return project(t, film.Film{Run: run})
}

// project returns the frames whole, as a browser lays each over the last.
func project(t *testing.T, f film.Film) (film.Animation, *gif.GIF) {
	t.Helper()
	var out bytes.Buffer
	made := must(f.GIF(t.Context(), &out))
	movie := must(gif.DecodeAll(&out))
	if made.Frames != len(movie.Image) || movie.LoopCount != 0 {
		t.Fatalf("%+v, but the file has %d frames and loops %d times", made, len(movie.Image), movie.LoopCount)
	}
	screen := image.NewPaletted(image.Rect(0, 0, movie.Config.Width, movie.Config.Height), film.Palette)
	for i, patch := range movie.Image {
		for at, index := range patch.Pix {
			if _, _, _, opacity := patch.Palette[index].RGBA(); opacity > 0 {
				screen.SetColorIndex(patch.Rect.Min.X+at%patch.Stride, patch.Rect.Min.Y+at/patch.Stride, index)
			}
		}
		whole := *screen
		whole.Pix = slices.Clone(screen.Pix)
		movie.Image[i] = &whole
	}
	return made, movie
}

// The frame that follows the loop's last, in a run twice as long, is the loop's first.
func TestACycleLoopsWithoutAJump(t *testing.T) {
	for text, period := range map[string]int64{"2 1": 10, "2 1 1": 12, "6 3 1 @ring:4:skip": 12, "tiny-loop": 8, "2 @ring:40": 10} {
		run := wholeRun(text)
		made, loop := animate(t, run)
		run.Steps = 2 * period
		if _, twice := animate(t, run); made.Steps != period || !bytes.Equal(twice.Image[made.Frames].Pix, loop.Image[0].Pix) {
			t.Errorf("%s: %+v does not loop", text, made)
		}
	}
}

func TestEachPebbleHasAFrame(t *testing.T) {
	// Two sowings, of 3 and 5 pebbles. Each also has a rest and a lift; then the end.
	made, movie := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 2})
	if want := 3 + 5 + 2*2 + 1; made.Frames != want || made.Cut {
		t.Errorf("got %+v, want %d frames", made, want)
	}
	for i := 1; i < made.Frames; i++ {
		if bytes.Equal(movie.Image[i].Pix, movie.Image[i-1].Pix) {
			t.Errorf("frame %d shows nothing new", i)
		}
	}
}

func TestALongOrbitIsCut(t *testing.T) {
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

// blobs returns the box round each patch of a paint, where it is at its fullest.
func blobs(frame *image.Paletted, p film.Paint) []image.Rectangle {
	unseen := map[image.Point]bool{}
	var all []image.Point
	for i, index := range frame.Pix {
		if at := image.Pt(i%frame.Stride, i/frame.Stride); int(index) == (int(p)+1)*film.RampSteps {
			all = append(all, at)
			unseen[at] = true
		}
	}
	var flood func(at image.Point) image.Rectangle
	flood = func(at image.Point) image.Rectangle {
		if !unseen[at] {
			return image.Rectangle{}
		}
		delete(unseen, at)
		box := image.Rect(at.X, at.Y, at.X+1, at.Y+1)
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			box = box.Union(flood(at.Add(step)))
		}
		return box
	}
	var boxes []image.Rectangle
	for _, at := range all {
		if unseen[at] {
			boxes = append(boxes, flood(at))
		}
	}
	return boxes
}

// piles counts the pebbles of a frame from left to right, with a * for an extra. Pebbles
// that nearly touch sideways are in one pile.
func piles(frame *image.Paletted) string {
	extras := blobs(frame, film.ExtraPaint)
	all := slices.Concat(blobs(frame, film.PebblePaint), extras)
	slices.SortFunc(all, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	var words []string
	for len(all) > 0 {
		size := 1
		for size < len(all) && all[size].Min.X-all[size-1].Max.X < 8 {
			size++
		}
		word := strconv.Itoa(size)
		if slices.ContainsFunc(all[:size], func(box image.Rectangle) bool { return slices.Contains(extras, box) }) {
			word += "*"
		}
		words = append(words, word)
		all = all[size:]
	}
	return strings.Join(words, " ")
}

// The pauses between sowings show whole patterns.
func TestThePebblesOfTheFrames(t *testing.T) {
	for text, want := range map[string]string{"3 4 2 1": "3 4 2 1, 5 3 2, 4 3 1 1 1", "2 1 1": "2 1 1*, 2 2*, 3* 1"} {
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
	if made, _ := animate(t, wholeRun("relay-opening")); made.Steps != 5 || made.Cut {
		t.Errorf("got %+v", made)
	}
	if made, _ := animate(t, plots.Run{Start: wholeRun("4x16@ring:16:endless").Start, Steps: 2, MaxSteps: automaton.MaxStep}); made.Steps != 2 {
		t.Errorf("got %+v", made)
	}
}

func TestAGroupCrossesCupsThatStandStill(t *testing.T) {
	_, movie := animate(t, wholeRun("4 3 2 1"))
	var rears []int
	bowls := blobs(movie.Image[0], film.CupPaint)
	bowls = slices.DeleteFunc(bowls, func(box image.Rectangle) bool { return box.Min.Y < film.FloorLine-15 || box.Dx() < 20 })
	for i, frame := range movie.Image {
		if movie.Delay[i] != film.RestDelay || len(rears) == 5 {
			continue
		}
		rears = append(rears, slices.MinFunc(blobs(frame, film.PebblePaint), func(a, b image.Rectangle) int { return a.Min.Y - b.Min.Y }).Min.X)
		now := blobs(frame, film.CupPaint)
		for _, bowl := range bowls {
			if !slices.Contains(now, bowl) {
				t.Fatalf("in frame %d the cup at %v has moved", i, bowl)
			}
		}
	}
	for i := range 4 {
		if moved := rears[i+1] - rears[i]; len(bowls) < 11 || moved < film.LineWidth/11-1 || moved > film.LineWidth/11+1 {
			t.Fatalf("over %d cups the rear is at %v", len(bowls), rears)
		}
	}
}

// A group that is too large to go round the row ends by sliding back.
func TestALargeGroupLoopsToo(t *testing.T) {
	made, movie := animate(t, wholeRun("marching:13"))
	if made.Steps != 3 || movie.Delay[made.Frames-1] != film.SlideDelay {
		t.Errorf("%+v ends with the delays %v", made, movie.Delay[made.Frames-6:])
	}
}

func TestAQuizGivesNothingAway(t *testing.T) {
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
	if movie.Config.Width != 1000 || movie.Delay[2] != 50 || piles(movie.Image[0]) != "3 4 2 1" {
		t.Errorf("it is %d wide, has the delays %v, and shows %s", movie.Config.Width, movie.Delay, piles(movie.Image[0]))
	}
	for _, f := range []film.Film{{}, {Run: wholeRun("1"), Pixels: 5}, {Run: wholeRun("1"), Speed: math.NaN()}} {
		if _, err := f.GIF(t.Context(), io.Discard); err == nil {
			t.Errorf("%+v is filmed", f)
		}
	}
}

func TestFramesStoreOnlyWhatChanged(t *testing.T) {
	var out bytes.Buffer
	must(film.Film{Run: wholeRun("opening")}.GIF(t.Context(), &out))
	if out.Len() > 1_500_000 {
		t.Errorf("the opening takes %d bytes", out.Len())
	}
}
