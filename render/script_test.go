package render

import (
	"runtime"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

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
