// Package viewertest opens the viewer in tests, reads its screens back, and has a plain model to compare them with.
package viewertest

import (
	"context"
	"runtime"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/lab"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

// Pattern reads one, or fails.
func Pattern(t testing.TB, text string) automaton.Pattern {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Options are the settings of a viewer, and how its first state differs from a pattern that is paused.
type Options struct {
	ui.Display
	Beside    automaton.Pattern
	Quiz, Lab bool
	Step      int64

	List     []automaton.Named
	MaxSteps int64
	Seed     func() uint64
	Save     func(ctx context.Context, start timeline.Start, tracks bool) (string, error)
	Keep     func(automaton.Named) (string, error)
	Kept     func() ([]automaton.Named, error)
	Forget   func(automaton.Named) (putBack func() error, err error)
	Finds    lab.FindStore
}

func (o Options) opener(t testing.TB, text string) func(*ui.Loop) *viewer.Screen {
	t.Helper()
	s := timeline.StateOf(timeline.Start{Pattern: Pattern(t, text)})
	s.Starts[1].Pattern = o.Beside
	s.Time = timeline.Time{Step: o.Step, IsQuiz: o.Quiz, IsHidden: o.Quiz}
	if o.Lab {
		s = s.InTheLab()
	}
	settings := viewer.Settings{
		Display: o.Display, State: s, List: o.List, MaxSteps: o.MaxSteps,
		Seed: o.Seed, Save: o.Save, Keep: o.Keep, Kept: o.Kept, Forget: o.Forget, Finds: o.Finds,
	}
	return func(l *ui.Loop) *viewer.Screen { return viewer.New(l, settings) }
}

// Watch opens the viewer in a terminal.
func Watch(t testing.TB, text string, o Options) *screentest.Script[*viewer.Screen] {
	t.Helper()
	return screentest.Start(t, o.ASCII, o.opener(t, text))
}

// Holds checks the viewer's last whole pattern, which quitting would print.
func Holds(s *screentest.Script[*viewer.Screen], want string) {
	s.Helper()
	if got := s.Model.Timeline.Run().Now().Notation(); got != want {
		s.Fatalf("the pattern is %s, want %s:\n%s", got, want, s.Text())
	}
}

// Heap returns the bytes in use, after a collection.
func Heap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// ShowsAtOnce fails unless a screen has a text before any job has handed in its result.
func ShowsAtOnce[M ui.Model](s *screentest.Script[M], text string) {
	s.Helper()
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(strings.ToLower(screen), text) {
		s.Fatalf("%q is not on the screen:\n%s", text, screen)
	}
}
