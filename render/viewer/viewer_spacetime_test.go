package viewer

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// A group of three overtakes a lone pebble. These are the full cups of each step, by the rule in docs/passes.md.
var overtaking = [][]int{{0, 1, 2, 7}, {3, 4, 5, 8}, {6, 7, 9, 10}, {8, 11, 12, 13}}

func TestSpacetimeOfBoxBallHasEachPebbleInItsCupAndShadedByItsBlock(t *testing.T) {
	s := watch(t, "1 1 1 0 0 0 0 1 @line:boxball", Viewer{}).Press("t Down Down Down")
	v := sightOf(s)
	pebblesAt := func(step int) (pebbles []sighting, y int) {
		y = v.first(t, `^ +`+strconv.Itoa(step)+`\b`).y
		return v[y : y+1].all("●"), y
	}
	start, top := pebblesAt(0)
	if len(start) != 4 {
		t.Fatalf("the start should have four pebbles:\n%v", v)
	}
	pitch := start[1].left - start[0].left
	for step, want := range overtaking {
		var full []int
		pebbles, _ := pebblesAt(step)
		for _, pebble := range pebbles {
			full = append(full, (pebble.left-start[0].left)/pitch)
		}
		if !slices.Equal(full, want) {
			t.Errorf("step %d has the cups %v, want %v:\n%v", step, full, want, v)
		}
	}
	shadeOf := func(pebble int) any {
		_, style, _ := s.Screen.Get(start[pebble].left, top)
		return style
	}
	if shadeOf(0) != shadeOf(2) || shadeOf(0) == shadeOf(3) {
		t.Error("the block of three should have one shade, and the lone pebble another")
	}
}

func TestSpacetimeOnTheWholeScreen(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{}).Press("t").Sees("0┃  2  1 <1>", "1┃     2 <2>", "3┃           2  1 <1>", "the cycle begins")
	s.Press("f").Sees("rear held", "1┃  2 <2>", "3┃  2  1 <1>")
	holds(s.Press("_").Beats(5).Press("Up").Sees("step 4 ", "paused"), "2 2")
	s.Drag(0, -3).Sees("step 7 ").Press("z z z z").Sees("steps a row").Lacks("2  1 <1>").Press("t").Sees("verdict")
	watch(t, "3 4 2 1", Viewer{Quiz: true}).Press("t Down").Sees("5  3  2").Lacks("┃", "the cycle", "4  3  1")
	watch(t, "2x6 @ring:6:relay", Viewer{}).Press("t").Sees("at rest").Lacks("  4  ")
}

func TestKeysWorkBeforeSpacetimeIsFirstDrawn(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{})
	s.Write("tjjj")
	s.Sees("step 3 ")
}

func TestTheTriangleOpensWhole(t *testing.T) {
	s := watch(t, "sweep-triangle", Viewer{}).Sees("rear held", "256┃").Press("g 255 Enter")
	var widths []int
	for _, row := range sightOf(s) {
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
	viewerAtEachSize(t, "marching:45", Viewer{Beside: pattern(t, "marching:45")}, func(p *viewerPage) {
		pictures, cards := p.Press("Space-time").View().Pixels, cardsOf(p)
		if len(pictures) != 2 || !slices.Equal(pictures[0].Levels, pictures[1].Levels) || screentest.Overlap(pictures[0].Area, pictures[1].Area) {
			p.Fatalf("there are %d pictures, which differ or overlap", len(pictures))
		}
		if a, whole := cards[0].Area, p.Whole(); 2*a.W*a.H < 0.85*whole.W*whole.H {
			p.Errorf("a picture has %+v of %+v", a, whole)
		}
	})
}

func TestSpacetimePlaysWholeStepsAndPagesByHalfAScreen(t *testing.T) {
	p := watchInPage(t, "marching:45", Viewer{}).Press("Space-time")
	half := int64(pixelsOf(p).rows / 2)
	if step := p.Press("Many steps on", "Many steps on", "Many steps back", "Next step", "Next step", "Step back").Model.step; step != half+1 {
		t.Errorf("with %d rows in half the picture, it is at step %d", half, step)
	}
	if p.Press("Play").Model.Beat(); p.Model.step != half+2 {
		t.Errorf("a beat led from step %d to %d", half+1, p.Model.step)
	}
	if p.Press("Many steps back", "Many steps back"); p.Model.step != 0 || p.View().Rate > 0 || p.Press("Step back").View().Note.Style != ui.Bad {
		t.Errorf("it went back to step %d:\n%s", p.Model.step, p.Text())
	}
}

// A stepSeen is a row of numbers in space-time.
type stepSeen struct {
	step    int
	onCycle bool
	cups    []sighting
}

// stepsIn reads the rows under the title of space-time, as far as any panel beside them.
func stepsIn(t *testing.T, v sight) (steps []stepSeen) {
	t.Helper()
	for _, row := range v[v.first(t, "─ space-time").y+1:] {
		row, _, _ = strings.Cut(row, "│")
		if numbers := (sight{row}).all(`\d+|·`); len((sight{row}).all(`^ +\d`)) > 0 {
			steps = append(steps, stepSeen{numbers[0].number(0), strings.Contains(row, "┃"), numbers[1:]})
		}
	}
	if steps == nil {
		t.Fatalf("no step is shown:\n%v", v)
	}
	return steps
}

// checkSteps expects each column to keep to one cup, where leftmost says which the first column has.
func checkSteps(t *testing.T, v sight, grounds []plainGround, leftmost func(step int) int) {
	t.Helper()
	steps := stepsIn(t, v)
	origin, pitch := steps[0].cups[0].right, steps[0].cups[1].right-steps[0].cups[0].right
	for i, seen := range steps {
		g := grounds[seen.step]
		pebbles := 0
		for _, cup := range seen.cups {
			place := leftmost(seen.step) + (cup.right-origin)/pitch
			if cup.number(0) != g.at(place) {
				t.Fatalf("at step %d cup %d should hold %d:\n%v", seen.step, place, g.at(place), v)
			}
			pebbles += cup.number(0)
		}
		if seen.step != steps[0].step+i || pebbles != pebblesOn(g) {
			t.Fatalf("row %d is out of turn, or lacks pebbles:\n%v", i, v)
		}
	}
}

func TestEachColumnOfSpacetimeKeepsToItsCup(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "9 1 1 2 5 @ring:5", "3 1 0 1 @ring:4:relay"} {
		grounds := groundsOf(t, text, 60)
		for _, keys := range []string{"Down Down", "g 30 Enter", "t", "t g 30 Enter Up Up Down"} {
			s := watch(t, text, Viewer{}).Press(keys)
			s.Screen.SetSize(100, 24)
			v := sightOf(s)
			leftmost := 0
			if !strings.Contains(text, "ring") {
				leftmost = stepsIn(t, v)[0].step
			}
			checkSteps(t, v, grounds, func(int) int { return leftmost })
		}
		held := sightOf(watch(t, text, Viewer{}).Press("t f"))
		checkSteps(t, held, grounds, func(step int) int { return grounds[step].rear })
	}
}

// 3 4 2 1 has the transient 13.
func TestSpacetimeMarksThePresentAndTheCycle(t *testing.T) {
	for keys, look := range map[string]ui.Style{"g 15 Enter": ui.Strong, "g 15 Enter t": ui.Chosen} {
		s := watch(t, "3 4 2 1", Viewer{}).Press(keys)
		v := sightOf(s)
		for _, seen := range stepsIn(t, v) {
			number := v.first(t, `^ +`+strconv.Itoa(seen.step)+`\b`)
			isMarked := s.Loop.StyleAt(number.right-1, number.y) == look
			isBeginning := strings.Contains(v[number.y], "cycle begins")
			if seen.onCycle != (seen.step >= 13) || isMarked != (seen.step == 15) || isBeginning != (seen.step == 13) {
				t.Fatalf("step %d has the wrong marks:\n%v", seen.step, v)
			}
		}
	}
}

func TestSpacetimeKeepsThePresentInItsMiddleRow(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{}).Press("t g 100 Enter")
	steps := stepsIn(t, sightOf(s))
	if middle := steps[len(steps)/2].step; middle != 100 {
		t.Errorf("the middle row is step %d", middle)
	}
	s.Press("PgDn").Sees("step " + strconv.Itoa(100+len(steps)/2) + " ")
}

// shadesSeen reads the pebbles of each half cell by the legend, from the first column of cups on.
func shadesSeen(t *testing.T, s *screentest.Script[*viewer]) (rows [][]int, full int) {
	t.Helper()
	v := sightOf(s)
	colours := func(x, y int) (block, ground tcell.Color) {
		_, style, _ := s.Screen.Get(x, y)
		block, ground, _ = style.Decompose() //nolint:staticcheck // there is no other way to read a style
		return block, ground
	}
	legend := v.first(t, `█+ (\d+)\+`)
	full = legend.number(1)
	pebblesOf := map[tcell.Color]int{}
	for i := range full {
		colour, _ := colours(legend.left+i, legend.y)
		pebblesOf[colour] = i + 1
	}
	picture := v[:v.first(t, "Transient").y]
	left := picture[legend.y+1:].first(t, "[▀▄█]").left
	for y := legend.y + 1; y < len(picture); y++ {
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
	grounds := groundsOf(t, text, 200)
	for keys, stride := range map[string]int{"t f": 1, "t f z": 2, "t f z z": 4} {
		s := watch(t, text, Viewer{}).Press(keys).Sees("4 cups a column", strconv.Itoa(2*stride)+" steps a row")
		rows, full := shadesSeen(t, s)
		for i, row := range rows {
			g := grounds[i*stride]
			for column, seen := range row[:280/cupsInAColumn] {
				if want := min(g.fullest(g.rear+column*cupsInAColumn, cupsInAColumn), full); seen != want {
					t.Fatalf("at step %d column %d has the shade of %d, want %d:\n%s", i*stride, column, seen, want, s.Text())
				}
			}
		}
		for i, number := range sightOf(s).all(`^ +(\d+)`) {
			if line := number.y - sightOf(s).first(t, "space-time").y - 1; number.number(1) != line*2*stride || line != 4*i {
				t.Fatalf("line %d has the number %d:\n%s", line, number.number(1), s.Text())
			}
		}
	}
}

func TestWithoutHalfCellsADenserCharacterIsAFullerCup(t *testing.T) {
	const byDensity = ".:-=+*xo#@"
	s := watch(t, "4 3 2 1 @line:sweep", Viewer{Display: Display{ASCII: true}}).Press("t z z")
	row := sightOf(s).first(t, `^ +0\| *(\S+)`).groups[1]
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
	s := watch(t, text, Viewer{}).Press("t Z Z Z").Sees("›").Lacks("to the right").Press("Right Right")
	v := sightOf(s)
	offset := v.first(t, `(\d+) cups to the right`).number(1)
	g := groundOf(t, text)
	for i, cup := range stepsIn(t, v)[0].cups {
		if cup.number(0) != g.at(offset+i) {
			t.Fatalf("cup %d should hold %d:\n%v", offset+i, g.at(offset+i), v)
		}
	}
	s.Press("f").Lacks("to the right", "rear held").Press("Left").Lacks("to the right")
}

func TestRowsThatAreNoLongerWantedNeverReplaceThePicture(t *testing.T) {
	s := watch(t, "300 @ring:30:endless", Viewer{MaxSteps: 1_000_000}).Press("t z z")
	s.Sees("4 steps a row")
	s.Write(strings.Repeat("z", 12))
	if s.Rows(); !s.Loop.IsBusy() {
		t.Fatal("the far rows are no job")
	}
	s.Write(strings.Repeat("Z", 12))
	s.Rows()
	s.Wait()
	if steps := s.Model.run().spacetime.layout.StepsPerLine(); steps != 4 {
		t.Errorf("the picture has %d steps a row", steps)
	}
}
