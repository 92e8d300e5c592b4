package render

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/ui"
)

// monkey presses keys, clicks and resizes at random. No screen may panic, lose its
// way out, or leave ASCII when it was told to keep to it.
func monkey[M ui.Model](s *script[M], ascii bool) {
	s.Helper()
	keys := strings.Fields("Left Right Right Up Down Down Enter Enter Esc Tab PgDn _ + - g 12 c r f v / e a o b u u U n p < > i m d 3 ?")
	sizes := [][2]int{{80, 24}, {80, 24}, {1, 1}, {0, 0}, {20, 5}, {40, 14}, {41, 30}, {120, 15}, {130, 44}}
	random := rand.New(rand.NewPCG(1, 1))
	for range 250 {
		switch width, height := s.screen.Size(); random.IntN(10) {
		case 0:
			size := sizes[random.IntN(len(sizes))]
			s.screen.SetSize(size[0], size[1])
		case 1:
			s.loop.Handle(tcell.NewEventMouse(random.IntN(width+1), random.IntN(height+1), tcell.ButtonMask(random.IntN(3)), 0))
		default:
			s.press(keys[random.IntN(len(keys))]).beats(random.IntN(4))
		}
		if screen := s.text(); ascii && strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
			s.Fatalf("not ASCII:\n%s", screen)
		}
	}
	s.screen.SetSize(80, 24)
	s.press("Esc").sees("q quit")
}

func TestMonkey(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		d := Display{ASCII: ascii}
		for _, text := range []string{"1", "3 4 2 1", "2 0x300 900", "7 @ring:2:skip", "5 0 1 @ring:3", "opening", "4000 @ring:301"} {
			monkey(watch(t, text, Viewer{Display: d}), ascii)
		}
		monkey(watch(t, "4 2 2", Viewer{Display: d, Beside: pattern(t, "lap"), Lab: true}), ascii)
		monkey(watchLife(t, d, "blinker"), ascii)
		monkey(playGame(t, game.Opening().String(), Match{Display: d, Level: 1}), ascii)
		monkey(playNim(t, "3 5 7", NimMatch{Display: d}), ascii)
		monkey(playNim(t, "1e15 0 1x62", NimMatch{Display: d, Friend: true}), ascii)
	}
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	d := Display{ASCII: true}
	for _, screen := range []string{
		watch(t, "4 2 2", Viewer{Display: d}).press("Down Right").text(),
		watch(t, "1000", Viewer{Display: d}).press("c Right").text(),
		watch(t, "lap", Viewer{Display: d}).press("c a").text(),
		playNim(t, "3 5 700", NimMatch{Display: d}).press("b Enter").text(),
	} {
		if strings.Count(screen, "?") != 1 { // the key for help
			t.Errorf("a glyph is missing:\n%s", screen)
		}
	}
}

func TestATinyTerminalIsCalm(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	s.screen.SetSize(24, 5)
	s.press("Down").sees("step 1: 5 3 2", "Enlarge", "q quit")
}

func TestHelpListsTheKeysOfTheMode(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{}).press("?").sees("one pebble back, on", "undo, redo", "go back in time")
	holds(s.press("Esc a ?").sees("toggle its extra", "quit").lacks("one pebble back", "scroll").press("x Enter"), "4 2 1")
}
