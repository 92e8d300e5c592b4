package viewer

import (
	"errors"
	"testing"
)

func TestTheViewerOpensAtAStepInAView(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{Step: 12, View: TracksView}).Sees("step 12 ", "─ tracks").Press("u").Sees("Nothing to undo")
	watch(t, "3 4 2 1", Viewer{Step: 2, View: SpacetimeView}).Sees("step 2 ", "t cups")
	watch(t, "sweep-triangle", Viewer{Step: 9, View: CupsView}).Sees("step 9 ", "verdict")
	watch(t, "4 2 2", Viewer{Lab: true, Step: 1, View: CupsView}).Sees("1 sowing", "Enter extra")
	watch(t, "endless-loop", Viewer{Step: 1e14}).Sees("step 100000000000000")
}

func TestALinkHoldsWhatIsOnTheScreen(t *testing.T) {
	var shared Sight
	var failure error
	p := watchInPage(t, "3 4 2 1", Viewer{Share: func(s Sight) error { shared = s; return failure }})
	p.Press("Next step", "Next step", "Tracks", "Play", "Copy link").Sees("Copied a link to this view, at step 2", "paused")
	if shared.Step != 2 || shared.View != TracksView || shared.InLab || shared.Starts[0].String() != "3 4 2 1" {
		t.Errorf("it shares %+v", shared)
	}
	failure = errors.New("no clipboard")
	if p.Press("Cups", "Copy link").Sees("No clipboard"); shared.View != CupsView {
		t.Errorf("it shares %+v", shared)
	}
}
