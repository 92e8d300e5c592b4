package viewer_test

import (
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestTwoKeysGoThroughTheGapsOfACrash(t *testing.T) {
	s := viewertest.Watch(t, "2 0 2 0x6 2 @S1+/T3", viewertest.Options{}).Press("Down Down")
	viewertest.Holds(s.Press(">").Sees("step 0", "The gap has 7 cups", "groups of 2 and 4"), "2 0 2 0 0 0 0 0 0 0 2 @line:S1+/T3")
	viewertest.Holds(s.Press("<").Sees("groups of 1 and 5").Press("< < < < < >"), "2 0 2 0 0 2 @line:S1+/T3")
	viewertest.Holds(s.Press("< < <").Sees("The gap is closed"), "2 0 2 2 @line:S1+/T3")
	viewertest.Holds(s.Press("> >"), "2 0 2 0 0 2 @line:S1+/T3")
	viewertest.Holds(viewertest.Watch(t, "2 0 2 @S1+/T3", viewertest.Options{}).Press("< > >"), "2 0 0 2 @line:S1+/T3")
	viewertest.Holds(viewertest.Watch(t, "3 0 1 @ring:5", viewertest.Options{}).Press(">"), "3 0 1 0 0 @ring:5")
}
