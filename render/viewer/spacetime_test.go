package viewer_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

// A group of three overtakes a lone pebble. These are the full cups of each step, by the rule in docs/passes.md.
var overtaking = [][]int{{0, 1, 2, 7}, {3, 4, 5, 8}, {6, 7, 9, 10}, {8, 11, 12, 13}}

func TestSpacetimeOfBoxBallHasEachPebbleInItsCupAndShadedByItsBlock(t *testing.T) {
	s := viewertest.Watch(t, "1 1 1 0 0 0 0 1 @line:boxball", viewertest.Options{}).Press("t Down Down Down")
	v := viewertest.SightOf(s)
	pebblesAt := func(step int) (pebbles []viewertest.Sighting, y int) {
		y = v.First(t, `^ +`+strconv.Itoa(step)+`\b`).Y
		return v[y : y+1].All("●"), y
	}
	start, top := pebblesAt(0)
	if len(start) != 4 {
		t.Fatalf("the start should have four pebbles:\n%v", v)
	}
	pitch := start[1].Left - start[0].Left
	for step, want := range overtaking {
		var full []int
		pebbles, _ := pebblesAt(step)
		for _, pebble := range pebbles {
			full = append(full, (pebble.Left-start[0].Left)/pitch)
		}
		if !slices.Equal(full, want) {
			t.Errorf("step %d has the cups %v, want %v:\n%v", step, full, want, v)
		}
	}
	shadeOf := func(pebble int) any {
		_, style, _ := s.Screen.Get(start[pebble].Left, top)
		return style
	}
	if shadeOf(0) != shadeOf(2) || shadeOf(0) == shadeOf(3) {
		t.Error("the block of three should have one shade, and the lone pebble another")
	}
}

func TestSpacetimeOnTheWholeScreen(t *testing.T) {
	s := viewertest.Watch(t, "2 1 1", viewertest.Options{}).Press("t").Sees("0┃  2  1 <1>", "1┃     2 <2>", "3┃           2  1 <1>", "the cycle begins")
	s.Press("f").Sees("rear held", "1┃  2 <2>", "3┃  2  1 <1>")
	viewertest.Holds(s.Press("_").Beats(5).Press("Up").Sees("step 4 ", "paused"), "2 2")
	s.Drag(0, -3).Sees("step 7 ").Press("z z z z").Sees("steps a row").Lacks("2  1 <1>").Press("t").Sees("verdict")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{Quiz: true}).Press("t Down").Sees("5  3  2").Lacks("┃", "the cycle", "4  3  1")
	viewertest.Watch(t, "2x6 @ring:6:relay", viewertest.Options{}).Press("t").Sees("at rest").Lacks("  4  ")
}

func TestKeysWorkBeforeSpacetimeIsFirstDrawn(t *testing.T) {
	s := viewertest.Watch(t, "2 1 1", viewertest.Options{})
	s.Write("tjjj")
	s.Sees("step 3 ")
}

func TestTheTriangleOpensWhole(t *testing.T) {
	s := viewertest.Watch(t, "sweep-triangle", viewertest.Options{}).Sees("rear held", "256┃").Press("g 255 Enter")
	var widths []int
	for _, row := range viewertest.SightOf(s) {
		if _, cells, isRow := strings.Cut(row, "┃ "); isRow {
			widths = append(widths, len([]rune(strings.TrimRight(cells, " "))))
		}
	}
	triangle := widths[:len(widths)-1] // the last row is the heap again
	if !slices.IsSortedFunc(triangle, func(a, b int) int { return b - a }) || triangle[0] != 32 || triangle[len(triangle)-1] > 4 {
		t.Errorf("the rows have the widths %v", widths)
	}
	s.Press("/ 3_2_1 Enter").Sees("─ verdict")
}

func TestTwoSpacetimePicturesShareThePageEqually(t *testing.T) {
	viewertest.AtEachSize(t, "marching:45", viewertest.Options{Beside: viewertest.Pattern(t, "marching:45")}, func(p *viewertest.Page) {
		pictures, cards := p.Press("Space-time").View().Pixels, viewertest.CardsOf(p)
		if len(pictures) != 2 || !slices.Equal(pictures[0].Levels, pictures[1].Levels) || screentest.Overlap(pictures[0].Area, pictures[1].Area) {
			p.Fatalf("there are %d pictures, which differ or overlap", len(pictures))
		}
		if a, whole := cards[0].Area, p.Whole(); 2*a.W*a.H < 0.85*whole.W*whole.H {
			p.Errorf("a picture has %+v of %+v", a, whole)
		}
	})
}

func TestSpacetimePlaysWholeStepsAndPagesByHalfAScreen(t *testing.T) {
	p := viewertest.WatchInPage(t, "marching:45", viewertest.Options{}).Press("Space-time")
	half := int64(pixelsOf(p).rows / 2)
	if step := p.Press("Many steps on", "Many steps on", "Many steps back", "Next step", "Next step", "Step back").Model.Timeline.Step; step != half+1 {
		t.Errorf("with %d rows in half the picture, it is at step %d", half, step)
	}
	if p.Press("Play").Model.Tick(); p.Model.Timeline.Step != half+2 {
		t.Errorf("a beat led from step %d to %d", half+1, p.Model.Timeline.Step)
	}
	if p.Press("Many steps back", "Many steps back"); p.Model.Timeline.Step != 0 || p.View().Rate > 0 || p.Press("Step back").View().Note.Style != ui.Bad {
		t.Errorf("it went back to step %d:\n%s", p.Model.Timeline.Step, p.Text())
	}
}

// checkSteps expects each column to keep to one cup, where leftmost says which the first column has.
func checkSteps(t *testing.T, v viewertest.Sight, grounds []viewertest.Ground, leftmost func(step int) int) {
	t.Helper()
	steps := viewertest.StepsIn(t, v)
	origin, pitch := steps[0].Cups[0].Right, steps[0].Cups[1].Right-steps[0].Cups[0].Right
	for i, seen := range steps {
		g := grounds[seen.Step]
		pebbles := 0
		for _, cup := range seen.Cups {
			place := leftmost(seen.Step) + (cup.Right-origin)/pitch
			if cup.Number(0) != g.At(place) {
				t.Fatalf("at step %d cup %d should hold %d:\n%v", seen.Step, place, g.At(place), v)
			}
			pebbles += cup.Number(0)
		}
		if seen.Step != steps[0].Step+i || pebbles != viewertest.PebblesOn(g) {
			t.Fatalf("row %d is out of turn, or lacks pebbles:\n%v", i, v)
		}
	}
}

func TestEachColumnOfSpacetimeKeepsToItsCup(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "9 1 1 2 5 @ring:5", "3 1 0 1 @ring:4:relay"} {
		grounds := viewertest.GroundsOf(t, text, 60)
		for _, keys := range []string{"Down Down", "g 30 Enter", "t", "t g 30 Enter Up Up Down"} {
			s := viewertest.Watch(t, text, viewertest.Options{}).Press(keys)
			s.Screen.SetSize(100, 24)
			v := viewertest.SightOf(s)
			leftmost := 0
			if !strings.Contains(text, "ring") {
				leftmost = viewertest.StepsIn(t, v)[0].Step
			}
			checkSteps(t, v, grounds, func(int) int { return leftmost })
		}
		held := viewertest.SightOf(viewertest.Watch(t, text, viewertest.Options{}).Press("t f"))
		checkSteps(t, held, grounds, func(step int) int { return grounds[step].Rear })
	}
}

// 3 4 2 1 has the transient 13.
func TestSpacetimeMarksThePresentAndTheCycle(t *testing.T) {
	for keys, look := range map[string]ui.Style{"g 15 Enter": ui.Strong, "g 15 Enter t": ui.Chosen} {
		s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press(keys)
		v := viewertest.SightOf(s)
		for _, seen := range viewertest.StepsIn(t, v) {
			number := v.First(t, `^ +`+strconv.Itoa(seen.Step)+`\b`)
			isMarked := s.Loop.StyleAt(number.Right-1, number.Y) == look
			isBeginning := strings.Contains(v[number.Y], "cycle begins")
			if seen.OnCycle != (seen.Step >= 13) || isMarked != (seen.Step == 15) || isBeginning != (seen.Step == 13) {
				t.Fatalf("step %d has the wrong marks:\n%v", seen.Step, v)
			}
		}
	}
}

func TestSpacetimeKeepsThePresentInItsMiddleRow(t *testing.T) {
	s := viewertest.Watch(t, "2 1 1", viewertest.Options{}).Press("t g 100 Enter")
	steps := viewertest.StepsIn(t, viewertest.SightOf(s))
	if middle := steps[len(steps)/2].Step; middle != 100 {
		t.Errorf("the middle row is step %d", middle)
	}
	s.Press("PgDn").Sees("step " + strconv.Itoa(100+len(steps)/2) + " ")
}

// shadesSeen reads the pebbles of each half cell by the legend, from the first column of cups on.
func shadesSeen(t *testing.T, s *screentest.Script[*viewer.Screen]) (rows [][]int, full int) {
	t.Helper()
	v := viewertest.SightOf(s)
	colours := func(x, y int) (block, ground tcell.Color) {
		_, style, _ := s.Screen.Get(x, y)
		block, ground, _ = style.Decompose() //nolint:staticcheck // there is no other way to read a style
		return block, ground
	}
	legend := v.First(t, `█+ (\d+)\+`)
	full = legend.Number(1)
	pebblesOf := map[tcell.Color]int{}
	for i := range full {
		colour, _ := colours(legend.Left+i, legend.Y)
		pebblesOf[colour] = i + 1
	}
	picture := v[:v.First(t, "Transient").Y]
	left := picture[legend.Y+1:].First(t, "[▀▄█]").Left
	for y := legend.Y + 1; y < len(picture); y++ {
		var upper, lower []int
		for x, glyph := range []rune(picture[y])[left:] {
			block, ground := colours(left+x, y)
			halves := map[rune][2]tcell.Color{'▀': {block, ground}, '▄': {ground, block}, '█': {block, block}}[glyph]
			upper, lower = append(upper, pebblesOf[halves[0]]), append(lower, pebblesOf[halves[1]])
		}
		rows = append(rows, upper, lower)
	}
	return rows, full
}

func TestAZoomedCellOfSpacetimeHasTheShadeOfItsFullestCup(t *testing.T) {
	const text, cupsInAColumn = "1 5 1 1 9 1 0x200 3 @ring:280", 4
	grounds := viewertest.GroundsOf(t, text, 200)
	for keys, stride := range map[string]int{"t f": 1, "t f z": 2, "t f z z": 4} {
		s := viewertest.Watch(t, text, viewertest.Options{}).Press(keys).Sees("4 cups a column", strconv.Itoa(2*stride)+" steps a row")
		rows, full := shadesSeen(t, s)
		for i, row := range rows {
			g := grounds[i*stride]
			for column, seen := range row[:280/cupsInAColumn] {
				if want := min(g.Fullest(g.Rear+column*cupsInAColumn, cupsInAColumn), full); seen != want {
					t.Fatalf("at step %d column %d has the shade of %d, want %d:\n%s", i*stride, column, seen, want, s.Text())
				}
			}
		}
		for i, number := range viewertest.SightOf(s).All(`^ +(\d+)`) {
			if line := number.Y - viewertest.SightOf(s).First(t, "space-time").Y - 1; number.Number(1) != line*2*stride || line != 4*i {
				t.Fatalf("line %d has the number %d:\n%s", line, number.Number(1), s.Text())
			}
		}
	}
}

func TestWithoutHalfCellsADenserCharacterIsAFullerCup(t *testing.T) {
	const byDensity = ".:-=+*xo#@"
	s := viewertest.Watch(t, "4 3 2 1 @line:sweep", viewertest.Options{Display: ui.Display{ASCII: true}}).Press("t z z")
	row := viewertest.SightOf(s).First(t, `^ +0\| *(\S+)`).Groups[1]
	var levels []int
	for _, glyph := range row {
		levels = append(levels, -strings.IndexRune(byDensity, glyph))
	}
	if len(slices.Compact(levels)) != 4 || !slices.IsSorted(levels[:4]) {
		t.Errorf("4 3 2 1 is shaded as %s", row)
	}
}

func TestLookingAheadInSpacetimeSaysFromWhichCup(t *testing.T) {
	const text = "1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2 1"
	s := viewertest.Watch(t, text, viewertest.Options{}).Press("t Z Z Z Z Z").Sees("›").Lacks("to the right").Press("Right Right")
	v := viewertest.SightOf(s)
	offset := v.First(t, `(\d+) cups to the right`).Number(1)
	g := viewertest.GroundOf(t, text)
	for i, cup := range viewertest.StepsIn(t, v)[0].Cups {
		if cup.Number(0) != g.At(offset+i) {
			t.Fatalf("cup %d should hold %d:\n%v", offset+i, g.At(offset+i), v)
		}
	}
	s.Press("f").Lacks("to the right", "rear held").Press("Left").Lacks("to the right")
}

func TestRowsThatAreNoLongerWantedNeverReplaceThePicture(t *testing.T) {
	s := viewertest.Watch(t, "300 @ring:30:endless", viewertest.Options{MaxSteps: 1_000_000}).Press("t z z")
	s.Sees("4 steps a row")
	s.Write(strings.Repeat("z", 12))
	if s.Rows(); !s.Loop.IsBusy() {
		t.Fatal("the far rows are no job")
	}
	s.Write(strings.Repeat("Z", 12))
	s.Rows()
	s.Wait()
	if steps := s.Model.SpacetimeLayout().StepsPerLine(); steps != 4 {
		t.Errorf("the picture has %d steps a row", steps)
	}
}
