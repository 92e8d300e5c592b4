package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheHandStaysInViewWhenZoomedOut(t *testing.T) {
	s := watch(t, "1000", Viewer{Display: Display{Speed: 8}}).Press("_")
	for range 10 {
		s.Beats(97).Sees("▼", "in hand", "playing 8/s")
	}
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

func TestLifeKeepsCellsInSight(t *testing.T) {
	s := watchLife(t, Display{}, "glider")
	for _, at := range [][2]int{{1, 2}, {3, 2}, {1, 3}, {3, 3}} {
		s.ClickAt(at[0], at[1], tcell.ButtonPrimary, 1)
	}
	for range 25 {
		s.Press(strings.Repeat("Down ", 8)).Sees("██", "9 cells")
	}
	s.Sees("Out of sight").Press("0").Sees("0 cells").Lacks("██", "Out of sight").Press("u").Sees("9 cells")
}

func TestTheKeyThatAScreenAsksForIsInItsFooter(t *testing.T) {
	watch(t, "4 2 2", Viewer{Lab: true}).Sees("Down makes one sowing", "↑↓ sowing", "u undo")
	watch(t, "3 4 2 1", Viewer{}).Press("e Up").Sees("u undo")
	watchLife(t, Display{}, "glider").Press("e Enter").Sees("u undo", "0 clear")
}

func TestTheScreenDoesNotMislead(t *testing.T) {
	watch(t, "2x6 @ring:6:relay", Viewer{}).Sees("as 1 3 3 0 1 4", "read from the hand").Press("/").Sees("goes on ring:6:relay", "@line")
	watch(t, "1 2", Viewer{}).Press("b").Sees("No pattern without gaps leads to 1 2")
}

func TestLeavingAModeLeadsBackToTheLab(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Lab: true})
	for _, keys := range []string{"t Esc", "t t", "o Esc", "t o Esc Esc"} {
		s.Press(keys).Sees("Enter extra")
	}
	s.Press("o Enter").Lacks("Enter extra").Press("u a e Up Up Enter").Lacks("Enter extra")
}
