// Package screentest drives a screen in tests, as a user does.
package screentest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/ui"
)

// A Script drives a screen as a user does, on a simulated terminal and without a clock.
type Script[M ui.Model] struct {
	testing.TB
	Screen tcell.SimulationScreen
	Loop   *ui.Loop
	Model  M
	ascii  bool
	now    time.Time
}

// Start opens a screen on a terminal of 80 by 24.
func Start[M ui.Model](t testing.TB, ascii bool, open func(*ui.Loop) M) *Script[M] {
	t.Helper()
	s := &Script[M]{TB: t, ascii: ascii, Screen: tcell.NewSimulationScreen("UTF-8")}
	if err := s.Screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Screen.Fini)
	s.Screen.SetSize(80, 24)
	s.Loop = ui.NewLoop(t.Context(), s.Screen, ascii, func(l *ui.Loop) ui.Model {
		s.Model = open(l)
		return s.Model
	})
	s.Loop.Now = func() time.Time { return s.now }
	return s
}

var namedKeys = map[string]tcell.Key{
	"Left": tcell.KeyLeft, "Right": tcell.KeyRight, "Up": tcell.KeyUp, "Down": tcell.KeyDown, "PgDn": tcell.KeyPgDn,
	"Enter": tcell.KeyEnter, "Esc": tcell.KeyEscape, "Tab": tcell.KeyTab, "Backspace": tcell.KeyBackspace,
}

// Press presses named keys, and types all other words; a _ is a space. It lets the
// jobs of each key finish.
func (s *Script[M]) Press(keys string) *Script[M] {
	s.Helper()
	for word := range strings.FieldsSeq(keys) {
		s.Wait()
		s.Loop.Draw() // as the loop does between keys
		if key, named := namedKeys[word]; named {
			s.Loop.Handle(tcell.NewEventKey(key, 0, tcell.ModNone))
		} else {
			s.Write(strings.ReplaceAll(word, "_", " "))
		}
	}
	return s
}

// Write types text, without waiting for jobs.
func (s *Script[M]) Write(text string) {
	for _, r := range text {
		s.Loop.Handle(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

// Paste pastes text.
func (s *Script[M]) Paste(text string) *Script[M] {
	s.Loop.Handle(tcell.NewEventPaste(true))
	s.Write(strings.ReplaceAll(text, "\n", "\r"))
	s.Loop.Handle(tcell.NewEventPaste(false))
	return s
}

// Wait lets all jobs finish.
func (s *Script[M]) Wait() {
	s.Helper()
	if err := s.Loop.Wait(); err != nil {
		s.Fatal(err)
	}
}

// Beats plays up to n beats.
func (s *Script[M]) Beats(n int) *Script[M] {
	s.Wait()
	for ; n > 0 && s.Model.Rate() > 0; n-- {
		s.Model.Tick()
	}
	return s
}

// Rows returns the screen as it is now, without waiting for jobs.
func (s *Script[M]) Rows() []string {
	s.Loop.Draw()
	width, height := s.Screen.Size()
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			text, _, _ := s.Screen.Get(x, y)
			rows[y] += text
		}
	}
	return rows
}

// Text returns the screen once all jobs have finished.
func (s *Script[M]) Text() string {
	s.Helper()
	for range 2 { // the first frame may start a job
		s.Wait()
		s.Loop.Draw()
	}
	return strings.Join(s.Rows(), "\n")
}

// Find returns the first place where the screen shows a text.
func (s *Script[M]) Find(text string) (x, y int) {
	s.Helper()
	s.Sees(text)
	rows := s.Rows()
	y = slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, text) })
	before, _, _ := strings.Cut(rows[y], text)
	return ui.Width(before), y
}

// Wears reports whether a text on the screen begins in that style.
func (s *Script[M]) Wears(text string, style ui.Style) bool {
	s.Helper()
	return s.Loop.StyleAt(s.Find(text)) == style
}

// Click clicks that far from where the screen shows a text.
func (s *Script[M]) Click(text string, dx, dy int, button tcell.ButtonMask) *Script[M] {
	s.Helper()
	x, y := s.Find(text)
	return s.ClickAt(x+dx, y+dy, button, 1)
}

// ClickAt waits a second, and then clicks a cell that many times, 150 ms apart.
func (s *Script[M]) ClickAt(x, y int, button tcell.ButtonMask, times int) *Script[M] {
	s.now = s.now.Add(time.Second)
	for range times {
		s.Wait()
		s.now = s.now.Add(150 * time.Millisecond)
		s.Loop.Handle(tcell.NewEventMouse(x, y, button, tcell.ModNone))
		s.Loop.Handle(tcell.NewEventMouse(x, y, tcell.ButtonNone, tcell.ModNone))
	}
	return s
}

// Drag moves the pointer that far from the middle of the screen, with a button held.
func (s *Script[M]) Drag(dx, dy int) *Script[M] {
	s.Wait()
	width, height := s.Screen.Size()
	x, y := width/2, height/3
	s.Loop.Handle(tcell.NewEventMouse(x, y, tcell.ButtonPrimary, tcell.ModNone))
	s.Loop.Handle(tcell.NewEventMouse(x+dx, y+dy, tcell.ButtonPrimary, tcell.ModNone))
	s.Loop.Handle(tcell.NewEventMouse(x+dx, y+dy, tcell.ButtonNone, tcell.ModNone))
	return s
}

// Wheel turns the wheel by a notch.
func (s *Script[M]) Wheel(direction tcell.ButtonMask) *Script[M] {
	s.Loop.Handle(tcell.NewEventMouse(0, 0, direction, tcell.ModNone))
	return s
}

// Sees fails unless all the texts are on the screen.
func (s *Script[M]) Sees(texts ...string) *Script[M] {
	s.Helper()
	for _, text := range texts {
		if screen := s.Text(); !strings.Contains(screen, text) {
			s.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
	return s
}

// Lacks fails if any of the texts is on the screen.
func (s *Script[M]) Lacks(texts ...string) *Script[M] {
	s.Helper()
	for _, text := range texts {
		if screen := s.Text(); strings.Contains(screen, text) {
			s.Fatalf("%q is on the screen:\n%s", text, screen)
		}
	}
	return s
}

// actsOfAWalk returns how many random acts there is time for.
func actsOfAWalk(usual int) int {
	if testing.Short() {
		return usual / 8
	}
	return usual
}

// Monkey presses keys, clicks and resizes at random. No screen may panic, lose its
// way out, or leave ASCII when it was told to keep to it.
func (s *Script[M]) Monkey() {
	s.Helper()
	keys := strings.Fields("Left Right Right Up Down Down Enter Enter Esc Tab PgDn _ + - g 12 c r f v T S G / e a o b u u U n p < > i m m d 3 ? z z Z t [ ] 0 w")
	sizes := [][2]int{{80, 24}, {80, 24}, {1, 1}, {0, 0}, {20, 5}, {40, 14}, {41, 30}, {120, 15}, {130, 44}}
	random := rand.New(rand.NewPCG(1, 1))
	for range actsOfAWalk(250) {
		switch width, height := s.Screen.Size(); random.IntN(10) {
		case 0:
			size := sizes[random.IntN(len(sizes))]
			s.Screen.SetSize(size[0], size[1])
		case 1:
			s.Loop.Handle(tcell.NewEventMouse(random.IntN(width+1), random.IntN(height+1), tcell.ButtonMask(random.IntN(3)), 0))
		default:
			s.Press(keys[random.IntN(len(keys))]).Beats(random.IntN(4))
		}
		if screen := s.Text(); s.ascii && strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
			s.Fatalf("not ASCII:\n%s", screen)
		}
	}
	s.Screen.SetSize(80, 24)
	s.Press("Esc").Sees("q quit")
}

// HasEveryStandIn fails if a screen in ASCII shows a ? other than the key for help.
func (s *Script[M]) HasEveryStandIn() {
	s.Helper()
	if screen := s.Text(); strings.Count(screen, "?") != 1 {
		s.Errorf("a glyph is missing:\n%s", screen)
	}
}
