package timeline_test

import (
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestUndoTakesBackTheLastActWhateverHasPlayedSince(t *testing.T) {
	for _, act := range []string{"m Down Down Down Enter", "o Down Enter", "/ 9_9 Enter", "e Up Enter", "g 1000 Enter", "Down Down", "Right"} {
		s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("g 1 Enter " + act + " _").Beats(200)
		viewertest.Holds(s.Press("u").Sees("step 1 ", "paused", "transient 13").Lacks("in hand"), "5 3 2")
	}
}

func TestPlayingLeavesRedoAlone(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("/ 7 Enter u _").Beats(30).Press("U"), "7")
}

func TestUndoTakesARunOfSowingsAsOneStep(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("Down Down _").Beats(5).Press("_ e Up Enter / 2 Enter")
	for _, want := range []string{"5 2 2 2", "4 2 2 2", "3 4 2 1"} {
		viewertest.Holds(s.Press("u"), want)
	}
	viewertest.Holds(s.Press("u").Sees("Nothing to undo").Press("U U U"), "2")
	s.Press("U").Sees("Nothing to redo")
}

func TestMemoryStaysFlatOverAnHour(t *testing.T) {
	s := viewertest.Watch(t, "random:300:1", viewertest.Options{Display: ui.Display{Speed: 256}}).Press("_")
	s.Beats(256 * 60)
	early := viewertest.Heap()
	s.Beats(256 * 3600)
	if late := viewertest.Heap(); late > early+64<<10 || s.Model.Timeline.Step < 30_000 {
		t.Errorf("the heap grew from %d to %d bytes in %d sowings", early, late, s.Model.Timeline.Step)
	}
}

func TestARunAfterUndoIsAStepOfItsOwn(t *testing.T) {
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("Down Down g 10 Enter u Down u").Sees("step 2 ")
}
