package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/timeline"
)

// Without a law, a far step is reached only by sowing all the way there.
func TestEscapeCallsOffTheWayToAFarStep(t *testing.T) {
	s := viewertest.Watch(t, "4x12 @ring:12:endless", viewertest.Options{MaxSteps: 1e6}).Press("g 900000")
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	viewertest.Sight(s.Rows()).First(t, "Sowing to step 900,000")
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
	s.Sees("step 0 ").Lacks("Sowing to step")
}

func TestSpacetimeGoesBackAsFarAsTheStart(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("t Down Up").Sees("step 0 ").Lacks("This is step 0")
	s.Press("Up").Sees("This is step 0")
}

func TestSpacetimeHasEveryRowAfterAFarJump(t *testing.T) {
	s := viewertest.Watch(t, "great-loop", viewertest.Options{}).Press("g 5e6 Enter t" + strings.Repeat(" z", 16))
	for y, row := range strings.Split(s.Text(), "\n")[2:21] {
		if !strings.ContainsAny(row, "▀█") {
			t.Fatalf("row %d is blank:\n%s", y, s.Text())
		}
	}
}

func TestAFarStepIsAJump(t *testing.T) {
	const period = 3_088_585 // from automaton/testdata/relay-cycles.csv
	start := viewertest.Pattern(t, "great-loop")
	s := viewertest.Watch(t, "great-loop", viewertest.Options{}).Press(fmt.Sprint("g ", 1000*period))
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "Sowing to step 3,088,585,000") {
		t.Errorf("the screen is:\n%s", screen)
	}
	viewertest.Holds(s.Sees("step 3088585000"), start.Notation())
	viewertest.Holds(s.Press(strings.Repeat("Up ", 100)+strings.Repeat("Down ", 101)), start.Step().Notation())
	viewertest.Holds(s.Press("/ 2 Enter u").Sees("step 3088585001"), start.Step().Notation())
}

// Without a law, only the way that has been gone leads to a step at once.
func TestStepsNearThosePassedNeedNoJump(t *testing.T) {
	s := viewertest.Watch(t, "300 @ring:30:endless", viewertest.Options{MaxSteps: 1_000_000})
	s.Wait()
	line, start := s.Model.Timeline, s.Model.Timeline.Run().Origin
	stride := timeline.InstantWork / line.Run().StepCost * 3 / 4
	var passed []int64
	for i := range int64(6) {
		passed = append(passed, (i+1)*stride)
	}
	back := slices.Clone(passed)
	slices.Reverse(back)
	for _, step := range append(passed, back...) {
		err := line.MoveTo(step)
		if status, _ := line.Jumping(); err != nil || status != "" || line.Step != step {
			t.Fatalf("the way to step %d led to %d, with %v and the jump %q", step, line.Step, err, status)
		}
	}
	for range stride {
		start = start.Next()
	}
	viewertest.Holds(s, start.Pattern.Notation())
}
