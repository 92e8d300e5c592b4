package render

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkFrame times a whole sowing and its frame at 200x60, for each view of each pattern.
// The figure is the median frame of its slowest zoom.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct{ name, pattern string }{
		{"small", "3 4 2 1"}, {"most-cups", "1x100000"}, {"fullest-cup", "1e5"},
		{"largest-ring", "10x10000 @ring:10000"}, {"largest-relay", "10x10000 @ring:10000:endless"},
		{"sweep-heap", "1e4 @line:sweep"}, {"sweep-row", "random:1e4:1 @line:sweep"}, {"box-ball", "random:1e4:1 @line:boxball"},
	} {
		for _, view := range []struct{ name, key string }{{"cups", ""}, {"space-time", "t"}} {
			b.Run(c.name+"/"+view.name, func(b *testing.B) { benchmarkEveryZoom(b, c.pattern, view.key) })
		}
	}
	b.Run("largest-lab", func(b *testing.B) { benchmarkEveryZoom(b, "1e5", "c a") })
}

func benchmarkEveryZoom(b *testing.B, text, keys string) {
	const zooms, framesEach = 30, 20 // more zooms than any view has
	s := watch(b, text, Viewer{MaxSteps: 1e6})
	s.Screen.SetSize(200, 60)
	s.Press("Esc " + keys) // some patterns open in space-time
	var spent [zooms][]time.Duration
	for b.Loop() {
		s.Press(strings.Repeat("Z", zooms))
		for zoom := range zooms {
			s.Text()
			for range framesEach {
				began := time.Now()
				s.Write("j")
				s.Loop.Draw()
				if s.Loop.IsBusy() { // then the new rows come with a second frame
					s.Wait()
					s.Loop.Draw()
				}
				spent[zoom] = append(spent[zoom], time.Since(began))
			}
			s.Press("z")
		}
	}
	var slowest time.Duration
	for _, frames := range spent {
		slices.Sort(frames)
		slowest = max(slowest, frames[len(frames)/2])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowest.Seconds()*1000, "ms/frame")
}
