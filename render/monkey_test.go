package render

import (
	"strings"
	"testing"
)

func TestMonkey(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		d := Display{ASCII: ascii}
		for _, text := range []string{"1", "3 4 2 1", "2 0x300 900", "7 @ring:2:skip", "5 0 1 @ring:3", "opening", "4000 @ring:301"} {
			watch(t, text, Viewer{Display: d}).Monkey()
		}
		watch(t, "4 2 2", Viewer{Display: d, Beside: pattern(t, "lap"), Lab: true}).Monkey()
		watchLife(t, d, "blinker").Monkey()
		playNim(t, "3 5 7", NimMatch{Display: d}).Monkey()
		playNim(t, "1e15 0 1x62", NimMatch{Display: d, Friend: true}).Monkey()
	}
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	d := Display{ASCII: true}
	for _, screen := range []string{
		watch(t, "4 2 2", Viewer{Display: d}).Press("Down Right").Text(),
		watch(t, "1000", Viewer{Display: d}).Press("c Right").Text(),
		watch(t, "lap", Viewer{Display: d}).Press("c a").Text(),
		playNim(t, "3 5 700", NimMatch{Display: d}).Press("b Enter").Text(),
	} {
		if strings.Count(screen, "?") != 1 { // the key for help
			t.Errorf("a glyph is missing:\n%s", screen)
		}
	}
}

func TestATinyTerminalIsCalm(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	s.Screen.SetSize(24, 5)
	s.Press("Down").Sees("step 1: 5 3 2", "Enlarge", "q quit")
}

func TestHelpListsTheKeysOfTheMode(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{}).Press("?").Sees("one pebble back, on", "undo, redo", "go back in time")
	holds(s.Press("Esc a ?").Sees("toggle its extra", "quit").Lacks("one pebble back", "scroll").Press("x Enter"), "4 2 1")
}
