package viewer_test

import (
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestOnePatternGoesOnBesideOneAtRest(t *testing.T) {
	s := viewertest.Watch(t, "2x6 @ring:6:relay", viewertest.Options{Beside: viewertest.Pattern(t, "4 2 2")}).Press("g 9 Enter Right").Sees("step 9", "3 3 1 1")
	viewertest.Holds(s, "1 3 3 0 1 4 @ring:6:relay")
	viewertest.Holds(s.Press("g 2 Enter"), "3 0 3 0 3 3 @ring:6:relay")
}

func TestSideBySide(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "4 3 1")}).Sees("period 2", "period 4")
	s.Press("Down Down").Sees("4 2 2 │", "3 2 2 1 │")
	s.Press("Tab / 2 Enter").Sees("4 2 2 │", "▸ 2 │").Press("Right Right").Sees("2 in hand")
}
