package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

type viewerPage = screentest.Page[*viewer]

func watchInPage(t *testing.T, text string, settings Viewer) *viewerPage {
	t.Helper()
	settings.Pattern, settings.Paused = pattern(t, text), true
	return screentest.StartPage(t, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
}

func lifeInPage(t *testing.T, name string, quiz bool) *screentest.Page[*lifeScreen] {
	t.Helper()
	named, err := life.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return screentest.StartPage(t, func(l *ui.Loop) *lifeScreen {
		return newLifeScreen(l, Comparison{Pattern: named, Paused: true, Quiz: quiz})
	})
}

func pageHolds(p *viewerPage, want string) {
	p.Helper()
	if got := p.Model.run().now().Notation(); got != want {
		p.Fatalf("the pattern is %s, want %s:\n%s", got, want, p.Text())
	}
}

func isIn(a ui.Area, at ui.Point) bool {
	return at.X >= a.X && at.X <= a.Right() && at.Y >= a.Y && at.Y <= a.Bottom()
}

// pebblesIn counts the pebbles and extras whose middles lie in an area.
func pebblesIn(p *viewerPage, a ui.Area) (pebbles int) {
	for _, s := range p.Shapes(ui.Disc, ui.Diamond) {
		if isIn(a, s.Area.Middle()) {
			pebbles++
		}
	}
	return pebbles
}

// piles reads the line from its picture, from the first full bowl to the last.
func piles(p *viewerPage) (counts []int) {
	for _, bowl := range p.Shapes(ui.Bowl) {
		counts = append(counts, pebblesIn(p, ui.Area{X: bowl.Area.X, W: bowl.Area.W, H: bowl.Area.Bottom()}))
	}
	for counts[0] == 0 {
		counts = counts[1:]
	}
	for counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

func TestAMonkeyInThePage(t *testing.T) {
	for _, text := range []string{
		"1", "3 4 2 1", "2 0x300 900", "5 0 1 @ring:3", "4000 @ring:301", "relay-opening", "300 @ring:90:relay",
		"sweep-parade", "90 @line:sweep", "box-collision",
	} {
		watchInPage(t, text, Viewer{MaxSteps: 1000}).Monkey()
	}
	watchInPage(t, "4 2 2", Viewer{Beside: pattern(t, "lap"), Lab: true}).Monkey()
	lifeInPage(t, "glider", false).Monkey()
}

func TestEachPebbleOfTheLineIsAShapeInItsBowl(t *testing.T) {
	for _, size := range [][2]int{{40, 21}, {76, 36}, {140, 24}} {
		for text, want := range map[string][]int{"3 4 2 1": {3, 4, 2, 1}, "21": {21}, "5 3 0 0 1": {5, 3, 0, 0, 1}} {
			p := watchInPage(t, text, Viewer{})
			p.Columns, p.Rows = size[0], size[1]
			if got := piles(p); !slices.Equal(got, want) {
				t.Errorf("%s at %v shows %v", text, size, got)
			}
			pebbles := p.Shapes(ui.Disc)
			for i, a := range pebbles {
				for _, b := range pebbles[:i] {
					if math.Hypot(a.Area.X-b.Area.X, a.Area.Y-b.Area.Y) < min(a.Area.W, b.Area.W) {
						t.Fatalf("%s at %v: %v overlaps %v", text, size, a, b)
					}
				}
			}
		}
	}
}

func TestTheHandGlidesAndItsPebbleFalls(t *testing.T) {
	p := watchInPage(t, "3 4 2 1", Viewer{}).Press("Pebble on").Sees("2 in hand")
	handOf := func() ui.Mover {
		movers := p.View().Movers
		return movers[slices.IndexFunc(movers, func(m ui.Mover) bool { return m.Fall == 0 })]
	}
	before := handOf()
	p.Press("Pebble on").Sees("1 in hand")
	if hand := handOf(); hand.Key != before.Key || hand.X <= before.X || len(hand.Shapes) != len(before.Shapes)-1 {
		t.Errorf("the hand went from %+v to %+v", before, hand)
	}
	if got := piles(p); !slices.Equal(got, []int{5, 3, 1}) {
		t.Errorf("the cups are %v", got)
	}
	fallen := p.View().Movers[0]
	if hand := handOf(); math.Abs(fallen.X-hand.X) > 1 || math.Abs(fallen.Y-fallen.Fall-hand.Y) > 1 {
		t.Errorf("a pebble fell by %v to %v, %v, but the hand is at %v, %v", fallen.Fall, fallen.X, fallen.Y, hand.X, hand.Y)
	}
}

func TestABoardIsSownAnticlockwise(t *testing.T) {
	p := watchInPage(t, "1 2 3 4 5 13 @ring:6", Viewer{})
	var counts []int
	for _, pit := range p.Shapes(ui.Hollow) { // near, then far, in each column
		counts = append(counts, pebblesIn(p, pit.Area))
	}
	if !slices.Equal(counts, []int{1, 13, 2, 5, 3, 4}) {
		t.Errorf("the pits hold %v", counts)
	}
	p.Press("Edit")
	pageHolds(p.Tap(p.Shapes(ui.Hollow)[3].Area.Middle()).Press("Take one", "Take one"), "1 2 3 4 4 13 @ring:6")
}

func TestTapsInTheEditorFallOnOneCup(t *testing.T) {
	p := watchInPage(t, "3 4 2 1", Viewer{}).Press("Edit")
	last := p.Find("1")
	pageHolds(p.Tap(last).Tap(last).Tap(last), "3 4 2 4")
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

// sweepByHand makes one pass, and returns the cups from the new rear on.
func sweepByHand(cups []int) []int {
	next := make([]int, 2*len(cups)+cups[0])
	copy(next, cups)
	for at := 0; at < len(next); at++ {
		if hand := next[at]; hand > 0 {
			next[at] = 0
			for ; hand > 0; hand-- {
				at++
				next[at]++
			}
		}
	}
	for next[len(next)-1] == 0 {
		next = next[:len(next)-1]
	}
	return next[1:]
}

func TestTheTriangleIsSeenWholeOnAPhone(t *testing.T) {
	p := watchInPage(t, "256 @line:sweep", Viewer{}).Press("Go to a step").Answer("100")
	picture := p.View().Pixels[0]
	if a := picture.Area; a.Right() > 360 || a.Bottom() > 420 || a.W < 256 || math.Abs(a.W/a.H-1) > 0.05 {
		t.Errorf("the picture takes %+v", a)
	}
	saved := savedCells(p.Press("Save a picture").Sees("Saved"))
	cups := []int{256}
	for step := range 256 {
		for cup := range 256 {
			isFull := cup < len(cups) && cups[cup] > 0
			shown, inFile := picture.Levels[step*picture.Columns+cup], saved.isBlue(cup, step)
			if isFull != (shown > 0) || isFull != inFile || (shown == ui.Grey) != (isFull && step > 100) {
				t.Fatalf("cup %d of step %d has the level %d, and is blue in the file: %v: %v", cup, step, shown, inFile, cups)
			}
		}
		cups = sweepByHand(append(cups, make([]int, 256)...))
	}
	if len(p.Downloads) != 1 {
		t.Errorf("%d files were saved", len(p.Downloads))
	}
}

func TestSpacetimeInPixelsZoomsAndDrags(t *testing.T) {
	p := watchInPage(t, "marching:20", Viewer{}).Press("Space-time")
	rows := func() int { return len(p.View().Pixels[0].Levels) / p.View().Pixels[0].Columns }
	fitted := rows()
	if p.Press("Zoom out"); rows() < fitted*3/2 {
		t.Errorf("zooming out went from %d rows to %d", fitted, rows())
	}
	half := int(p.View().Pixels[0].Area.H / 2)
	p.Send(ui.PageInput{Kind: ui.Grabbed, X: 200, Y: 100 + half}).Send(ui.PageInput{Kind: ui.Dragged, X: 200, Y: 100})
	if step := int(p.Model.step); step < rows()*4/10 || step > rows()*6/10 {
		t.Errorf("a drag over half of %d rows led to step %d", rows(), step)
	}
	p.Press("Zoom out", "Zoom out", "Zoom out").Sees("steps a row")
	if p.Press(slices.Repeat([]string{"Zoom in"}, 12)...); len(p.View().Pixels) > 0 {
		t.Error("zooming in has not led to numbers")
	}
	p.Sees("20\n19\n18")
}

// The periods follow from the necklaces: of 1 to 10 pebbles only 8 has two, for 0101 repeats and 0011 does not.
func TestATapOnTheLabsChartOpensThatCycle(t *testing.T) {
	p := watchInPage(t, "2 1", Viewer{Lab: true})
	chartTop := p.Find("period by pebbles").Y
	marks := func() []ui.Shape {
		return slices.DeleteFunc(p.Shapes(ui.Disc, ui.Pointer), func(s ui.Shape) bool { return s.Area.Y < chartTop })
	}
	want := [][2]int{{1, 1}, {2, 2}, {3, 1}, {4, 3}, {5, 3}, {6, 1}, {7, 4}, {8, 2}, {8, 4}, {9, 4}, {10, 1}}
	first := marks()
	for i, mark := range first[:len(want)] {
		p.Tap(mark.Area.Middle())
		g, _ := p.Model.run().now().Group()
		if got := [2]int{g.Pebbles(), g.Period()}; got != want[i] || !slices.Equal(marks(), first) {
			t.Fatalf("mark %d opened %v, want %v, or the marks have moved", i, got, want[i])
		}
		isRinged := func(s ui.Shape) bool { return s.Style == ui.Hand && isIn(s.Area, mark.Area.Middle()) }
		if !slices.ContainsFunc(p.Shapes(ui.Hoop), isRinged) {
			t.Errorf("mark %d has no ring", i)
		}
	}
	if low, high := first[7].Area.Y, first[8].Area.Y; high >= low || first[6].Area.Y != high {
		t.Errorf("period 2 stands at %v, and period 4 at %v and %v", low, high, first[6].Area.Y)
	}
}

func TestTheNecklaceHasABeadToTapForEachSlot(t *testing.T) {
	p := watchInPage(t, "3 2 1", Viewer{Lab: true})
	beads := p.Shapes(ui.Hollow) // left, bottom, top, right
	if len(beads) != 4 {
		t.Fatalf("there are %d beads", len(beads))
	}
	pageHolds(p.Tap(beads[2].Area.Middle()), "4 2 1")
	pageHolds(p.Tap(beads[1].Area.Middle()), "4 2 2")
	unit := slices.DeleteFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style != ui.Good })
	if len(unit) != 2 {
		t.Errorf("a unit of 2 has %d rings", len(unit))
	}
	p.Press("Quiz").Sees("tap Answer")
	if slices.ContainsFunc(p.Shapes(ui.Hoop), func(s ui.Shape) bool { return s.Style == ui.Good }) || strings.Contains(p.View().Spoken, "period 2") {
		t.Error("the quiz gives its answer away")
	}
}

func TestTapsDrawABlinkerInLife(t *testing.T) {
	p := lifeInPage(t, "glider", false).Press("Clear")
	cells := p.Shapes(ui.Hollow)
	middle := len(cells) / 2
	for _, cell := range cells[middle-1 : middle+2] {
		p.Tap(cell.Area.Middle())
	}
	upright := p.Sees("Period 2").Shapes(ui.Tile)
	lying := p.Press("On").Shapes(ui.Tile)
	if len(upright) != 3 || len(lying) != 3 || upright[0].Area.X != upright[2].Area.X || lying[0].Area.Y != lying[2].Area.Y || lying[1] != upright[1] {
		t.Errorf("%v became %v", upright, lying)
	}
}

func TestAQuizInLifeHidesBothVerdicts(t *testing.T) {
	p := lifeInPage(t, "glider", true)
	if told := p.Text() + p.View().Spoken; strings.Contains(told, "Period 4") || strings.Contains(told, "period 1") {
		t.Errorf("it tells: %s", told)
	}
	if spoken := p.Press("Answer").Sees("Period 4", "period 1").View().Spoken; !strings.Contains(spoken, "Period 4") {
		t.Errorf("a screen reader hears %q", spoken)
	}
}

func TestAScreenReaderHearsEachStepOnlyWhilePaused(t *testing.T) {
	p := watchInPage(t, "3 4 2 1", Viewer{}).Press("On")
	if spoken := p.View().Spoken; !strings.Contains(spoken, "5 3 2") || !strings.Contains(spoken, "Transient 13") {
		t.Errorf("paused, it says %q", spoken)
	}
	playing := p.Press("Play").View().Spoken
	for range 100 {
		p.Model.Beat()
		if spoken := p.View().Spoken; spoken != playing {
			t.Fatalf("playing, it says %q after %q", spoken, playing)
		}
	}
}

func TestAPromptKeepsAWrongAnswerAndRecallsRightOnes(t *testing.T) {
	p := watchInPage(t, "3", Viewer{}).Press("Type").Answer("4 x")
	if prompt := p.View().Prompt; prompt == nil || prompt.Text != "4 x" || prompt.Note.Style != ui.Bad {
		t.Fatalf("the prompt is %+v", prompt)
	}
	pageHolds(p.Answer("4 2"), "4 2")
	for _, key := range []string{"/", "7", "PageUp", "F5", "Enter", "/"} { // sooner than the field is there
		p.Send(ui.PageInput{Kind: ui.Typed, Text: key})
	}
	pageHolds(p, "7")
	if earlier := p.View().Prompt.Earlier; !slices.Equal(earlier, []string{"4 2", "7"}) {
		t.Errorf("it recalls %q", earlier)
	}
	if p.Send(ui.PageInput{Kind: ui.Typed, Text: "Escape"}).View().Prompt != nil {
		t.Error("Esc has not closed it")
	}
}

// A key needs no button if a finger has another way: a tap on the thing, or scrolling.
func TestEveryKeyHasAButtonOrAGesture(t *testing.T) {
	otherWays := []string{"that many pebbles", "a page up, down", "go back", "look back, ahead"}
	for _, mode := range []string{"Pause", "Edit", "Space-time", "Patterns", "Rules", "What came before", "Take to the lab"} {
		p := watchInPage(t, "4 2 2", Viewer{Beside: pattern(t, "3")}).Press("Play", mode, "Help")
		for _, row := range p.View().Help.Rows {
			if len(row.Buttons) == 0 && !slices.Contains(otherWays, row.Help) {
				t.Errorf("after %s, %q has no button", mode, row.Help)
			}
		}
	}
}

func TestPanelsStackInANarrowTerminal(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	s.Screen.SetSize(40, 36)
	_, cups := s.Find("●")
	_, verdict := s.Find("the marching group of order 4")
	x, diagram := s.Find("space-time")
	if cups >= verdict || verdict >= diagram || x > 5 {
		t.Errorf("the panels do not stack:\n%s", s.Text())
	}
	s.Screen.SetSize(40, 24)
	s.Press("m Down").Sees("that cup was empty, stop").Press("Esc c b").Sees("4 predecessors", "1 3 3 2 1", "Transient 13")
	s.Press("Esc ?").Sees("full-screen space-time").Press("Esc a").Sees("◇", "●", "period 1")
}
