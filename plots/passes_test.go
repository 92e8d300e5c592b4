package plots

import (
	"fmt"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A cup is shaded by the length of its block, so that the eye can follow a group.
func TestTheTracksOfBoxBallCross(t *testing.T) {
	r := spacetimeOf(t, Run{Start: wholeRun("1 1 1 0 0 0 0 1 @line:boxball").Start, Steps: 3}).read(t)
	for i := range r.shapes {
		r.shapes[i].x = []float64{mean(r.shapes[i].x) + 0.1} // so that cup 0 is not read as -0
	}
	colours := shades{full: 3, skipped: shadeSteps / 6}
	r.hasMarks(t, colours.colour(1), "7:0 8:1 8:3")
	r.hasMarks(t, colours.colour(2), "6:2 7:2 9:2 10:2")
	r.hasMarks(t, colours.colour(3), "0:0 1:0 2:0 3:1 4:1 5:1 11:3 12:3 13:3")
}

func TestAHeapIsDrawnForOnePeriodWithTheRearHeld(t *testing.T) {
	s := spacetimeOf(t, wholeRun("256 @line:sweep")).sheet(t, figure.Page{})
	s.says(t, "counted from the rear", "period 256", "240").omits(t, "300")
}

// The periods are those of automaton/testdata/sweep-cycles.csv, and of the cycles 2, 3, 2 1, 4, 3 1 and 3 0 1.
func TestWhereTheSweepPeriodsFall(t *testing.T) {
	board := must(automaton.ParseBoard("line:sweep"))
	c := periodsOf(t, board, 2, 8)
	longest := c.read(t).centres(look.Blue, "%.0f:%.0f")
	for pebbles, period := range map[int]int{2: 2, 3: 4, 4: 4, 6: 12, 7: 18, 8: 36} {
		if mark := fmt.Sprintf("%d:%d", pebbles, period); !strings.Contains(" "+longest+" ", " "+mark+" ") {
			t.Errorf("no mark at %s among %s", mark, longest)
		}
	}
	c.sheet(t, figure.Page{}).says(t, "linked")
}
