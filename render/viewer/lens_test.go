package viewer

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/ui"
)

func TestANewPatternOpensFittedAndInTheSameView(t *testing.T) {
	watch(t, "3 2 1", Viewer{}).Press("z z ] ]").Lacks("●").Press("/ 2_1 Enter").Sees("●", "▼")
	watch(t, "3 2 1", Viewer{}).Press("t / 2_1 Enter").Sees("t cups", "3 pebbles")
}

func TestAJumpOrATapOnTheirCountBringsTheCupsBackIntoSight(t *testing.T) {
	const away = "] ] ] ] ] ] "
	for _, keys := range []string{"r", "c", "g 5 Enter", "Down u"} {
		watch(t, "3 4 2 1", Viewer{}).Press(away).Sees("4 more cups").Press(keys).Lacks("more cup")
	}
	for _, keys := range []string{away, "[ [ [ [ [ ["} {
		watch(t, "3 4 2 1", Viewer{}).Press(keys).Click("4 more cups", 0, 0, tcell.ButtonPrimary).Lacks("more cup")
	}
}

func TestATapOnTheCupsAheadGoesOnAlongALongRow(t *testing.T) {
	s := watch(t, "1x29 7", Viewer{}).Press("Z Z Z").Lacks("‹")
	for range 2 {
		s.Click("cups ›", 0, 0, tcell.ButtonPrimary)
	}
	s.Sees("‹", "cup 30").Lacks("cups ›")
}

func TestALargePatternOpensFitted(t *testing.T) {
	s := watch(t, "4 3 2 1 0x25 3 2 1", Viewer{Quiz: true}).Lacks("more cups", "●")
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

func TestAZoomedOutPatternHasABarForEachCup(t *testing.T) {
	p := watchInPage(t, "marching:100", Viewer{})
	bars := p.Shapes(ui.Block)
	if len(bars) != 100 {
		t.Fatalf("there are %d bars", len(bars))
	}
	for i, bar := range bars {
		if want := bars[0].Area.H * float64(100-i) / 100; math.Abs(bar.Area.H-want) > 1.5 || bar.Area.Bottom() != bars[0].Area.Bottom() {
			t.Fatalf("bar %d is %+v, want a height of %.1f", i, bar.Area, want)
		}
	}
}

func TestTheHandStaysInViewWhenZoomedOut(t *testing.T) {
	s := watch(t, "1000", Viewer{Display: Display{Speed: 8}}).Press("_")
	for range 10 {
		s.Beats(97).Sees("▼", "in hand", "playing 8/s")
	}
}

func TestAMarchingGroupMovesRightUnlessFollowed(t *testing.T) {
	const numbers = "3     2     1"
	s := watch(t, "3 2 1", Viewer{})
	before, _ := s.Find(numbers)
	if after, _ := s.Press("Down").Find(numbers); after <= before {
		t.Errorf("it went from column %d to %d", before, after)
	}
	before, _ = s.Press("f").Find(numbers)
	if after, _ := s.Press("Down").Find(numbers); after != before {
		t.Errorf("followed, it went from column %d to %d", before, after)
	}
}

func TestTheHandStaysInView(t *testing.T) {
	watch(t, "100", Viewer{}).Press(strings.Repeat("Right ", 60)).Sees("40 in hand", "▼", "cup 60", "‹")
	watch(t, "60 @ring:99", Viewer{}).Press("Z Z Z "+strings.Repeat("Right ", 55)).Sees("5 in hand", "▲", " 55 ")
}
