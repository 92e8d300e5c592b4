package render

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
)

func TestALargePatternOpensFitted(t *testing.T) {
	s := watch(t, "4 3 2 1 0x25 3 2 1", Viewer{}).Lacks("more cups", "●")
	bars := regexp.MustCompile("█+").FindAllString(s.Rows()[10], -1)
	if len(bars) != 2 || len(bars[0])*3 != len(bars[1])*4 {
		t.Errorf("the lowest row has the bars %q, want two groups of 4 and 3 cups", bars)
	}
	// 1000 = T(44) + 10
	if extras := strings.Count(strings.Join(watch(t, "1000", Viewer{}).Press("c").Lacks("more cups").Rows()[:12], ""), "◆"); extras != 10 {
		t.Errorf("%d extras show", extras)
	}
}

func TestZoomingAndLookingAround(t *testing.T) {
	s := watch(t, "4 3 2 1 0x25 3 2 1", Viewer{}).Press("Z Z Z").Sees("●", "more cups ›")
	s.Press("] ] ] ] ] ] ] ] ]").Sees("‹", "cup 30", "f follow").Lacks("4     3     2     1")
	s.Press("f").Sees("4     3     2     1").Drag(-30, 0).Lacks("4     3     2     1")
	s.Press("0").Lacks("●", "more cups").Wheel(tcell.WheelUp).Wheel(tcell.WheelUp).Sees("●").Wheel(tcell.WheelDown).Lacks("●")
	watch(t, "1e4", Viewer{}).Press("Down").Sees("more cups").Press("0").Lacks("more cups")
}

func TestSpacetimeOnTheWholeScreen(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{}).Press("t").Sees("0┃  2 1 1", "1┃    2 2", "3┃        2 1 1", "the cycle begins")
	s.Press("f").Sees("rear held", "1┃  2 2", "3┃  2 1 1")
	holds(s.Press("_").Beats(5).Press("Up").Sees("step 4 ", "paused"), "2 2")
	s.Drag(0, -3).Sees("step 7 ").Press("z z z z").Sees("steps a row").Lacks("2 1 1 ").Press("t").Sees("verdict")
	watch(t, "3 4 2 1", Viewer{Quiz: true}).Press("t Down").Sees("5  3  2").Lacks("┃", "the cycle", "4  3  1")
	watch(t, "2x6 @ring:6:relay", Viewer{}).Press("t").Sees("at rest").Lacks("  4  ")
}

func TestEachOfTwoPatternsHasADiagram(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "4 3 1")}).Press("Down Down").Sees("· · 4 2 2", "· · 3 2 2 1")
	s.Press("t").Sees("4 2 2 │ space-time", "4 3 1 │ space-time")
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

func TestTheFooterCanBeClicked(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	holds(s.Click("↓ sowing", 0, 0, tcell.ButtonPrimary).Click("↓ sowing", 4, 0, tcell.ButtonPrimary), "4 3 1 1 1")
	holds(s.Click("↑↓", 0, 0, tcell.ButtonPrimary), "5 3 2")
	s.Click("Space play", 7, 0, tcell.ButtonPrimary).Sees("playing")
	s.Click("? help", 0, 0, tcell.ButtonPrimary).Click("edit the cups", 0, 0, tcell.ButtonPrimary).Sees("Editing")
}

func TestKeepingTheStartOfARun(t *testing.T) {
	var (
		kept    []automaton.Named
		failure error
	)
	s := watch(t, "5 1", Viewer{
		Keep: func(n automaton.Named) (string, error) { kept = append(kept, n); return "mine.csv", failure },
		Kept: func() ([]automaton.Named, error) { return kept, nil },
	})
	s.Press("Down w my_find Enter").Sees("Kept in mine.csv")
	holds(s.Press("/ 9 Enter o").Sees("▸ my find", "walker").Press("Enter"), "5 1")
	failure = errors.New("the disk is full")
	s.Press("w x Enter").Sees("The disk is full.")
	failure = nil
	s.Press("w __ Enter").Sees("needs a letter").Press("Backspace My__Find Enter").Sees("already stands for 5 1")
	s.Press("Esc w parade Enter").Sees("already stands for 4 3 2 1")
	holds(s.Press("Esc / 7 Enter / MY_find Enter"), "5 1")
	watch(t, "5 1", Viewer{}).Press("?").Lacks("keep this")
}

func TestThePromptRecallsAndComposes(t *testing.T) {
	s := watch(t, "1", Viewer{}).Press("/ marching:3_0x2_pair Enter")
	holds(s, "3 2 1 0 0 2 1")
	holds(s.Press("/ 4_2 Enter / Up Up").Sees("pattern: marching:3 0x2 pair").Press("Down Enter"), "4 2")
	holds(s.Press("Down / @ring:5:relay Enter"), "3 1 1 1 0 @ring:5:relay")
	holds(s.Press("/ @ring:3 Enter").Sees("pattern: @ring:3").Press("Esc"), "3 1 1 1 0 @ring:5:relay")
}

func TestEachPeriodHasARowOfTheLabsChart(t *testing.T) {
	for _, pebbles := range []int{1, 6, 18, 36, 1000} {
		chart, err := newLawChart(automaton.Board{}, pebbles, 30, 7)
		if err != nil || len(chart.rows) > 7 {
			t.Fatal(chart, err)
		}
		for _, period := range slices.Concat(chart.periods...) {
			if !slices.Contains(chart.rows, period) {
				t.Errorf("round %d pebbles, period %d has no row among %v", pebbles, period, chart.rows)
			}
		}
	}
	// 18 pebbles have the periods 2 and 6; 17 and 19 have 3 and 6.
	watch(t, "augmented:101010", Viewer{Lab: true}).Sees("2│        ×", "3│       • •", "6│      •••••")
}

func TestACutVerdictSaysSo(t *testing.T) {
	watch(t, "random:200:1@ring:60", Viewer{}).Sees("10 and …")
}

func TestKeysWorkBeforeSpacetimeIsFirstDrawn(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{})
	s.Write("tjjj")
	s.Sees("step 3 ")
}

func TestSpacetimeHasEveryRowAfterAFarJump(t *testing.T) {
	s := watch(t, "great-loop", Viewer{}).Press("g 5e6 Enter t" + strings.Repeat(" z", 16))
	for y, row := range strings.Split(s.Text(), "\n")[2:21] {
		if !strings.ContainsAny(row, "▀█") {
			t.Fatalf("row %d is blank:\n%s", y, s.Text())
		}
	}
}
