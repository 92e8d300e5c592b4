package viewer

import (
	"testing"
)

func TestMonkey(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		d := Display{ASCII: ascii}
		for _, text := range []string{
			"1", "3 4 2 1", "2 0x300 900", "7 @ring:2:skip", "5 0 1 @ring:3", "opening", "4000 @ring:301",
			"relay-opening", "9 @ring:2:skip:relay", "endless-loop", "300 @ring:90:relay",
			"sweep-parade", "90 @line:sweep", "box-collision",
			"3 4 2 1 @line:S1+/T3", "random:40:2 @line:S2+/T3", "1 1 @line:S/T",
		} {
			watch(t, text, Viewer{Display: d, MaxSteps: 300_000}).Monkey()
		}
		watch(t, "4 2 2", Viewer{Display: d, Beside: pattern(t, "lap"), Lab: true}).Monkey()
		watchLife(t, d, "blinker").Monkey()
	}
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	ascii := Viewer{Display: Display{ASCII: true}}
	watch(t, "4 2 2", ascii).Press("Down Right").HasEveryStandIn()
	watch(t, "1000", ascii).Press("c Right").HasEveryStandIn()
	watch(t, "lap", ascii).Press("c a").HasEveryStandIn()
}

func TestAMonkeyInThePage(t *testing.T) {
	for _, text := range []string{
		"1", "3 4 2 1", "2 0x300 900", "5 0 1 @ring:3", "4000 @ring:301", "relay-opening", "300 @ring:90:relay",
		"sweep-parade", "90 @line:sweep", "box-collision",
		"3 4 2 1 @line:S1+/T3", "random:40:2 @line:S2+/T3", "1 1 @line:S/T",
	} {
		watchInPage(t, text, Viewer{MaxSteps: 1000}).Monkey()
	}
	watchInPage(t, "4 2 2", Viewer{Beside: pattern(t, "lap"), Lab: true}).Monkey()
	lifeInPage(t, "glider", false).Monkey()
}
