package viewer_test

import (
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestMonkey(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		d := ui.Display{ASCII: ascii}
		for _, text := range []string{
			"1", "3 4 2 1", "2 0x300 900", "7 @ring:2:skip", "5 0 1 @ring:3", "opening", "4000 @ring:301",
			"relay-opening", "9 @ring:2:skip:relay", "endless-loop", "300 @ring:90:relay",
			"sweep-parade", "90 @line:sweep", "box-collision",
			"3 4 2 1 @line:S1+/T3", "random:40:2 @line:S2+/T3", "1 1 @line:S/T",
		} {
			viewertest.Watch(t, text, viewertest.Options{Display: d, MaxSteps: 300_000}).Monkey()
		}
		viewertest.Watch(t, "4 2 2", viewertest.Options{Display: d, Beside: viewertest.Pattern(t, "lap"), Lab: true}).Monkey()
	}
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	ascii := viewertest.Options{Display: ui.Display{ASCII: true}}
	viewertest.Watch(t, "4 2 2", ascii).Press("Down Right").HasEveryStandIn()
	viewertest.Watch(t, "1000", ascii).Press("c Right").HasEveryStandIn()
	viewertest.Watch(t, "lap", ascii).Press("c a").HasEveryStandIn()
}

func TestAMonkeyInThePage(t *testing.T) {
	for _, text := range []string{
		"1", "3 4 2 1", "2 0x300 900", "5 0 1 @ring:3", "4000 @ring:301", "relay-opening", "300 @ring:90:relay",
		"sweep-parade", "90 @line:sweep", "box-collision",
		"3 4 2 1 @line:S1+/T3", "random:40:2 @line:S2+/T3", "1 1 @line:S/T",
	} {
		viewertest.WatchInPage(t, text, viewertest.Options{MaxSteps: 1000}).Monkey()
	}
	viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "lap"), Lab: true}).Monkey()
}
