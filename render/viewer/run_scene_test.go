package viewer

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

const (
	anyBowl = `[╰╚][─┄═]+[╯╝]`
	// anyPebble matches one row of a pebble of any kind, in each size.
	anyPebble = `[●◆▲◉]|▜█▛|▀███▀|▀█▀`
)

// bowlsIn returns the bowls of the line, and the place of the first as the ruler tells it.
func bowlsIn(t *testing.T, v sight) (bowls []sighting, firstPlace int) {
	t.Helper()
	bowls = v.all(anyBowl)
	ruler := v.first(t, `╵cup (\d+)`)
	named := slices.IndexFunc(bowls, func(bowl sighting) bool { return bowl.covers(ruler.left) })
	return bowls, ruler.number(1) - named
}

func countIn(found []sighting, column sighting, top, bottom int) (count int) {
	for _, one := range found {
		if column.covers(one.left) && column.covers(one.right-1) && top < one.y && one.y < bottom {
			count++
		}
	}
	return count
}

func TestTheLineShowsEachPebbleWhereTheHandDropsIt(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "2 1 1", "7 0 0 2"} {
		s := watch(t, text, Viewer{})
		g := groundOf(t, text)
		for range 40 {
			g.drop()
			v := sightOf(s.Press("Right")).cups(t)
			bowls, firstPlace := bowlsIn(t, v)
			pointer := v.first(t, "▼")
			pebbles := v.all(anyPebble)
			for i, bowl := range bowls {
				want := g.at(firstPlace + i)
				drawn := countIn(pebbles, bowl, pointer.y, bowl.y)
				written := numberOrZero(v.between(bowl.left, bowl.right, bowl.y+1))
				isCut := countIn(v.all("⋮"), bowl, pointer.y, bowl.y) > 0
				if written != want || drawn > want || isCut != (drawn < want) {
					t.Fatalf("cup %d should hold %d:\n%v", firstPlace+i, want, v)
				}
			}
			carried := len(v[:pointer.y].all(anyPebble))
			if !bowls[g.over-firstPlace].covers(pointer.left) || v.inHand() != g.hand || carried != g.hand {
				t.Fatalf("the hand should be over cup %d with %d:\n%v", g.over, g.hand, v)
			}
		}
	}
}

func TestLargePebblesStandInTheirBowlsToo(t *testing.T) {
	for _, size := range [][2]int{{120, 36}, {200, 60}} {
		s := watch(t, "3 2 1 1", Viewer{})
		s.Screen.SetSize(size[0], size[1])
		v := sightOf(s).cups(t).withoutTallDigits(t)
		pointer := v.first(t, "▼")
		var piles []int
		for _, bowl := range v.all(anyBowl) {
			if pebbles := countIn(v.all(anyPebble), bowl, pointer.y, bowl.y); pebbles > 0 {
				piles = append(piles, pebbles)
			}
		}
		if !slices.Equal(piles, []int{3, 2, 1, 1}) || v.all("●") != nil {
			t.Errorf("the piles are %v, or their pebbles are small:\n%v", piles, v)
		}
	}
}

// withoutTallDigits ends with the bowls, for the foot of a tall digit looks like one.
func (v sight) withoutTallDigits(t *testing.T) sight {
	t.Helper()
	return v[:v.first(t, anyBowl).y+1]
}

func TestTheScoopedCupAndTheLastPebbleAreMarked(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("Right Right")
	v := sightOf(s).cups(t)
	bowls, firstPlace := bowlsIn(t, v)
	for i, bowl := range bowls {
		if isDotted := strings.Contains(bowl.groups[0], "┄"); isDotted != (firstPlace+i == 0) {
			t.Errorf("cup 0 alone should be dotted:\n%v", v)
		}
	}
	pointer := v.first(t, "▼")
	fresh := slices.DeleteFunc(v.all("●"), func(pebble sighting) bool {
		return pebble.y < pointer.y || s.Loop.StyleAt(pebble.left, pebble.y) != ui.Hand
	})
	if len(fresh) != 1 || !bowls[2-firstPlace].covers(fresh[0].left) || v.glyph(fresh[0].left, fresh[0].y-1) != ' ' {
		t.Errorf("the top pebble of cup 2 alone should have the colour of the hand, not %v:\n%v", fresh, v)
	}
}

// 2 1 1 is the marching group 2 1 with one extra.
func TestAnExtraIsNeverLostOnItsWay(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{})
	for range 14 {
		if v := sightOf(s.Press("Right")).cups(t); len(v.all("◆")) != 1 {
			t.Fatalf("there should be one extra:\n%v", v)
		}
	}
}

func TestTheLineCountsTheCupsThatAreOutOfView(t *testing.T) {
	const length = 40
	s := watch(t, "1x40", Viewer{}).Press("Z Z Z")
	for range 10 {
		v := sightOf(s).cups(t)
		bowls, firstPlace := bowlsIn(t, v)
		want := [2]int{max(firstPlace, 0), max(length-firstPlace-len(bowls), 0)}
		var told [2]int
		for side, expression := range []string{`‹ (\d+) more cup`, `(\d+) more cups? ›`} {
			for _, label := range v.all(expression) {
				told[side] = label.number(1)
			}
		}
		rims := v[bowls[0].y]
		arrows := [2]bool{strings.Contains(rims, "‹"), strings.Contains(rims, "›")}
		if told != want || arrows != [2]bool{want[0] > 0, want[1] > 0} {
			t.Fatalf("%v cups lie behind and ahead:\n%v", want, v)
		}
		s.Press("]")
	}
}

// pitsIn returns the feet of the cups of a board, anticlockwise from the near left.
func pitsIn(v sight) (pits []sighting, nearRow int) {
	feet := v.all(`[╰╚][─┄═]* ?(\d+) ?[─┄═]*[╯╝]`)
	far := slices.DeleteFunc(slices.Clone(feet), func(foot sighting) bool { return foot.y != feet[0].y })
	near := feet[len(far):]
	slices.Reverse(far)
	return slices.Concat(near, far), near[0].y
}

func TestARingIsSownAnticlockwiseOnABoard(t *testing.T) {
	for _, text := range []string{"9 0 1 2 5 @ring:5", "3 1 0 1 @ring:4:relay", "2 4 0 1 3 1 @ring:6:endless"} {
		s := watch(t, text, Viewer{})
		g := groundOf(t, text)
		for range 20 {
			g.drop()
			v := sightOf(s.Press("Right")).cups(t)
			pits, nearRow := pitsIn(v)
			pointer := v.first(t, "[▼▲]")
			var written, drawn []int
			for _, pit := range pits {
				top := 0
				if pit.y == nearRow {
					top = pointer.y
				}
				written = append(written, pit.number(1))
				drawn = append(drawn, countIn(v.all(anyPebble), pit, top, pit.y))
			}
			if !slices.Equal(written, g.cups) || !slices.Equal(drawn, g.cups) {
				t.Fatalf("the cups should hold %v:\n%v", g.cups, v)
			}
			under, pointsDown := pits[g.over], pointer.groups[0] == "▼"
			if !under.covers(pointer.left) || pointsDown != (under.y == nearRow) || v.inHand() != g.hand {
				t.Fatalf("the hand should point at cup %d with %d:\n%v", g.over, g.hand, v)
			}
		}
	}
}

func TestAFollowedRingKeepsItsRearAtTheNearLeft(t *testing.T) {
	const text = "9 0 1 2 5 @ring:5"
	s := watch(t, text, Viewer{}).Press("f")
	for _, g := range groundsOf(t, text, 6) {
		v := sightOf(s).cups(t)
		pits, _ := pitsIn(v)
		for i, pit := range pits {
			if pit.number(1) != g.at(g.rear+i) {
				t.Fatalf("the cups should hold %v, read from cup %d:\n%v", g.cups, g.rear, v)
			}
		}
		s.Press("Down")
	}
}

func TestTheArrowsOfABoardGoAnticlockwise(t *testing.T) {
	v := sightOf(watch(t, "opening", Viewer{})).cups(t)
	pits, _ := pitsIn(v)
	down, up := v.first(t, "↓"), v.first(t, "↑")
	if down.y != up.y || down.left >= pits[0].left || up.left < pits[5].right || v.all("[‹›]") != nil {
		t.Errorf("the left edge should lead down, and the right edge up:\n%v", v)
	}
}

func TestALongBoardNamesItsCupsAndShowsWhereItGoesOn(t *testing.T) {
	const text, lastOfNearRow = "random:200:1 @ring:70", 34
	s := watch(t, text, Viewer{}).Press("Z Z Z")
	g := groundOf(t, text)
	seen := map[int]bool{}
	for range 14 {
		v := sightOf(s).cups(t)
		pits, nearRow := pitsIn(v)
		var inView []int
		for _, pit := range pits {
			edge := v.first(t, "╭").y
			if pit.y == nearRow {
				edge = nearRow + 1
			}
			place := numberOrZero(strings.Trim(v.between(pit.left, pit.right, edge), "─ "))
			if pit.number(1) != g.cups[place] {
				t.Fatalf("cup %d should hold %d:\n%v", place, g.cups[place], v)
			}
			inView = append(inView, place)
			seen[place] = true
		}
		endsLeft, endsRight := v.all("‹") == nil, v.all("›") == nil
		if endsLeft != slices.Contains(inView, 0) || endsRight != slices.Contains(inView, lastOfNearRow) {
			t.Fatalf("an edge hides more cups without saying so, or the reverse:\n%v", v)
		}
		s.Press("]")
	}
	if len(seen) != len(g.cups) {
		t.Errorf("looking ahead showed %d of %d cups", len(seen), len(g.cups))
	}
}

func TestAFullPitOfALargeBoardIsCountedInTallDigits(t *testing.T) {
	s := watch(t, "7 0 0 0 @ring:4", Viewer{})
	s.Screen.SetSize(200, 60)
	v := sightOf(s).cups(t)
	seven := v.first(t, "╶─┐")
	pebbles := v.all(anyPebble)
	if len(pebbles) != 7 || pebbles[6].y >= seven.y || v[1:].all(" 7 ") != nil {
		t.Errorf("seven pebbles should lie above one tall 7:\n%v", v)
	}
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
	p := watchInPage(t, "3 4 2 1", Viewer{}).Press("Next pebble").Sees("2 in hand")
	handOf := func() ui.Mover {
		movers := p.View().Movers
		return movers[slices.IndexFunc(movers, func(m ui.Mover) bool { return m.Fall == 0 })]
	}
	before := handOf()
	p.Press("Next pebble").Sees("1 in hand")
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

func TestTheHandGoesThroughAPassAndBack(t *testing.T) {
	s := watch(t, "2 1 0 1 @line:sweep", Viewer{}).Sees("groups of 3 and 1 pebbles", "period 1", "↑↓ pass")
	s.Press("Right").Sees("1 in hand", "step 0")
	holds(s.Press("Right Right").Sees("step 1").Lacks("in hand"), "2 1 0 1 @line:sweep")
	s.Press("Left").Sees("step 0")
	s.Press("Left").Sees("1 in hand")
	s.Press("Left Left").Sees("This is step 0")
}

func TestBoxBallKeepsEveryPebbleInSight(t *testing.T) {
	s := watch(t, "box-collision", Viewer{}).Sees("3 groups", "apart after 6 passes", "1, 2 and 4")
	for step := range 8 {
		if v := sightOf(s).cups(t); len(v.all("●")) != 7 {
			t.Fatalf("step %d:\n%v", step, v)
		}
		s.Press("Down")
	}
	s.Sees("The groups are apart")
	s.Press("g 40 Enter").Lacks("more cup")
	s.Press("g 1e6 Enter").Sees("spread over more than")
	s.Press("Esc r").Lacks("The groups are apart")
	holds(s.Press("c").Sees("step 6"), "1 0 1 1 0 0 0 0 0 0 1 1 1 1 @line:boxball")
}

func TestTheHandScoopsWhereItStopped(t *testing.T) {
	s := watch(t, "tiny-loop", Viewer{}).Sees("ring:4:relay", "never ends", "period 2", "returns after 8", "scoop where the last pebble fell")
	s.Press("Right Right")
	stopped, _ := s.Press("Right").Find("▲")
	holds(s.Sees("1 ┃ · 2 1▸2"), "2 0 2 1 @ring:4:relay")
	s.Press("_").Beats(1)
	if scooped, _ := s.Sees("2 in hand").Find("▲"); scooped != stopped {
		t.Errorf("the hand stopped in column %d, and scooped in column %d", stopped, scooped)
	}
	s.Lacks("a lab").Press("a").Sees("no known law").Lacks("◇")
}

func TestEveryPebbleIsDrawn(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "9 0 1 @ring:4", "opening"} {
		if got, want := len(sightOf(watch(t, text, Viewer{})).cups(t).all(anyPebble)), pattern(t, text).Pebbles(); got != want {
			t.Errorf("%s is drawn with %d pebbles", text, got)
		}
	}
}

func TestTallDigitsOnALargeScreen(t *testing.T) {
	s := watch(t, "2 1", Viewer{})
	s.Screen.SetSize(140, 44)
	x, y := s.Find("╶─╮")
	for i, want := range []string{`╶─╮ +╶┐`, `╭─╯ +│`, `╰─╴ +╶┴╴`} {
		if row := string([]rune(s.Rows()[y+i])[x:]); !regexp.MustCompile("^" + want).MatchString(row) {
			t.Errorf("row %d of the digits is %q", i, row)
		}
	}
}

// marksOfCups returns the glyphs in each bowl of the line from the bottom up, and those in the hand.
func marksOfCups(t *testing.T, s *screentest.Script[*viewer]) (cups, hand string) {
	t.Helper()
	v := sightOf(s).cups(t)
	pointer := v.first(t, "▼")
	var piles []string
	for _, bowl := range v.all(anyBowl) {
		pile := ""
		for y := bowl.y - 1; y > pointer.y; y-- {
			pile += v.between(bowl.left, bowl.right, y)
		}
		piles = append(piles, pile)
	}
	for _, thing := range v[:pointer.y].all("[●◆▲○]") {
		hand += thing.groups[0]
	}
	return strings.Join(strings.Fields(strings.Join(piles, " ")), " "), hand
}

// The hole of 3 4 2 1 goes round 4 cups and its extra round 5, and at step 12 they meet.
func TestTheCupsShowTheChaseOfAHoleAndAnExtra(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{})
	for _, c := range []struct{ keys, cups, hand, says string }{
		{"", "●●●○ ●●●◆ ●● ●", "", "The rule"},
		{"Right", "●●●●◆ ●● ●", "●●○", "The rule"},
		{"Right Right", "●●●●◆ ●●● ●● ○", "", "1 hole, 1 extra"},
		{"Right", "●●●● ●● ○", "●●●◆", "1 hole, 1 extra"},
		{"g 12 Enter", "●●●○ ●●● ●● ● ◆", "", "round 4 cups and an extra ◆ round 5"},
		{"Down", "●●●● ●●● ●● ◉", "", "fallen into the last hole"},
		{"Down", "●●●● ●●● ●● ●", "", "It has settled"},
		{"r v", "●●● ●●●● ●● ●", "", "period be?"},
		{"v / 1_0_0_1 Enter", "● ▲", "", "1 stray"},
		{"Down Down", "● ◆", "", "A stray ▲ has fallen into an empty slot"},
	} {
		if cups, hand := marksOfCups(t, s.Press(c.keys).Sees(c.says)); cups != c.cups || hand != c.hand {
			t.Fatalf("after %q the cups are %s and the hand %s, want %s and %s", c.keys, cups, hand, c.cups, c.hand)
		}
	}
}

func TestPlayingDwellsOnAFallUnlessInAQuiz(t *testing.T) {
	for quiz, want := range map[bool]float64{false: 1, true: 4} {
		s := watch(t, "3 3 2 1 1", Viewer{Quiz: quiz}).Press("_")
		if before, after := s.Model.Rate(), s.Beats(4).Model.Rate(); before != 4 || after != want || s.Beats(1).Model.Rate() != 4 {
			t.Errorf("the rate goes from %v to %v, want %v", before, after, want)
		}
	}
}

func TestAPageHasAShapeForEachHoleAndStrayAndRaysForAFall(t *testing.T) {
	p := watchInPage(t, "12", Viewer{}).Press("Show it all", "Move with the cups")
	p.Columns, p.Rows = 140, 40
	inCups := func(form ui.Form) int { return len(p.ShapesIn(ui.Area{W: p.Whole().W, H: p.Whole().H / 2}, form)) }
	for step, want := range [][2]int{{6, 7}, {6, 7}, {5, 6}, {4, 5}} {
		if inCups(ui.Hoop) != want[0] || inCups(ui.Peak) != want[1] || (inCups(ui.Line) > 0) != (step > 1) {
			t.Errorf("step %d has %d holes, %d strays and %d rays", step, inCups(ui.Hoop), inCups(ui.Peak), inCups(ui.Line))
		}
		p.Press("Next step")
	}
}
