package plots

import (
	"context"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func usualTracks(text string) Run { return Run{Start: wholeRun(text).Start, From: -1, Steps: -1} }

func tracksOf(t *testing.T, run Run) charttest.Chart {
	return func(w io.Writer, p figure.Page) error { return Tracks(t.Context(), w, p, run) }
}

// The hole of 3 4 2 1 begins at the edge, and loses 1/4 − 1/5 a step. The extra has the second of five slots.
func TestTheHoleOfASmallPatternRunsAlongAStraightLineUntilItIsFilled(t *testing.T) {
	charttest.SkipIfShort(t)
	const steps, transient = 15, 13
	img := shadedArea(t, tracksOf(t, usualTracks("3 4 2 1")), 200)
	width, height := float64(img.Bounds().Dx()), float64(img.Bounds().Dy())
	rows := map[int]bool{}
	for _, at := range charttest.Pixels(img, isColour(look.Orange)) {
		rows[at.Y] = true
		step := (float64(at.Y) + 0.5) / height * steps
		if off := math.Remainder((float64(at.X)+0.5)/width+step/20, 1); math.Abs(off) > 0.004 || step > transient+0.05 {
			t.Fatalf("at step %.2f the hole is %.3f off its line", step, off)
		}
	}
	if want := height * transient / steps; math.Abs(float64(len(rows))-want) > 2 {
		t.Errorf("the hole is in %d rows, want %.0f", len(rows), want)
	}
	stripe := charttest.Pixels(img, isColour(look.PaleBlue))
	if first, last := stripe[0], stripe[len(stripe)-1]; math.Abs(float64(first.X)/width-0.2) > 0.01 ||
		math.Abs(float64(last.X)/width-0.4) > 0.01 || math.Abs(float64(last.Y)/height*steps-transient) > 0.05 {
		t.Errorf("the extra runs from %v to %v", first, last)
	}
}

func TestARingMarksWhereTheHoleBeginsAndWhereItIsFilled(t *testing.T) {
	charttest.SkipIfShort(t)
	// At step 13 it is in cup 3 of layer 4: (3/4 + 13/5) mod 1 of five slots, which go from 0.5 to 5.5.
	if got := tracksOf(t, usualTracks("3 4 2 1")).Read(t).Centres(look.White, "%.2f:%.0f"); got != "5.50:0 2.25:13" {
		t.Errorf("the rings are at %s", got)
	}
}

func TestTracksRuleOffTheCycle(t *testing.T) {
	charttest.SkipIfShort(t)
	c := tracksOf(t, usualTracks("3 4 2 1"))
	rule := charttest.InColour(c.Sheet(t, figure.Page{Bare: true}).Says(t, "the cycle begins", "slot").Traces, look.Ink)[0]
	if step := charttest.ValueAt(c.Read(t).Y, float64(rule.Middle().Y)); math.Abs(step-13) > 0.01 {
		t.Errorf("the cycle is ruled off at step %.2f", step)
	}
	tracksOf(t, Run{Start: wholeRun("3 4 2 1").Start, Steps: 12}).Sheet(t, figure.Page{}).Omits(t, "begins")
}

// Every hole and stray ends in a fall, so the falls are as many as the start has of each.
func TestEachTrackHasAnEnd(t *testing.T) {
	for text, want := range map[string][2]int{"3 4 2 1": {1, 0}, "12": {6, 7}, "1 2 1 2 1 1 2": {5, 3}, "1 0 0 1": {0, 1}} {
		m := automaton.Moment{Pattern: wholeRun(text).Start}
		ends := map[staircase.Mark]int{}
		for marks := staircase.Of(m.Pattern); m.Step < 30; m = m.Next() {
			for _, f := range fallsOf(m, marks) {
				ends[f.runner]++
			}
		}
		if got := [2]int{ends[staircase.Hole], ends[staircase.Stray]}; got != want {
			t.Errorf("%s has %v ends of holes and strays, want %v", text, got, want)
		}
	}
}

// 4 2 2 is 3 2 1 with extras in the first and the third slot.
func TestTheStripesThatAreLeftAreTheNecklace(t *testing.T) {
	charttest.SkipIfShort(t)
	r := tracksOf(t, Run{Start: wholeRun("4 2 2").Start, Steps: 6}).Read(t)
	if got := strings.Fields(r.Centres(look.Blue, "%.0f:%.0f")); !slices.Equal(slices.Sorted(slices.Values(got)), []string{"1:3", "3:3"}) {
		t.Errorf("the diamonds are at %v", got)
	}
	tracksOf(t, Run{Start: wholeRun("4 2 2").Start, From: automaton.MaxStep, Steps: -1}).Sheet(t, figure.Page{}).Says(t, "period 2")
}

func TestTracksLeaveOutALongSwarmAndEndSoonAfterTheCycleBegins(t *testing.T) {
	for text, share := range map[string][2]float64{"3 4 2 1": {0, 0}, "12": {0, 0}, "random:1000:5": {0.2, 0.4}, "1000": {0.8, 0.9}, "1e6": {0.99, 0.997}} {
		run := usualTracks(text)
		r := must(traceTracks(t.Context(), run, staircase.Of(run.Start)))
		transient := float64(r.Orbit.Transient)
		if from, last := float64(r.From)/transient, float64(r.From+r.Steps)/transient; from < share[0] || from > share[1] || last <= 1 || last > 1.25 {
			t.Errorf("%s is drawn from %.3f to %.3f of its transient", text, from, last)
		}
	}
	if run := wholeRun("1000"); must(traceTracks(t.Context(), run, staircase.Of(run.Start))).From != 0 {
		t.Error("step 0 was asked for")
	}
}

// A heap fills its layers one after another, so each turn has one hole fewer in each slot.
func TestDenserTracksAreDarker(t *testing.T) {
	img := shadedArea(t, tracksOf(t, usualTracks("1e5")), 50)
	greyAt := func(share float64) uint8 {
		return color.GrayModel.Convert(img.At(img.Bounds().Dx()/4, int(share*float64(img.Bounds().Dy())))).(color.Gray).Y
	}
	if early, late := greyAt(0.02), greyAt(0.4); early+10 > late || late > 230 {
		t.Errorf("the greys are %d and then %d", early, late)
	}
}

func TestTracksAreRefusedWithTheReason(t *testing.T) {
	quiz := usualTracks("3 4 2 1")
	quiz.Quiz = true
	for reason, run := range map[string]Run{"ring": usualTracks("opening"), "plain sowing": usualTracks("3 @line:sweep"), "quiz": quiz} {
		if err := Tracks(t.Context(), io.Discard, figure.Page{}, run); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a word of %s", err, reason)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Tracks(ctx, io.Discard, figure.Page{}, wholeRun("3 4 2 1")); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted picture gives %v", err)
	}
}

// Steps times pebbles would be 10^12.
func TestTheTracksOfAMillionPebblesAllocateLittle(t *testing.T) {
	charttest.SkipIfShort(t)
	for _, text := range []string{"1e6", "random:1000000:1"} {
		run := wholeRun(text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		tracksOf(t, run).On(t, figure.Page{DPI: 100})
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 200<<20 {
			t.Errorf("%s allocates %d MiB", text, allocated>>20)
		}
	}
}

// The baseline takes the same rows, lays out each pattern whole, and places each hole and stray by the definition.
func BenchmarkTracks(b *testing.B) {
	for name, text := range map[string]string{"heap": "1e6", "random": "random:1000000:1"} {
		run := wholeRun(text)
		marks, size := staircase.Of(run.Start), image.Rect(0, 0, 1250, 750)
		b.Run(name+"/each", func(b *testing.B) {
			for b.Loop() {
				r := must(traceTracks(b.Context(), run, marks))
				for range size.Dy() {
					row, p := make([]int, size.Dx()), r.Sower.Pattern()
					for cup := range max(p.Len(), marks.Slots()) {
						top := cup + p.Cup(cup)
						for layer := max(min(top, marks.Slots()), cup) + 1; layer <= max(top, marks.Order()); layer++ {
							row[(2*cup+1)*len(row)/(2*layer)]++
						}
					}
					if err := r.Sower.Advance(b.Context(), r.Steps/int64(size.Dy()), nil); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
		b.Run(name+"/owari", func(b *testing.B) {
			for b.Loop() {
				must(trackPicture{TracedRun: must(traceTracks(b.Context(), run, marks)), marks: marks}.expose(b.Context(), size, look.InColour))
			}
		})
	}
}
