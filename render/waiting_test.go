package render

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// showsAtOnce fails unless a screen has a text before any job has handed in its result.
func showsAtOnce[M ui.Model](s *screentest.Script[M], text string) {
	s.Helper()
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(strings.ToLower(screen), text) {
		s.Fatalf("%q is not on the screen:\n%s", text, screen)
	}
}

func TestTheViewerSaysThatAVerdictIsStillToCome(t *testing.T) {
	s := watch(t, "3000", Viewer{})
	showsAtOnce(s, "working it out")
	s.Model.run().searched = 777 // under the law a cycle is certain, so that is no news
	s.Write("t")
	showsAtOnce(s, "working it out")
	if heard := s.Model.Outcome(); heard != "" {
		t.Errorf("a screen reader hears %q", heard)
	}
	s.Sees("Transient").Lacks("orking it out")
}

func TestALongSearchTellsHowFarItHasCome(t *testing.T) {
	s := watch(t, "3000 @ring:30:endless", Viewer{MaxSteps: 1000})
	showsAtOnce(s, "working it out")
	s.Model.run().searched = 777
	showsAtOnce(s, "still looking")
	showsAtOnce(s, "777")
	s.Sees("out of reach", "1000").Lacks("still looking")
}

func TestLifeSaysThatAVerdictIsStillToCome(t *testing.T) {
	glider, err := life.Find("glider")
	if err != nil {
		t.Fatal(err)
	}
	s := screentest.Start(t, false, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, Comparison{Pattern: glider, Paused: true}) })
	showsAtOnce(s, "working it out")
	s.Screen.SetSize(40, 30)
	showsAtOnce(s, "working it out")
	if heard := s.Model.Outcome(); heard != "" {
		t.Errorf("a screen reader hears %q", heard)
	}
	s.Sees("Period 4").Lacks("orking it out")
}

func TestRowsThatAreNoLongerWantedNeverReplaceThePicture(t *testing.T) {
	s := watch(t, "300 @ring:30:endless", Viewer{MaxSteps: 1_000_000}).Press("t z z")
	s.Sees("4 steps a row")
	s.Write(strings.Repeat("z", 12))
	if s.Rows(); !s.Loop.IsBusy() {
		t.Fatal("the far rows are no job")
	}
	s.Write(strings.Repeat("Z", 12))
	s.Rows()
	s.Wait()
	if steps := s.Model.run().spacetime.layout.StepsPerLine(); steps != 4 {
		t.Errorf("the picture has %d steps a row", steps)
	}
}

// Without a law, only the way that has been gone leads to a step at once.
func TestStepsNearThosePassedNeedNoJump(t *testing.T) {
	s := watch(t, "300 @ring:30:endless", Viewer{MaxSteps: 1_000_000})
	s.Wait()
	v, start := s.Model, s.Model.run().origin
	stride := v.run().instantSteps() * 3 / 4
	var passed []int64
	for i := range int64(6) {
		passed = append(passed, (i+1)*stride)
	}
	back := slices.Clone(passed)
	slices.Reverse(back)
	for _, step := range append(passed, back...) {
		if err := v.seek(step, stepped); err != nil || v.jump != nil || v.step != step {
			t.Fatalf("the way to step %d led to %d, with %v and the jump %v", step, v.step, err, v.jump)
		}
	}
	for range stride {
		start = start.Next()
	}
	holds(s, start.Pattern.Notation())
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
