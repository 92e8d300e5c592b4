package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// A script drives a screen as a user does, on a simulated terminal and without a clock.
type script[M ui.Model] struct {
	testing.TB
	screen tcell.SimulationScreen
	loop   *ui.Loop
	model  M
}

func start[M ui.Model](t testing.TB, d Display, open func(*ui.Loop) M) *script[M] {
	t.Helper()
	s := &script[M]{TB: t, screen: tcell.NewSimulationScreen("UTF-8")}
	if err := s.screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.screen.Fini)
	s.screen.SetSize(80, 24)
	s.loop = ui.NewLoop(t.Context(), s.screen, d.ASCII, func(l *ui.Loop) ui.Model {
		s.model = open(l)
		return s.model
	})
	return s
}

func pattern(t testing.TB, text string) automaton.Pattern {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func watch(t testing.TB, text string, settings Viewer) *script[*viewer] {
	t.Helper()
	settings.Pattern, settings.Paused = pattern(t, text), true
	return start(t, settings.Display, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
}

var namedKeys = map[string]tcell.Key{
	"Left": tcell.KeyLeft, "Right": tcell.KeyRight, "Up": tcell.KeyUp, "Down": tcell.KeyDown, "PgDn": tcell.KeyPgDn,
	"Enter": tcell.KeyEnter, "Esc": tcell.KeyEscape, "Tab": tcell.KeyTab, "Backspace": tcell.KeyBackspace,
}

// press presses named keys, and types all other words; a _ is a space. It lets the
// jobs of each key finish.
func (s *script[M]) press(keys string) *script[M] {
	s.Helper()
	for word := range strings.FieldsSeq(keys) {
		s.wait()
		if key, named := namedKeys[word]; named {
			s.loop.Handle(tcell.NewEventKey(key, 0, tcell.ModNone))
		} else {
			s.write(strings.ReplaceAll(word, "_", " "))
		}
	}
	return s
}

func (s *script[M]) write(text string) {
	for _, r := range text {
		s.loop.Handle(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

func (s *script[M]) paste(text string) *script[M] {
	s.loop.Handle(tcell.NewEventPaste(true))
	s.write(text)
	s.loop.Handle(tcell.NewEventPaste(false))
	return s
}

func (s *script[M]) wait() {
	s.Helper()
	if err := s.loop.Wait(); err != nil {
		s.Fatal(err)
	}
}

func (s *script[M]) beats(n int) *script[M] {
	s.wait()
	for ; n > 0 && s.model.Rate() > 0; n-- {
		s.model.Beat()
	}
	return s
}

// rows returns the screen as it is now, without waiting for jobs.
func (s *script[M]) rows() []string {
	s.loop.Draw()
	width, height := s.screen.Size()
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			text, _, _ := s.screen.Get(x, y)
			rows[y] += text
		}
	}
	return rows
}

func (s *script[M]) text() string {
	s.Helper()
	s.wait()
	return strings.Join(s.rows(), "\n")
}

// find returns the first place where the screen shows a text.
func (s *script[M]) find(text string) (x, y int) {
	s.Helper()
	s.sees(text)
	rows := s.rows()
	y = slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, text) })
	before, _, _ := strings.Cut(rows[y], text)
	return ui.Width(before), y
}

// click clicks that far from where the screen shows a text.
func (s *script[M]) click(text string, dx, dy int, button tcell.ButtonMask) *script[M] {
	s.Helper()
	x, y := s.find(text)
	s.loop.Handle(tcell.NewEventMouse(x+dx, y+dy, button, tcell.ModNone))
	s.loop.Handle(tcell.NewEventMouse(x+dx, y+dy, tcell.ButtonNone, tcell.ModNone))
	return s
}

func (s *script[M]) sees(texts ...string) *script[M] {
	s.Helper()
	for _, text := range texts {
		if screen := s.text(); !strings.Contains(screen, text) {
			s.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
	return s
}

func (s *script[M]) lacks(texts ...string) *script[M] {
	s.Helper()
	for _, text := range texts {
		if screen := s.text(); strings.Contains(screen, text) {
			s.Fatalf("%q is on the screen:\n%s", text, screen)
		}
	}
	return s
}

// holds checks the viewer's last whole pattern, which quitting would print.
func holds(s *script[*viewer], want string) {
	s.Helper()
	if got := s.model.track().now().Notation(); got != want {
		s.Fatalf("the pattern is %s, want %s:\n%s", got, want, s.text())
	}
}
