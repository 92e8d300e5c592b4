package viewer

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEachPressOfPlusIsFasterAndMinusLeadsBack(t *testing.T) {
	s := watch(t, "4 3 2 1", Viewer{Display: Display{Speed: 32}}).Press("_")
	sowingsInASecond := func() int {
		stepShown := func() int { return sightOf(s).first(t, `step (\d+)`).number(1) }
		before := stepShown()
		s.Beats(int(s.Model.Rate()))
		return stepShown() - before
	}
	speedShown := func() string { return sightOf(s).first(t, `playing (.*)/s`).groups[1] }
	var speeds []string
	slower := 0
	for range 6 {
		sowings := sowingsInASecond()
		told, inSowings := strings.CutSuffix(speedShown(), " sowings")
		if !inSowings {
			told = fmt.Sprint(numberOrZero(told) / 4) // each sowing is of four pebbles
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
	s := watch(t, "1e5", Viewer{Display: Display{Speed: 8}}).Press("_ + + + + + + + + + +").Sees("4096 sowings/s")
	s.Beats(int(s.Model.Rate())).Sees("step 4096 ")
	s.Press("- - - - - - - - - -").Sees("playing 8/s")
}

func TestMemoryStaysFlatAtSpeed(t *testing.T) {
	for _, view := range []string{"", "t"} {
		s := watch(t, "random:3000:1", Viewer{Display: Display{Speed: 8}}).Press(view + " _ + + + + + + + + + +")
		heapAfter := func(frames int) uint64 {
			for range frames {
				s.Beats(1).Loop.Draw()
			}
			return heap()
		}
		if early, late := heapAfter(200), heapAfter(600); late > early+256<<10 || s.Model.step < 100_000 {
			t.Errorf("the heap grew from %d to %d bytes in %d sowings", early, late, s.Model.step)
		}
	}
}

func TestAFastSpeedGoesPassByPass(t *testing.T) {
	s := watch(t, "3 @line:sweep", Viewer{}).Press("+ + + + + _").Sees("64 passes/s")
	holds(s.Beats(1).Sees("step 2").Lacks("in hand"), "2 0 1 @line:sweep")
}

func TestAPatternOpensAtASpeedThatSuitsIt(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "100", "1000", "1e5", "1x1000"} {
		s := watch(t, text, Viewer{}).Press("_")
		transient, err := s.Model.cycleStart()
		if s.Beats(int(120 * s.Model.Rate())); err != nil || s.Model.step < transient {
			t.Errorf("after two minutes %s is at step %d of %d (%v)", text, s.Model.step, transient, err)
		}
	}
	s := watch(t, "3 4 2 1", Viewer{}).Press("- / 2_1 Enter").Sees("paused 8/s")
	s.Press("/ avalanche Enter").Sees("sowings/s").Press("u").Sees("paused 8/s")
	watch(t, "2 1", Viewer{Display: Display{Speed: 3}}).Press("/ avalanche Enter").Sees("paused 3/s")
}

func TestAPatternOpensAtItsOwnSpeed(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("+ + + + + + / box-collision Enter").Sees("paused 8/s")
	watch(t, "3 4 2 1", Viewer{Display: Display{Speed: 3}}).Press("+ + o Down Enter").Sees("paused 3/s")
	watchLife(t, Display{}, "blinker").Press("+ + o Down Enter").Sees("paused 8/s")
}
