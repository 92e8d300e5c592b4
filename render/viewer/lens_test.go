package viewer_test

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestANewPatternOpensFittedAndInTheSameView(t *testing.T) {
	viewertest.Watch(t, "3 2 1", viewertest.Options{}).Press("z z ] ]").Lacks("●").Press("/ 2_1 Enter").Sees("●", "▼")
	viewertest.Watch(t, "3 2 1", viewertest.Options{}).Press("t / 2_1 Enter").Sees("t cups", "3 pebbles")
}

func TestAJumpOrATapOnTheirCountBringsTheCupsBackIntoSight(t *testing.T) {
	const away = "] ] ] ] ] ] "
	for _, keys := range []string{"r", "c", "g 5 Enter"} {
		viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press(away).Sees("4 more cups").Press(keys).Lacks("more cup")
	}
	for _, keys := range []string{away, "[ [ [ [ [ ["} {
		viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press(keys).Click("4 more cups", 0, 0, tcell.ButtonPrimary).Lacks("more cup")
	}
}

func TestATapOnTheCupsAheadGoesOnAlongALongRow(t *testing.T) {
	s := viewertest.Watch(t, "1x29 7", viewertest.Options{}).Press("Z Z Z").Lacks("‹")
	for range 2 {
		s.Click("cups ›", 0, 0, tcell.ButtonPrimary)
	}
	s.Sees("‹", "cup 30").Lacks("cups ›")
}

func TestALargePatternOpensFitted(t *testing.T) {
	s := viewertest.Watch(t, "4 3 2 1 0x25 3 2 1", viewertest.Options{Quiz: true}).Lacks("more cups", "●")
	bars := regexp.MustCompile("█+").FindAllString(s.Rows()[10], -1)
	if len(bars) != 2 || len(bars[0])*3 != len(bars[1])*4 {
		t.Errorf("the lowest row has the bars %q, want two groups of 4 and 3 cups", bars)
	}
	// 1000 = T(44) + 10
	if extras := strings.Count(strings.Join(viewertest.Watch(t, "1000", viewertest.Options{}).Press("c").Lacks("more cups").Rows()[:12], ""), "◆"); extras != 10 {
		t.Errorf("%d extras show", extras)
	}
}

func TestZoomingAndLookingAround(t *testing.T) {
	s := viewertest.Watch(t, "4 3 2 1 0x25 3 2 1", viewertest.Options{}).Press("Z Z Z").Sees("●", "more cups ›")
	s.Press("] ] ] ] ] ] ] ] ]").Sees("‹", "cup 30", "f follow").Lacks("4     3     2     1")
	s.Press("f").Sees("4     3     2     1").Drag(-30, 0).Lacks("4     3     2     1")
	s.Press("0").Lacks("●", "more cups").Wheel(tcell.WheelUp).Wheel(tcell.WheelUp).Sees("●").Wheel(tcell.WheelDown).Lacks("●")
	viewertest.Watch(t, "1e4", viewertest.Options{}).Press("Down").Sees("more cups").Press("0").Lacks("more cups")
}

func TestAZoomedOutPatternHasABarForEachCup(t *testing.T) {
	p := viewertest.WatchInPage(t, "marching:100", viewertest.Options{})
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
	s := viewertest.Watch(t, "1000", viewertest.Options{Display: ui.Display{Speed: 8}}).Press("_")
	for range 10 {
		s.Beats(97).Sees("▼", "in hand", "playing 8/s")
	}
}

func TestAMarchingGroupMovesRightUnlessFollowed(t *testing.T) {
	const numbers = "3     2     1"
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{})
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
	viewertest.Watch(t, "100", viewertest.Options{}).Press(strings.Repeat("Right ", 60)).Sees("40 in hand", "▼", "cup 60", "‹")
	viewertest.Watch(t, "60 @ring:99", viewertest.Options{}).Press("Z Z Z "+strings.Repeat("Right ", 55)).Sees("5 in hand", "▲", " 55 ")
}

// A profileSeen is the zoomed-out cups, read by the scale at their left.
type profileSeen struct {
	viewertest.Sight
	left, ground int // the first column of the bars, and the row under them
	top, full    int // the row that the scale names, and the pebbles of a bar that reaches it
	columns      int
}

func profileIn(t *testing.T, v viewertest.Sight) profileSeen {
	t.Helper()
	v = v.Cups(t)
	ground, scale := v.First(t, "└[─┬]+"), v.First(t, `^ (\d+) +│`)
	return profileSeen{v, ground.Left + 1, ground.Y, scale.Y, scale.Number(1), ground.Right - ground.Left - 1}
}

// pebblesIn returns one more than a full bar where dots say that it goes on.
func (p profileSeen) pebblesIn(column int) int {
	eighths := 0
	for y := p.top; y < p.ground; y++ {
		eighths += slices.Index([]rune("▁▂▃▄▅▆▇█"), p.Glyph(p.left+column, y)) + 1
	}
	if p.Glyph(p.left+column, p.top-1) == '⋮' {
		return p.full + 1
	}
	return eighths * p.full / (8 * (p.ground - p.top))
}

// cupsInAColumn is told by the first two marks of the ruler.
func (p profileSeen) cupsInAColumn() int {
	marks := p.All(`cup (\d+)`)
	return (marks[1].Number(1) - marks[0].Number(1)) / (marks[1].Left - marks[0].Left)
}

func TestAZoomedColumnOfTheLineIsAsHighAsItsFullestCup(t *testing.T) {
	const text = "2 5 1 1 0x70 1 30 0x40 3 1 0 9 0x20 2"
	for keys, cupsInAColumn := range map[string]int{"": 2, "z": 4} {
		s := viewertest.Watch(t, text, viewertest.Options{Quiz: true}).Press(keys)
		for _, g := range viewertest.GroundsOf(t, text, 5) {
			p := profileIn(t, viewertest.SightOf(s))
			for column := range p.columns {
				want := min(g.Fullest(g.Rear+column*cupsInAColumn, cupsInAColumn), p.full+1)
				if p.pebblesIn(column) != want {
					t.Fatalf("column %d should show %d:\n%v", column, want, p)
				}
			}
			for _, mark := range p.All(`cup (\d+)`) {
				if mark.Left-p.left != (mark.Number(1)-g.Rear)/cupsInAColumn || p.Glyph(mark.Left, p.ground) != '┬' {
					t.Fatalf("the ruler misplaces cup %d:\n%v", mark.Number(1), p)
				}
			}
			s.Press("Down")
		}
	}
}

// The cups of a ring hold still, so the column with the rear also holds the last cups of the pattern.
func TestAZoomedColumnOfARingTakesInBothSidesOfTheRear(t *testing.T) {
	const ring, cupsInAColumn = 150, 4
	for _, text := range []string{"2 1 6 0x145 1 3 @ring:150", "random:300:1 @ring:150:endless"} {
		s := viewertest.Watch(t, text, viewertest.Options{MaxSteps: 1000}).Press(strings.Repeat("Z", 9) + " z z z z")
		for _, g := range viewertest.GroundsOf(t, text, 12) {
			p := profileIn(t, viewertest.SightOf(s))
			if p.columns != 38 {
				t.Fatalf("the ring should take 38 columns:\n%v", p)
			}
			for column := range p.columns {
				first := column * cupsInAColumn
				want := min(g.Fullest(first, min(cupsInAColumn, ring-first)), p.full+1)
				if p.pebblesIn(column) != want {
					t.Fatalf("column %d should show %d:\n%v", column, want, p)
				}
			}
			if pointer := p.First(t, "▼"); pointer.Left-p.left != g.Rear/cupsInAColumn {
				t.Fatalf("the hand should be over cup %d:\n%v", g.Rear, p)
			}
			s.Press("Down")
		}
	}
}

func TestTheHandMovesAlongTheProfileAndTellsWhatItHolds(t *testing.T) {
	const pebbles = 140
	s := viewertest.Watch(t, "140 0x139 1", viewertest.Options{})
	for dropped := 20; dropped < pebbles; dropped += 20 {
		s.Write(strings.Repeat("l", 20))
		p := profileIn(t, viewertest.SightOf(s))
		if pointer := p.First(t, "▼"); pointer.Left-p.left != dropped/p.cupsInAColumn() || p.InHand() != pebbles-dropped {
			t.Fatalf("the hand should be over cup %d:\n%v", dropped, p)
		}
	}
}

func TestAPartOfARingSaysHowMuchIsLeftOut(t *testing.T) {
	s := viewertest.Watch(t, "1x150 @ring:150", viewertest.Options{}).Lacks("more cups").Press("Z Z")
	p := profileIn(t, viewertest.SightOf(s))
	if left := p.First(t, `(\d+) more cups`).Number(1); left+p.columns != 150 {
		t.Errorf("%d cups are in view:\n%v", p.columns, p)
	}
}

func TestLookingAheadAndDraggingMoveTheGroundAlike(t *testing.T) {
	s := viewertest.Watch(t, "1x300", viewertest.Options{}).Press("Z Z Z")
	columnOfTheMark := func() int { return viewertest.SightOf(s).First(t, "cup 60").Left }
	start := columnOfTheMark()
	if s.Drag(-7, 0); columnOfTheMark() != start-7 {
		t.Errorf("a drag of 7 columns moved the mark from column %d to %d", start, columnOfTheMark())
	}
	if s.Press("]"); columnOfTheMark() >= start-7 {
		t.Error("looking ahead did not move the ground back")
	}
	if s.Press("[").Drag(7, 0); columnOfTheMark() != start {
		t.Errorf("the way back ends in column %d, want %d", columnOfTheMark(), start)
	}
}

// After 600 sowings the heap of 1000 has holes in each of the first 44 cups, one extra, and a tail of strays.
func TestAZoomedColumnHasItsHolesUpToTheOutlineAndItsStraysAboveIt(t *testing.T) {
	const order = 44
	p := profileIn(t, viewertest.SightOf(viewertest.Watch(t, "1000", viewertest.Options{}).Press("g 600 Enter")))
	g := viewertest.GroundsOf(t, "1000", 601)[600]
	for column := range p.columns {
		var glyphs string
		for y := p.top - 1; y < p.ground; y++ {
			glyphs += strings.TrimSpace(string(p.Glyph(p.left+column, y)))
		}
		held, stair := g.At(g.Rear+column), order-column
		outline := (stair*(p.ground-p.top) + p.full - 1) / p.full
		hasHoles, hasStrays := held < stair, held > max(stair+1, 0)
		if strings.Contains(glyphs, "○") != hasHoles || strings.Contains(glyphs, "▲") != hasStrays || hasHoles && ui.Width(glyphs) < outline {
			t.Fatalf("cup %d holds %d, and is drawn as %s:\n%v", column, held, glyphs, p)
		}
	}
}
