package viewer

import (
	"context"
	"fmt"

	"example.org/owari/automaton"
)

// A View is one of the ways in which the viewer shows a run.
type View uint8

// The views.
const (
	SuitedView View = iota // whichever suits the pattern
	CupsView
	SpacetimeView
	TracksView
)

// A Sight is what the viewer has on the screen, as a link holds it.
type Sight struct {
	Starts []automaton.Pattern
	InLab  bool
	Step   int64
	View   View
}

// openAt shows the step and the view that the settings ask for.
func (v *viewer) openAt(step int64, view View) {
	switch view {
	case SuitedView:
	case CupsView:
		v.leaveOverview()
	case SpacetimeView:
		if v.overview == nil {
			v.openSpacetime()
		}
	case TracksView:
		v.openTracks()
	}
	v.try(v.seek(step, played))
}

func (v *viewer) sight() Sight {
	s := Sight{Starts: v.history.Now().starts(), InLab: v.isInLab(), Step: v.step, View: CupsView}
	switch v.overview.(type) {
	case *spacetimeView, *movingView:
		s.View = SpacetimeView
	case *tracksView:
		s.View = TracksView
	}
	return s
}

// share pauses, so that the screen stays as the link has it.
func (v *viewer) share() {
	v.halt()
	sight := v.sight()
	v.loop.Finish(func(context.Context) func() {
		err := v.settings.Share(sight)
		return func() {
			if v.loop.Try(err) {
				v.loop.Say(fmt.Sprintf("Copied a link to this view, at step %d.", sight.Step))
			}
		}
	})
}
