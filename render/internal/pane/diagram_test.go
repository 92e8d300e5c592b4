package pane_test

import (
	"fmt"
	"slices"
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/timeline"
)

func TestEachOfTwoPatternsHasADiagram(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "4 3 1")}).Press("Down Down").Sees("·  · <4> 2 <2>", "·  ·  3  2 <2><1>")
	s.Press("t").Sees("4 2 2 │ space-time", "4 3 1 │ space-time")
}

func TestTheDiagramMarksCupsThatAreOutOfView(t *testing.T) {
	viewertest.Watch(t, "30 @ring:40:relay", viewertest.Options{}).Lacks("‹").Press("Down").Sees("0  ‹ ·")
}

func TestTheDiagramKeepsTheRearOfTheLastStepInView(t *testing.T) {
	for _, text := range []string{"200", "9 8 7 6 5 4 3 2 1 @ring:40", "random:90:2 @ring:40:endless"} {
		s := viewertest.Watch(t, text, viewertest.Options{MaxSteps: 1000})
		for _, g := range viewertest.GroundsOf(t, text, 45) {
			v := viewertest.SightOf(s)
			steps := viewertest.StepsIn(t, v)
			last := steps[len(steps)-1]
			isRear := func(cup viewertest.Sighting) bool { return cup.Number(0) == g.At(g.Rear) }
			if !slices.ContainsFunc(last.Cups, isRear) {
				t.Fatalf("step %d should show its rear cup of %d:\n%v", last.Step, g.At(g.Rear), v)
			}
			s.Press("Down")
		}
	}
}

// 4 2 2 is 3 2 1 with extras in its first and last cups.
func TestTheDiagramColoursTheCupsWithExtras(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2 @ring:6", viewertest.Options{})
	row := viewertest.SightOf(s).First(t, "┃▸4 2 2")
	for cup, hasExtra := range []bool{true, false, true} {
		if isColoured := s.Loop.StyleAt(row.Left+2+2*cup, row.Y) == ui.Extra; isColoured != hasExtra {
			t.Errorf("cup %d is coloured: %v", cup, isColoured)
		}
	}
}

func TestTheDiagramHoldsTheCupsOfARingStill(t *testing.T) {
	viewertest.Watch(t, "9 0 1 @ring:4", viewertest.Options{}).Press("Down Down").Sees("0  ▸9 · 1 ·", "1   2▸3 3 2", "2   3 ·▸4 3")
}

func TestTheDiagramHasTheStepsBeforeThePresentHoweverThatWasReached(t *testing.T) {
	s := viewertest.Watch(t, "9 30 4 12", viewertest.Options{})
	s.Screen.SetSize(80, 140) // where the diagram has 40 rows
	for _, step := range []int64{3, 70, 69, 50, 20, 500, 560, 490, 0} {
		s.Press(fmt.Sprint("g ", step, " Enter")).Text()
		recent := s.Model.Timeline.Run().Recent(2 * timeline.MostRecent)
		if int64(len(recent)) < min(step+1, 40) || len(recent) > timeline.MostRecent {
			t.Errorf("at step %d it has %d steps", step, len(recent))
		}
		for i, m := range recent {
			at := int(step) - len(recent) + 1 + i
			if cups := m.Pattern.Cups(); m.Step != int64(at) || !slices.Equal(cups, viewertest.GroundAfter([]int{9, 30, 4, 12}, at)[at:at+len(cups)]) {
				t.Fatalf("at step %d it has %+v for step %d", step, m, at)
			}
		}
	}
}

func TestTheDiagramBracketsHolesExtrasAndStraysUnlessInAQuiz(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 0 0 1", viewertest.Options{}).Sees(`(3)<4> 2 (0) · /1\`)
	if !s.Wears("(3)", ui.Hole) || !s.Wears("<4>", ui.Extra) || !s.Wears(`/1\`, ui.Stray) {
		t.Errorf("the marks lack their colours:\n%s", s.Text())
	}
	s.Press("v").Sees("3 4 2 · · 1").Lacks("○", "◆", "▲", "hole")
}
