package viewer_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/owari/render/internal/viewertest"
)

// BenchmarkFrame times the key for one step or one row, at 200x60, for each view of each pattern.
// The figures are medians, at the slowest zoom. That of a frame is the time for which the screen
// takes no key. That of the picture also has the jobs, which make the rows of many steps.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct{ name, pattern string }{
		{"small", "3 4 2 1"}, {"most-cups", "1x100000"}, {"fullest-cup", "1e5"},
		{"largest-ring", "10x10000 @ring:10000"}, {"largest-relay", "10x10000 @ring:10000:endless"},
		{"sweep-heap", "1e4 @line:sweep"}, {"sweep-row", "random:1e4:1 @line:sweep"}, {"box-ball", "random:1e4:1 @line:boxball"},
		{"typed", "random:1e4:1 @line:S1+/T3"},
	} {
		for _, view := range []struct{ name, key string }{{"cups", ""}, {"space-time", "t"}} {
			b.Run(c.name+"/"+view.name, func(b *testing.B) { benchmarkEveryZoom(b, c.pattern, view.key) })
		}
	}
	for _, text := range []string{"3 4 2 1", "1e5", "random:1e5:1"} {
		b.Run("tracks/"+text, func(b *testing.B) { benchmarkEveryZoom(b, text, "T") })
	}
	b.Run("marks/cups", func(b *testing.B) { benchmarkEveryZoom(b, "random:1e5:1", "g 45000 Enter") })
	b.Run("marks/space-time", func(b *testing.B) { benchmarkEveryZoom(b, "random:1e5:1", "g 45000 Enter t") })
	b.Run("largest-lab", func(b *testing.B) { benchmarkEveryZoom(b, "1e5", "c a") })
}

func benchmarkEveryZoom(b *testing.B, text, keys string) {
	const zooms, framesEach = 30, 20 // more zooms than any view has
	maxSteps := min(viewertest.Pattern(b, text).UsualMaxSteps(), 1e6)
	s := viewertest.Watch(b, text, viewertest.Options{MaxSteps: maxSteps})
	s.Screen.SetSize(200, 60)
	s.Press("Esc " + keys) // some patterns open in space-time
	var frames, pictures [zooms][]time.Duration
	for b.Loop() {
		s.Press(strings.Repeat("Z", zooms))
		for zoom := range zooms {
			s.Text()
			for range framesEach {
				began := time.Now()
				s.Write("j")
				s.Loop.Draw()
				frames[zoom] = append(frames[zoom], time.Since(began))
				for s.Loop.IsBusy() {
					s.Wait()
					s.Loop.Draw()
				}
				pictures[zoom] = append(pictures[zoom], time.Since(began))
			}
			s.Press("z")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowestMedian(frames[:]).Seconds()*1000, "ms/frame")
	b.ReportMetric(slowestMedian(pictures[:]).Seconds()*1000, "ms/picture")
}

func slowestMedian(samples [][]time.Duration) (slowest time.Duration) {
	for _, times := range samples {
		slices.Sort(times)
		slowest = max(slowest, times[len(times)/2])
	}
	return slowest
}
