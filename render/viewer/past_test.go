package viewer_test

import (
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestAPassIsUndoneInTheViewer(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "3 @line:sweep", viewertest.Options{}).Press("b").Sees("1 predecessor").Press("Enter Enter"), "2 0 1 @line:sweep")
}

func TestGoingBackLeavesTheCupsInPlace(t *testing.T) {
	viewertest.Watch(t, "tiny-loop", viewertest.Options{}).Press("Down b Enter Esc").Sees("0 ┃▸3 1 · 1")
}

func TestGoingBackToAGardenOfEden(t *testing.T) {
	s := viewertest.Watch(t, "4 3 2", viewertest.Options{}).Press("b").Sees("3 predecessors", "▸ 1 3 3 2", "2 3 2 2", "3 3 2 1")
	viewertest.Holds(s.Press("Down Down Enter").Sees("4 predecessors"), "3 3 2 1")
	viewertest.Holds(s.Press("b").Sees("Garden of Eden"), "1 2 3 2 1")
	viewertest.Watch(t, "1 2 3", viewertest.Options{}).Press("b Enter").Sees("Garden of Eden")
	viewertest.Holds(viewertest.Watch(t, "2 1 0 0 0 3", viewertest.Options{}).Press("Down b").Sees("▸ 1 1 1 0 0 3", "2 1 0 0 0 3").Lacks("Garden").Press("Down Enter"), "2 1 0 0 0 3")
}
