// Package viewer shows a timeline in one of several views: the cups, space-time, the moving frame, the tracks
// or the lab, and over those a list or the editor. Each view has a file, and owns its picture and its job.
// A view leads to another only by changing the state.
package viewer

import (
	"context"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/lab"
	"example.org/owari/render/timeline"
)

// Settings say what [Watch] shows, and what it may do outside its screen.
type Settings struct {
	ui.Display
	State  timeline.State // to open in
	Remote ui.Remote[timeline.State]
	// List is what the key o offers after the kept patterns; if empty, the named patterns.
	List []automaton.Named
	// MaxSteps bounds the search for a cycle where there is no law; 0 means
	// automaton.Pattern.UsualMaxSteps.
	MaxSteps int64

	// Seed chooses the seed of a random start. If nil, one must be typed.
	Seed func() uint64
	// Save writes the space-time picture of a pattern's orbit, or its tracks, and returns the file's
	// name. It runs in the background. If nil, a terminal saves nothing, and a
	// web page downloads the picture that it shows.
	Save func(ctx context.Context, start timeline.Start, tracks bool) (string, error)
	// Keep adds a pattern to the kept ones, and returns where those are. It runs in the
	// background. If nil, nothing can be kept.
	Keep func(automaton.Named) (string, error)
	// Kept returns the kept patterns, each time that the list is opened. It may be nil.
	Kept func() ([]automaton.Named, error)
	// Forget removes a kept pattern, and returns what puts it back. If nil, what is kept stays kept.
	Forget func(automaton.Named) (putBack func() error, err error)
	// Finds holds what the lab's quiz has found. If nil, that lasts until the viewer ends.
	Finds lab.FindStore
}

// An Ending is a run as the viewer has left it.
type Ending struct {
	Start, Last automaton.Pattern // the last whole pattern
}

// Watch runs the viewer, and returns an ending for each run.
func Watch(ctx context.Context, settings Settings) ([]Ending, error) {
	s := settings.State
	isTooLarge := func(n automaton.Named) bool { return !timeline.Admits(n.Pattern) }
	if !timeline.Admits(s.Starts[0].Pattern) || s.HasBeside() && !timeline.Admits(s.Starts[1].Pattern) || slices.ContainsFunc(settings.List, isTooLarge) {
		return nil, timeline.ErrLimit
	}
	v, err := ui.Show(ctx, settings.Display, func(l *ui.Loop) *Screen { return New(l, settings) })
	if v == nil {
		return nil, err
	}
	var endings []Ending
	for _, r := range v.Timeline.Runs {
		endings = append(endings, Ending{r.Origin.Pattern, r.Now()})
	}
	return endings, err
}
