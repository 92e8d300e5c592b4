package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheHandGoesThroughAPassAndBack(t *testing.T) {
	s := watch(t, "2 1 0 1 @line:sweep", Viewer{}).Sees("groups of 3 and 1 pebbles", "period 1", "↑↓ pass")
	s.Press("Right").Sees("1 in hand", "step 0")
	holds(s.Press("Right Right").Sees("step 1").Lacks("in hand"), "2 1 0 1 @line:sweep")
	s.Press("Left").Sees("step 0")
	s.Press("Left").Sees("1 in hand")
	s.Press("Left Left").Sees("This is step 0")
}

func TestAFastSpeedGoesPassByPass(t *testing.T) {
	s := watch(t, "3 @line:sweep", Viewer{}).Press("+ + + + + _").Sees("64 passes/s")
	holds(s.Beats(1).Sees("step 2").Lacks("in hand"), "2 0 1 @line:sweep")
}

func TestBoxBallKeepsEveryPebbleInSight(t *testing.T) {
	s := watch(t, "box-collision", Viewer{}).Sees("3 groups", "apart after 6 passes", "1, 2 and 4")
	for step := range 8 {
		if v := sightOf(s).cups(t); len(v.all("●")) != 7 {
			t.Fatalf("step %d:\n%v", step, v)
		}
		s.Press("Down")
	}
	s.Sees("The groups are apart")
	s.Press("g 40 Enter").Lacks("more cup")
	s.Press("g 1e6 Enter").Sees("spread over more than")
	s.Press("Esc r").Lacks("The groups are apart")
	holds(s.Press("c").Sees("step 6"), "1 0 1 1 0 0 0 0 0 0 1 1 1 1 @line:boxball")
}

func TestTheListOfRules(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("m").Sees("▸ plain", "empty, stop.", "boxball")
	holds(s.Click("sweep", 0, 0, tcell.ButtonPrimary).Sees("period 16"), "3 4 2 1 @line:sweep")
	s.Press("m").Sees("▸ sweep").Press("Down Enter").Sees("one pebble at most", "line:boxball")
	holds(s.Press("u"), "3 4 2 1 @line:sweep")
	holds(watch(t, "9 0 1 @ring:4:skip", Viewer{}).Press("m Down Enter"), "9 0 1 0 @ring:4:skip:relay")
}

func TestANewRandomStartKeepsThePebblesAndTheBoard(t *testing.T) {
	var seed uint64
	s := watch(t, "box-collision", Viewer{Seed: func() uint64 { seed++; return seed }})
	holds(s.Press("n").Sees("random:7:1"), pattern(t, "random:7:1 @line:boxball").Notation())
	holds(s.Press("n"), pattern(t, "random:7:2 @line:boxball").Notation())
}

func TestTheTriangleOpensWhole(t *testing.T) {
	s := watch(t, "sweep-triangle", Viewer{}).Sees("rear held", "256┃").Press("g 255 Enter")
	var widths []int
	for _, row := range sightOf(s) {
		if _, cells, isRow := strings.Cut(row, "┃ "); isRow {
			widths = append(widths, len([]rune(strings.TrimRight(cells, " "))))
		}
	}
	triangle := widths[:len(widths)-1] // the last row is the heap again
	if !slices.IsSortedFunc(triangle, func(a, b int) int { return b - a }) || triangle[0] != 32 || triangle[len(triangle)-1] > 4 {
		t.Errorf("the rows have the widths %v", widths)
	}
	s.Press("/ 3_2_1 Enter").Sees("─ verdict")
}

func TestTheLabUnderThePassRules(t *testing.T) {
	holds(watch(t, "4 2 2 @line:sweep", Viewer{}).Press("a").Sees("as in plain sowing", "order"), "4 2 2")
	holds(watch(t, "1 1 @line:boxball", Viewer{}).Press("a").Sees("no known law"), "1 1 @line:boxball")
}

func TestAPassIsUndoneInTheViewer(t *testing.T) {
	holds(watch(t, "3 @line:sweep", Viewer{}).Press("b").Sees("1 predecessor").Press("Enter Enter"), "2 0 1 @line:sweep")
}

func TestAClickOnAFullBoxEmptiesIt(t *testing.T) {
	s := watch(t, "1 1 0 1 @line:boxball", Viewer{}).Press("e")
	holds(s.Click("●", 0, 0, tcell.ButtonPrimary), "1 0 1 @line:boxball")
	holds(s.Press("Right Up").Sees("0 or 1"), "1 0 1 @line:boxball")
}

func TestAQuizHidesTheGroups(t *testing.T) {
	watch(t, "box-collision", Viewer{Quiz: true}).Sees("Which groups").Lacks("apart", "1, 2 and 4").Press("v").Sees("1, 2 and 4")
}
