package viewer

import (
	"runtime"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func watchLife(t *testing.T, d Display, name string) *screentest.Script[*lifeScreen] {
	t.Helper()
	settings := Comparison{Paused: true}
	for _, n := range life.NamedPatterns() {
		if n.Name == name {
			settings.Pattern = n
		}
	}
	return screentest.Start(t, d.ASCII, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, settings) })
}

func pattern(t testing.TB, text string) automaton.Pattern {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func watch(t testing.TB, text string, settings Viewer) *screentest.Script[*viewer] {
	t.Helper()
	settings.Pattern, settings.Paused = pattern(t, text), true
	return screentest.Start(t, settings.ASCII, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
}

// holds checks the viewer's last whole pattern, which quitting would print.
func holds(s *screentest.Script[*viewer], want string) {
	s.Helper()
	if got := s.Model.run().now().Notation(); got != want {
		s.Fatalf("the pattern is %s, want %s:\n%s", got, want, s.Text())
	}
}

func heap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// showsAtOnce fails unless a screen has a text before any job has handed in its result.
func showsAtOnce[M ui.Model](s *screentest.Script[M], text string) {
	s.Helper()
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(strings.ToLower(screen), text) {
		s.Fatalf("%q is not on the screen:\n%s", text, screen)
	}
}
