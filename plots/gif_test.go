package plots

import (
	"bytes"
	"image/gif"
	"io"
	"testing"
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
	for text, period := range map[string]int64{"2 1": 1, "2 1 1": 3, "6 3 1 @ring:4:skip": 3, "2 @ring:40": 2} {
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
