package viewer

import (
	"testing"
)

func TestAPassIsUndoneInTheViewer(t *testing.T) {
	holds(watch(t, "3 @line:sweep", Viewer{}).Press("b").Sees("1 predecessor").Press("Enter Enter"), "2 0 1 @line:sweep")
}

func TestGoingBackLeavesTheCupsInPlace(t *testing.T) {
	watch(t, "tiny-loop", Viewer{}).Press("Down b Enter Esc").Sees("0 ┃▸3 1 · 1")
}

func TestGoingBackToAGardenOfEden(t *testing.T) {
	s := watch(t, "4 3 2", Viewer{}).Press("b").Sees("3 predecessors", "▸ 1 3 3 2", "2 3 2 2", "3 3 2 1")
	holds(s.Press("Down Down Enter").Sees("4 predecessors"), "3 3 2 1")
	holds(s.Press("b").Sees("Garden of Eden"), "1 2 3 2 1")
	watch(t, "1 2 3", Viewer{}).Press("b Enter").Sees("Garden of Eden")
	holds(watch(t, "2 1 0 0 0 3", Viewer{}).Press("Down b").Sees("▸ 1 1 1 0 0 3", "2 1 0 0 0 3").Lacks("Garden").Press("Down Enter"), "2 1 0 0 0 3")
}
