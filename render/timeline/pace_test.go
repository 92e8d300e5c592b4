package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestEachPressOfPlusIsFasterAndMinusLeadsBack(t *testing.T) {
	s := viewertest.Watch(t, "4 3 2 1", viewertest.Options{Display: ui.Display{Speed: 32}}).Press("_")
	sowingsInASecond := func() int {
		stepShown := func() int { return viewertest.SightOf(s).First(t, `step (\d+)`).Number(1) }
		before := stepShown()
		s.Beats(int(s.Model.Rate()))
		return stepShown() - before
	}
	speedShown := func() string { return viewertest.SightOf(s).First(t, `playing (.*)/s`).Groups[1] }
	var speeds []string
	slower := 0
	for range 6 {
		sowings := sowingsInASecond()
		told, inSowings := strings.CutSuffix(speedShown(), " sowings")
		if !inSowings {
			told = fmt.Sprint(viewertest.NumberOrZero(told) / 4) // each sowing is of four pebbles
		}
		if sowings <= slower || told != fmt.Sprint(sowings) {
			t.Fatalf("at %s a second has %d sowings, and at the speed before %d", speedShown(), sowings, slower)
		}
		speeds, slower = append(speeds, speedShown()), sowings
		s.Press("+")
	}
	for _, want := range slices.Backward(speeds) {
		if s.Press("-"); speedShown() != want {
			t.Fatalf("the way back comes to %s, want %s", speedShown(), want)
		}
	}
	s.Press(strings.Repeat("- ", 12)).Sees("playing 0.1/s")
}

func TestFasterGoesOnToManySowingsABeat(t *testing.T) {
	s := viewertest.Watch(t, "1e5", viewertest.Options{Display: ui.Display{Speed: 8}}).Press("_ + + + + + + + + + +").Sees("4096 sowings/s")
	s.Beats(int(s.Model.Rate())).Sees("step 4096 ")
	s.Press("- - - - - - - - - -").Sees("playing 8/s")
}

func TestMemoryStaysFlatAtSpeed(t *testing.T) {
	for _, view := range []string{"", "t"} {
		s := viewertest.Watch(t, "random:3000:1", viewertest.Options{Display: ui.Display{Speed: 8}}).Press(view + " _ + + + + + + + + + +")
		heapAfter := func(frames int) uint64 {
			for range frames {
				s.Beats(1).Loop.Draw()
			}
			return viewertest.Heap()
		}
		if early, late := heapAfter(200), heapAfter(600); late > early+256<<10 || s.Model.Timeline.Step < 100_000 {
			t.Errorf("the heap grew from %d to %d bytes in %d sowings", early, late, s.Model.Timeline.Step)
		}
	}
}

func TestAFastSpeedGoesPassByPass(t *testing.T) {
	s := viewertest.Watch(t, "3 @line:sweep", viewertest.Options{}).Press("+ + + + + _").Sees("64 passes/s")
	viewertest.Holds(s.Beats(1).Sees("step 2").Lacks("in hand"), "2 0 1 @line:sweep")
}

func TestAPatternOpensAtASpeedThatSuitsIt(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "100", "1000", "1e5", "1x1000"} {
		s := viewertest.Watch(t, text, viewertest.Options{}).Press("_")
		transient, err := s.Model.Timeline.CycleStart()
		if s.Beats(int(120 * s.Model.Rate())); err != nil || s.Model.Timeline.Step < transient {
			t.Errorf("after two minutes %s is at step %d of %d (%v)", text, s.Model.Timeline.Step, transient, err)
		}
	}
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("- / 2_1 Enter").Sees("paused 8/s")
	s.Press("/ avalanche Enter").Sees("sowings/s").Press("u").Sees("paused 8/s")
	viewertest.Watch(t, "2 1", viewertest.Options{Display: ui.Display{Speed: 3}}).Press("/ avalanche Enter").Sees("paused 3/s")
}

func TestAPatternOpensAtItsOwnSpeed(t *testing.T) {
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("+ + + + + + / box-collision Enter").Sees("paused 8/s")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{Display: ui.Display{Speed: 3}}).Press("+ + o Down Enter").Sees("paused 3/s")
}
