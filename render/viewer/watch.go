package viewer

import (
	"context"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// Viewer says what [Watch] shows.
type Viewer struct {
	Display
	Pattern automaton.Pattern
	// Beside, unless it is the zero Pattern, is sown in step with Pattern.
	Beside automaton.Pattern
	// List is what the key o offers after the kept patterns; if empty, the named patterns.
	List []automaton.Named

	Paused bool
	Quiz   bool  // hide the verdict until it is asked for
	Lab    bool  // open in the lab
	Step   int64 // to open at
	View   View  // to open in

	// MaxSteps bounds the search for a cycle where there is no law; 0 means
	// automaton.Pattern.UsualMaxSteps.
	MaxSteps int64

	// Seed chooses the seed of a random start. If nil, one must be typed.
	Seed func() uint64
	// Save writes the space-time picture of a pattern's orbit, or its tracks, and returns the file's
	// name. It runs in the background. If nil, a terminal saves nothing, and a
	// web page downloads the picture that it shows.
	Save func(ctx context.Context, start automaton.Pattern, tracks bool) (string, error)
	// Keep adds a pattern to the kept ones, and returns where those are. It runs in the
	// background. If nil, nothing can be kept.
	Keep func(automaton.Named) (string, error)
	// Kept returns the kept patterns, each time that the list is opened. It may be nil.
	Kept func() ([]automaton.Named, error)
	// Forget removes a kept pattern, and returns what puts it back. Only the list of a web page
	// offers that. It may be nil.
	Forget func(automaton.Named) (putBack func() error, err error)
	// Drawn is told of each random start that the user opens. It may be nil.
	Drawn func(automaton.Reading)
	// Share copies a link. It runs in the background. If nil, there is no key for it.
	Share func(Sight) error
	// Finds holds what the lab's quiz has found. If nil, that lasts until the viewer ends.
	Finds FindStore
	// Changed is told the start of the run and of the one beside it, and whether the lab
	// is open: at first, and whenever one of those may have changed. It may be nil.
	Changed func(starts []automaton.Pattern, inLab bool, mark Bookmark)
}

// Watch runs the viewer. It returns the last whole pattern, and the one beside it
// if there is one.
func Watch(ctx context.Context, settings Viewer) ([]automaton.Pattern, error) {
	if !admits(settings.Pattern) || settings.Beside.Pebbles() > 0 && !admits(settings.Beside) ||
		slices.ContainsFunc(settings.List, func(n automaton.Named) bool { return !admits(n.Pattern) }) {
		return nil, errLimit
	}
	v, err := ui.Show(ctx, settings.Display, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
	if v == nil {
		return nil, err
	}
	last := make([]automaton.Pattern, len(v.runs))
	for i, r := range v.runs {
		last[i] = r.now()
	}
	return last, err
}
