package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// onSlowTablet measures with the processor as it is, and then slowed four times.
func onSlowTablet(b *testing.B, name, address string, measure func(b *testing.B, page tab)) {
	b.Helper()
	for _, slowed := range []float64{1, 4} {
		b.Run(fmt.Sprintf("%s/slowed%v", name, slowed), func(b *testing.B) {
			page := open(b, tablet, address).withMeasures()
			must(chromedp.Call(page.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowed}))
			measure(b, page)
			b.ReportMetric(0, "ns/op")
		})
	}
}

// tapAsAFingerDoes rests on the glass for a moment. The tap's time begins when the finger lifts.
func (t tab) tapAsAFingerDoes(text string) {
	const betweenTaps, onTheGlass = 500 * time.Millisecond, 80 * time.Millisecond
	at := t.find(text)
	time.Sleep(betweenTaps)
	t.touch("touchStart", 0, at)
	time.Sleep(onTheGlass)
	t.touch("touchEnd", 0)
}

func BenchmarkTap(b *testing.B) {
	for _, tap := range []struct {
		name, address string
		targets       []string // in turn
	}{
		{"step", "#paused", []string{"Next step"}},
		{"list", "#paused", []string{"Patterns", "Close the list"}},
		{"triangle", "#pattern=sweep-triangle&paused", []string{"Next step"}},
		{"search", "#pattern=random:200:1@S1+/T5&open=groups&search=200&searching", []string{"Down", "Up"}},
		{"lab", "#screen=lab", []string{"Larger", "Smaller"}},
		{"life", "#screen=life&paused", []string{"Next step"}},
		{"game", "#screen=game", []string{"Sow", "Undo"}},
		{"nim", "#screen=nim", []string{"Take", "Undo"}},
	} {
		onSlowTablet(b, tap.name, tap.address, func(b *testing.B, page tab) {
			var times []float64
			for b.Loop() {
				page.run("globalThis.answered = timeNextTap()").tapAsAFingerDoes(tap.targets[len(times)%len(tap.targets)])
				times = append(times, evaluate[float64](page, "answered"))
			}
			reportTimes(b, times)
		})
	}
}

// The switch is that for scooping cups of 2, which changes every row of the picture.
func BenchmarkSwitch(b *testing.B) {
	onSlowTablet(b, "300", "#pattern=random:300:1@line:S1+/T3&paused", func(b *testing.B, page tab) {
		page.press("S").sees("takes along").finds(`document.querySelector("canvas")`)
		var times []float64
		for b.Loop() {
			page.run("globalThis.answered = timeNextPicture()").tapAsAFingerDoes("2")
			times = append(times, evaluate[float64](page, "answered"))
		}
		reportTimes(b, times)
	})
}

func reportTimes(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(milliseconds[len(milliseconds)-1], "worst-ms")
}

func BenchmarkPlaying(b *testing.B) {
	for _, pattern := range []string{"3-4-2-1", "sweep-triangle"} {
		onSlowTablet(b, pattern, "#pattern="+pattern, func(b *testing.B, page tab) {
			var gaps []float64
			for b.Loop() {
				gaps = append(gaps, evaluate[[]float64](page, "timeFrames(1000)")...)
			}
			b.ReportMetric(float64(len(gaps))/b.Elapsed().Seconds(), "frames/s")
			b.ReportMetric(slices.Max(gaps), "worst-ms")
		})
	}
}
