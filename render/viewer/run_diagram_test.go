package viewer

import (
	"slices"
	"testing"

	"example.org/owari/render/internal/ui"
)

func TestEachOfTwoPatternsHasADiagram(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "4 3 1")}).Press("Down Down").Sees("·  · <4> 2 <2>", "·  ·  3  2 <2><1>")
	s.Press("t").Sees("4 2 2 │ space-time", "4 3 1 │ space-time")
}

func TestTheDiagramMarksCupsThatAreOutOfView(t *testing.T) {
	watch(t, "30 @ring:40:relay", Viewer{}).Lacks("‹").Press("Down").Sees("0  ‹ ·")
}

func TestTheDiagramKeepsTheRearOfTheLastStepInView(t *testing.T) {
	for _, text := range []string{"200", "9 8 7 6 5 4 3 2 1 @ring:40", "random:90:2 @ring:40:endless"} {
		s := watch(t, text, Viewer{MaxSteps: 1000})
		for _, g := range groundsOf(t, text, 45) {
			v := sightOf(s)
			steps := stepsIn(t, v)
			last := steps[len(steps)-1]
			isRear := func(cup sighting) bool { return cup.number(0) == g.at(g.rear) }
			if !slices.ContainsFunc(last.cups, isRear) {
				t.Fatalf("step %d should show its rear cup of %d:\n%v", last.step, g.at(g.rear), v)
			}
			s.Press("Down")
		}
	}
}

// 4 2 2 is 3 2 1 with extras in its first and last cups.
func TestTheDiagramColoursTheCupsWithExtras(t *testing.T) {
	s := watch(t, "4 2 2 @ring:6", Viewer{})
	row := sightOf(s).first(t, "┃▸4 2 2")
	for cup, hasExtra := range []bool{true, false, true} {
		if isColoured := s.Loop.StyleAt(row.left+2+2*cup, row.y) == ui.Extra; isColoured != hasExtra {
			t.Errorf("cup %d is coloured: %v", cup, isColoured)
		}
	}
}

func TestTheDiagramHoldsTheCupsOfARingStill(t *testing.T) {
	watch(t, "9 0 1 @ring:4", Viewer{}).Press("Down Down").Sees("0  ▸9 · 1 ·", "1   2▸3 3 2", "2   3 ·▸4 3")
}

func TestTheDiagramHasTheStepsBeforeThePresentHoweverThatWasReached(t *testing.T) {
	v := watch(t, "9 30 4 12", Viewer{}).Model
	for _, step := range []int64{3, 70, 69, 50, 20, 500, 560, 490, 0} {
		if err := v.seek(step, stepped); err != nil {
			t.Fatal(err)
		}
		recent := v.run().recent
		if int64(len(recent)) < min(step+1, 40) || len(recent) > mostRecent {
			t.Errorf("at step %d it has %d steps", step, len(recent))
		}
		for i, m := range recent {
			at := int(step) - len(recent) + 1 + i
			if cups := m.Pattern.Cups(); m.Step != int64(at) || !slices.Equal(cups, groundAfter([]int{9, 30, 4, 12}, at)[at:at+len(cups)]) {
				t.Fatalf("at step %d it has %+v for step %d", step, m, at)
			}
		}
	}
}

func TestTheDiagramBracketsHolesExtrasAndStraysUnlessInAQuiz(t *testing.T) {
	s := watch(t, "3 4 2 0 0 1", Viewer{}).Sees(`(3)<4> 2 (0) · /1\`)
	if !s.Wears("(3)", ui.Hole) || !s.Wears("<4>", ui.Extra) || !s.Wears(`/1\`, ui.Stray) {
		t.Errorf("the marks lack their colours:\n%s", s.Text())
	}
	s.Press("v").Sees("3 4 2 · · 1").Lacks("○", "◆", "▲", "hole")
}
