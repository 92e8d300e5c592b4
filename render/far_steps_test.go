package render

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

// Without a law, a far step is reached only by sowing all the way there.
func TestEscapeCallsOffTheWayToAFarStep(t *testing.T) {
	s := watch(t, "4x12 @ring:12:endless", Viewer{MaxSteps: 1e6}).Press("g 900000")
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	sight(s.Rows()).first(t, "Sowing to step 900,000")
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
	s.Sees("step 0 ").Lacks("Sowing to step")
}

func TestSpacetimeGoesBackAsFarAsTheStart(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("t Down Up").Sees("step 0 ").Lacks("This is step 0")
	s.Press("Up").Sees("This is step 0")
}

func TestFollowingSaysWhichWayItWasSwitched(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	s.Press("f").Sees("The view follows")
	s.Press("f").Sees("The view holds still")
}
