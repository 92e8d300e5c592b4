package plots

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

func animate(t *testing.T, run Run) (Animation, *gif.GIF) {
	t.Helper()
	var out bytes.Buffer
	made := must(GIF(t.Context(), &out, run))
	movie := must(gif.DecodeAll(&out))
	if made.Frames != len(movie.Image) || movie.LoopCount != 0 {
		t.Fatalf("%+v, but the file has %d frames and loops %d times", made, len(movie.Image), movie.LoopCount)
	}
	return made, movie
}

// The frame that follows the loop's last, in a run twice as long, is the loop's first.
func TestACycleLoopsWithoutAJump(t *testing.T) {
	for text, period := range map[string]int64{"2 1": 1, "2 1 1": 3, "6 3 1 @ring:4:skip": 12, "treadmill": 8, "2 @ring:40": 2} {
		run := wholeRun(text)
		made, loop := animate(t, run)
		run.Steps = 2 * period
		if _, twice := animate(t, run); made.Steps != period || !bytes.Equal(twice.Image[made.Frames].Pix, loop.Image[0].Pix) {
			t.Errorf("%s: %+v does not loop", text, made)
		}
	}
}

func TestEachPebbleHasAFrame(t *testing.T) {
	// Two sowings, of 3 and 5 pebbles. Each also has a rest, a lift and a slide; then the end.
	made, movie := animate(t, Run{Start: wholeRun("3 4 2 1").Start, Steps: 2})
	if want := 3 + 5 + 2*(2+slideFrames) + 1; made.Frames != want || made.Cut {
		t.Errorf("got %+v, want %d frames", made, want)
	}
	for i := 1; i < made.Frames; i++ {
		if bytes.Equal(movie.Image[i].Pix, movie.Image[i-1].Pix) {
			t.Errorf("frame %d shows nothing new", i)
		}
	}
}

func TestALongOrbitIsCut(t *testing.T) {
	if made, _ := animate(t, wholeRun("1000")); made != (Animation{Frames: MaxFrames, Cut: true}) {
		t.Errorf("got %+v", made)
	}
}

func BenchmarkGIF(b *testing.B) {
	for name, run := range map[string]Run{"line": wholeRun("3 4 2 1"), "ring": {Start: wholeRun("opening").Start, Steps: 10}} {
		b.Run(name, func(b *testing.B) {
			frames := 0
			for b.Loop() {
				frames += must(GIF(b.Context(), io.Discard, run)).Frames
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(frames), "s/100frames")
		})
	}
}

// blobs returns the box round each patch of a paint, where it is at its fullest.
func blobs(frame *image.Paletted, p paint) []image.Rectangle {
	full := gifPalette[(int(p)+1)*rampSteps]
	unseen := map[image.Point]bool{}
	all := pixels(frame, func(c color.RGBA) bool { return c == full })
	for _, at := range all {
		unseen[at] = true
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
	extras := blobs(frame, extraPaint)
	all := slices.Concat(blobs(frame, pebblePaint), extras)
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
		_, movie := animate(t, Run{Start: wholeRun(text).Start, Steps: 2})
		var got []string
		for i, frame := range movie.Image {
			if movie.Delay[i] >= restDelay {
				got = append(got, piles(frame))
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: the frames show %q, want %s", text, got, want)
		}
	}
	_, movie := animate(t, Run{Start: wholeRun("9 0 1 @ring:4").Start, Steps: 1})
	if pebbles := len(blobs(movie.Image[0], pebblePaint)); pebbles != 10 {
		t.Errorf("the ring shows %d pebbles", pebbles)
	}
}

func TestAnAnimationEndsAtRestAndNeverWaitsForACycle(t *testing.T) {
	if made, _ := animate(t, wholeRun("relay-opening")); made.Steps != 5 || made.Cut {
		t.Errorf("got %+v", made)
	}
	if made, _ := animate(t, Run{Start: wholeRun("wanderer").Start, Steps: 2, MaxSteps: automaton.MaxStep}); made.Steps != 2 {
		t.Errorf("got %+v", made)
	}
}
