package pane_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

// anyPebble matches one row of a pebble of any kind, in each size.
const anyPebble = `[●◆▲◉]|▜█▛|▀███▀|▀█▀`

func countIn(found []viewertest.Sighting, column viewertest.Sighting, top, bottom int) (count int) {
	for _, one := range found {
		if column.Covers(one.Left) && column.Covers(one.Right-1) && top < one.Y && one.Y < bottom {
			count++
		}
	}
	return count
}

func TestTheLineShowsEachPebbleWhereTheHandDropsIt(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "2 1 1", "7 0 0 2"} {
		s := viewertest.Watch(t, text, viewertest.Options{})
		g := viewertest.GroundOf(t, text)
		for range 40 {
			g.Drop()
			v := viewertest.SightOf(s.Press("Right")).Cups(t)
			bowls, firstPlace := viewertest.BowlsIn(t, v)
			pointer := v.First(t, "▼")
			pebbles := v.All(anyPebble)
			for i, bowl := range bowls {
				want := g.At(firstPlace + i)
				drawn := countIn(pebbles, bowl, pointer.Y, bowl.Y)
				written := viewertest.NumberOrZero(v.Between(bowl.Left, bowl.Right, bowl.Y+1))
				isCut := countIn(v.All("⋮"), bowl, pointer.Y, bowl.Y) > 0
				if written != want || drawn > want || isCut != (drawn < want) {
					t.Fatalf("cup %d should hold %d:\n%v", firstPlace+i, want, v)
				}
			}
			carried := len(v[:pointer.Y].All(anyPebble))
			if !bowls[g.Over-firstPlace].Covers(pointer.Left) || v.InHand() != g.Hand || carried != g.Hand {
				t.Fatalf("the hand should be over cup %d with %d:\n%v", g.Over, g.Hand, v)
			}
		}
	}
}

func TestLargePebblesStandInTheirBowlsToo(t *testing.T) {
	for _, size := range [][2]int{{120, 36}, {200, 60}} {
		s := viewertest.Watch(t, "3 2 1 1", viewertest.Options{})
		s.Screen.SetSize(size[0], size[1])
		v := withoutTallDigits(t, viewertest.SightOf(s).Cups(t))
		pointer := v.First(t, "▼")
		var piles []int
		for _, bowl := range v.All(viewertest.AnyBowl) {
			if pebbles := countIn(v.All(anyPebble), bowl, pointer.Y, bowl.Y); pebbles > 0 {
				piles = append(piles, pebbles)
			}
		}
		if !slices.Equal(piles, []int{3, 2, 1, 1}) || v.All("●") != nil {
			t.Errorf("the piles are %v, or their pebbles are small:\n%v", piles, v)
		}
	}
}

// withoutTallDigits ends with the bowls, for the foot of a tall digit looks like one.
func withoutTallDigits(t *testing.T, v viewertest.Sight) viewertest.Sight {
	t.Helper()
	return v[:v.First(t, viewertest.AnyBowl).Y+1]
}

func TestTheScoopedCupAndTheLastPebbleAreMarked(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("Right Right")
	v := viewertest.SightOf(s).Cups(t)
	bowls, firstPlace := viewertest.BowlsIn(t, v)
	for i, bowl := range bowls {
		if isDotted := strings.Contains(bowl.Groups[0], "┄"); isDotted != (firstPlace+i == 0) {
			t.Errorf("cup 0 alone should be dotted:\n%v", v)
		}
	}
	pointer := v.First(t, "▼")
	fresh := slices.DeleteFunc(v.All("●"), func(pebble viewertest.Sighting) bool {
		return pebble.Y < pointer.Y || s.Loop.StyleAt(pebble.Left, pebble.Y) != ui.Hand
	})
	if len(fresh) != 1 || !bowls[2-firstPlace].Covers(fresh[0].Left) || v.Glyph(fresh[0].Left, fresh[0].Y-1) != ' ' {
		t.Errorf("the top pebble of cup 2 alone should have the colour of the hand, not %v:\n%v", fresh, v)
	}
}

// 2 1 1 is the marching group 2 1 with one extra.
func TestAnExtraIsNeverLostOnItsWay(t *testing.T) {
	s := viewertest.Watch(t, "2 1 1", viewertest.Options{})
	for range 14 {
		if v := viewertest.SightOf(s.Press("Right")).Cups(t); len(v.All("◆")) != 1 {
			t.Fatalf("there should be one extra:\n%v", v)
		}
	}
}

func TestTheLineCountsTheCupsThatAreOutOfView(t *testing.T) {
	const length = 40
	s := viewertest.Watch(t, "1x40", viewertest.Options{}).Press("Z Z Z")
	for range 10 {
		v := viewertest.SightOf(s).Cups(t)
		bowls, firstPlace := viewertest.BowlsIn(t, v)
		want := [2]int{max(firstPlace, 0), max(length-firstPlace-len(bowls), 0)}
		var told [2]int
		for side, expression := range []string{`‹ (\d+) more cup`, `(\d+) more cups? ›`} {
			for _, label := range v.All(expression) {
				told[side] = label.Number(1)
			}
		}
		rims := v[bowls[0].Y]
		arrows := [2]bool{strings.Contains(rims, "‹"), strings.Contains(rims, "›")}
		if told != want || arrows != [2]bool{want[0] > 0, want[1] > 0} {
			t.Fatalf("%v cups lie behind and ahead:\n%v", want, v)
		}
		s.Press("]")
	}
}

func TestARingIsSownAnticlockwiseOnABoard(t *testing.T) {
	for _, text := range []string{"9 0 1 2 5 @ring:5", "3 1 0 1 @ring:4:relay", "2 4 0 1 3 1 @ring:6:endless"} {
		s := viewertest.Watch(t, text, viewertest.Options{})
		g := viewertest.GroundOf(t, text)
		for range 20 {
			g.Drop()
			v := viewertest.SightOf(s.Press("Right")).Cups(t)
			pits, nearRow := viewertest.PitsIn(v)
			pointer := v.First(t, "[▼▲]")
			var written, drawn []int
			for _, pit := range pits {
				top := 0
				if pit.Y == nearRow {
					top = pointer.Y
				}
				written = append(written, pit.Number(1))
				drawn = append(drawn, countIn(v.All(anyPebble), pit, top, pit.Y))
			}
			if !slices.Equal(written, g.Cups) || !slices.Equal(drawn, g.Cups) {
				t.Fatalf("the cups should hold %v:\n%v", g.Cups, v)
			}
			under, pointsDown := pits[g.Over], pointer.Groups[0] == "▼"
			if !under.Covers(pointer.Left) || pointsDown != (under.Y == nearRow) || v.InHand() != g.Hand {
				t.Fatalf("the hand should point at cup %d with %d:\n%v", g.Over, g.Hand, v)
			}
		}
	}
}

func TestAFollowedRingKeepsItsRearAtTheNearLeft(t *testing.T) {
	const text = "9 0 1 2 5 @ring:5"
	s := viewertest.Watch(t, text, viewertest.Options{}).Press("f")
	for _, g := range viewertest.GroundsOf(t, text, 6) {
		v := viewertest.SightOf(s).Cups(t)
		pits, _ := viewertest.PitsIn(v)
		for i, pit := range pits {
			if pit.Number(1) != g.At(g.Rear+i) {
				t.Fatalf("the cups should hold %v, read from cup %d:\n%v", g.Cups, g.Rear, v)
			}
		}
		s.Press("Down")
	}
}

func TestTheArrowsOfABoardGoAnticlockwise(t *testing.T) {
	v := viewertest.SightOf(viewertest.Watch(t, "opening", viewertest.Options{})).Cups(t)
	pits, _ := viewertest.PitsIn(v)
	down, up := v.First(t, "↓"), v.First(t, "↑")
	if down.Y != up.Y || down.Left >= pits[0].Left || up.Left < pits[5].Right || v.All("[‹›]") != nil {
		t.Errorf("the left edge should lead down, and the right edge up:\n%v", v)
	}
}

func TestALongBoardNamesItsCupsAndShowsWhereItGoesOn(t *testing.T) {
	const text, lastOfNearRow = "random:200:1 @ring:70", 34
	s := viewertest.Watch(t, text, viewertest.Options{}).Press("Z Z Z")
	g := viewertest.GroundOf(t, text)
	seen := map[int]bool{}
	for range 14 {
		v := viewertest.SightOf(s).Cups(t)
		pits, nearRow := viewertest.PitsIn(v)
		var inView []int
		for _, pit := range pits {
			edge := v.First(t, "╭").Y
			if pit.Y == nearRow {
				edge = nearRow + 1
			}
			place := viewertest.NumberOrZero(strings.Trim(v.Between(pit.Left, pit.Right, edge), "─ "))
			if pit.Number(1) != g.Cups[place] {
				t.Fatalf("cup %d should hold %d:\n%v", place, g.Cups[place], v)
			}
			inView = append(inView, place)
			seen[place] = true
		}
		endsLeft, endsRight := v.All("‹") == nil, v.All("›") == nil
		if endsLeft != slices.Contains(inView, 0) || endsRight != slices.Contains(inView, lastOfNearRow) {
			t.Fatalf("an edge hides more cups without saying so, or the reverse:\n%v", v)
		}
		s.Press("]")
	}
	if len(seen) != len(g.Cups) {
		t.Errorf("looking ahead showed %d of %d cups", len(seen), len(g.Cups))
	}
}

func TestAFullPitOfALargeBoardIsCountedInTallDigits(t *testing.T) {
	s := viewertest.Watch(t, "7 0 0 0 @ring:4", viewertest.Options{})
	s.Screen.SetSize(200, 60)
	v := viewertest.SightOf(s).Cups(t)
	seven := v.First(t, "╶─┐")
	pebbles := v.All(anyPebble)
	if len(pebbles) != 7 || pebbles[6].Y >= seven.Y || v[1:].All(" 7 ") != nil {
		t.Errorf("seven pebbles should lie above one tall 7:\n%v", v)
	}
}

func TestEachPebbleOfTheLineIsAShapeInItsBowl(t *testing.T) {
	for _, size := range [][2]int{{40, 21}, {76, 36}, {140, 24}} {
		for text, want := range map[string][]int{"3 4 2 1": {3, 4, 2, 1}, "21": {21}, "5 3 0 0 1": {5, 3, 0, 0, 1}} {
			p := viewertest.WatchInPage(t, text, viewertest.Options{})
			p.Columns, p.Rows = size[0], size[1]
			if got := viewertest.Piles(p); !slices.Equal(got, want) {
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
	p := viewertest.WatchInPage(t, "3 4 2 1", viewertest.Options{}).Press("Next pebble").Sees("2 in hand")
	handOf := func() ui.Mover {
		movers := p.View().Movers
		return movers[slices.IndexFunc(movers, func(m ui.Mover) bool { return m.Fall == 0 })]
	}
	before := handOf()
	p.Press("Next pebble").Sees("1 in hand")
	if hand := handOf(); hand.Key != before.Key || hand.X <= before.X || len(hand.Shapes) != len(before.Shapes)-1 {
		t.Errorf("the hand went from %+v to %+v", before, hand)
	}
	if got := viewertest.Piles(p); !slices.Equal(got, []int{5, 3, 1}) {
		t.Errorf("the cups are %v", got)
	}
	fallen := p.View().Movers[0]
	if hand := handOf(); math.Abs(fallen.X-hand.X) > 1 || math.Abs(fallen.Y-fallen.Fall-hand.Y) > 1 {
		t.Errorf("a pebble fell by %v to %v, %v, but the hand is at %v, %v", fallen.Fall, fallen.X, fallen.Y, hand.X, hand.Y)
	}
}

func TestABoardIsSownAnticlockwise(t *testing.T) {
	p := viewertest.WatchInPage(t, "1 2 3 4 5 13 @ring:6", viewertest.Options{})
	var counts []int
	for _, pit := range p.Shapes(ui.Hollow) { // near, then far, in each column
		counts = append(counts, viewertest.PebblesIn(p, pit.Area))
	}
	if !slices.Equal(counts, []int{1, 13, 2, 5, 3, 4}) {
		t.Errorf("the pits hold %v", counts)
	}
	p.Press("Edit")
	viewertest.PageHolds(p.Tap(p.Shapes(ui.Hollow)[3].Area.Middle()).Press("Take one", "Take one"), "1 2 3 4 4 13 @ring:6")
}

func TestTheHandGoesThroughAPassAndBack(t *testing.T) {
	s := viewertest.Watch(t, "2 1 0 1 @line:sweep", viewertest.Options{}).Sees("groups of 3 and 1 pebbles", "period 1", "↑↓ pass")
	s.Press("Right").Sees("1 in hand", "step 0")
	viewertest.Holds(s.Press("Right Right").Sees("step 1").Lacks("in hand"), "2 1 0 1 @line:sweep")
	s.Press("Left").Sees("step 0")
	s.Press("Left").Sees("1 in hand")
	s.Press("Left Left").Sees("This is step 0")
}

func TestBoxBallKeepsEveryPebbleInSight(t *testing.T) {
	s := viewertest.Watch(t, "box-collision", viewertest.Options{}).Sees("3 groups", "apart after 6 passes", "1, 2 and 4")
	for step := range 8 {
		if v := viewertest.SightOf(s).Cups(t); len(v.All("●")) != 7 {
			t.Fatalf("step %d:\n%v", step, v)
		}
		s.Press("Down")
	}
	s.Sees("The groups are apart")
	s.Press("g 40 Enter").Lacks("more cup")
	s.Press("g 1e6 Enter").Sees("spread over more than")
	s.Press("Esc r").Lacks("The groups are apart")
	viewertest.Holds(s.Press("c").Sees("step 6"), "1 0 1 1 0 0 0 0 0 0 1 1 1 1 @line:boxball")
}

func TestTheHandScoopsWhereItStopped(t *testing.T) {
	s := viewertest.Watch(t, "tiny-loop", viewertest.Options{}).Sees("ring:4:relay", "never ends", "period 2", "returns after 8", "scoop where the last pebble fell")
	s.Press("Right Right")
	stopped, _ := s.Press("Right").Find("▲")
	viewertest.Holds(s.Sees("1 ┃ · 2 1▸2"), "2 0 2 1 @ring:4:relay")
	s.Press("_").Beats(1)
	if scooped, _ := s.Sees("2 in hand").Find("▲"); scooped != stopped {
		t.Errorf("the hand stopped in column %d, and scooped in column %d", stopped, scooped)
	}
	s.Lacks("a lab").Press("a").Sees("no known law").Lacks("◇")
}

func TestEveryPebbleIsDrawn(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "9 0 1 @ring:4", "opening"} {
		if got, want := len(viewertest.SightOf(viewertest.Watch(t, text, viewertest.Options{})).Cups(t).All(anyPebble)), viewertest.Pattern(t, text).Pebbles(); got != want {
			t.Errorf("%s is drawn with %d pebbles", text, got)
		}
	}
}

func TestTallDigitsOnALargeScreen(t *testing.T) {
	s := viewertest.Watch(t, "2 1", viewertest.Options{})
	s.Screen.SetSize(140, 44)
	x, y := s.Find("╶─╮")
	for i, want := range []string{`╶─╮ +╶┐`, `╭─╯ +│`, `╰─╴ +╶┴╴`} {
		if row := string([]rune(s.Rows()[y+i])[x:]); !regexp.MustCompile("^" + want).MatchString(row) {
			t.Errorf("row %d of the digits is %q", i, row)
		}
	}
}

// marksOfCups returns the glyphs in each bowl of the line from the bottom up, and those in the hand.
func marksOfCups(t *testing.T, s *screentest.Script[*viewer.Screen]) (cups, hand string) {
	t.Helper()
	v := viewertest.SightOf(s).Cups(t)
	pointer := v.First(t, "▼")
	var piles []string
	for _, bowl := range v.All(viewertest.AnyBowl) {
		pile := ""
		for y := bowl.Y - 1; y > pointer.Y; y-- {
			pile += v.Between(bowl.Left, bowl.Right, y)
		}
		piles = append(piles, pile)
	}
	for _, thing := range v[:pointer.Y].All("[●◆▲○]") {
		hand += thing.Groups[0]
	}
	return strings.Join(strings.Fields(strings.Join(piles, " ")), " "), hand
}

// The hole of 3 4 2 1 goes round 4 cups and its extra round 5, and at step 12 they meet.
func TestTheCupsShowTheChaseOfAHoleAndAnExtra(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	for _, c := range []struct{ keys, cups, hand, says string }{
		{"", "●●●○ ●●●◆ ●● ●", "", "The rule"},
		{"Right", "●●●●◆ ●● ●", "●●○", "The rule"},
		{"Right Right", "●●●●◆ ●●● ●● ○", "", "1 hole, 1 extra"},
		{"Right", "●●●● ●● ○", "●●●◆", "1 hole, 1 extra"},
		{"g 12 Enter", "●●●○ ●●● ●● ● ◆", "", "hops 4 cups: 0, 4, 8, 12. The extra ◆ hops 5: 1, 6, 11, 16."},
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

// rulerOf returns the marks under the cups, each with the number of its cup.
func rulerOf(t *testing.T, s *screentest.Script[*viewer.Screen]) string {
	t.Helper()
	v := viewertest.SightOf(s).Cups(t)
	bowls, firstPlace := viewertest.BowlsIn(t, v)
	var ticks []string
	for n, bowl := range bowls {
		if mark := strings.TrimSpace(v.Between(bowl.Left, bowl.Right, bowl.Y+1)); strings.ContainsAny(mark, "○◆◉") {
			ticks = append(ticks, fmt.Sprint(mark, firstPlace+n))
		}
	}
	return strings.Join(ticks, " ")
}

func TestAChaseLeavesItsMarksUnderNumberedCups(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	for _, c := range []struct{ keys, ruler string }{
		{"Down", "○0 ○4"},
		{"Down", "○0 ◆1"},
		{"g 12 Enter", "◆6 ○8 ◆11"},
		{"g 17 Enter", "◉16"},
		{"g 100 Enter", ""},
		{"g 6 Enter v", ""},
		{"v", "○0 ◆1 ○4"},
	} {
		if got := rulerOf(t, s.Press(c.keys)); got != c.ruler {
			t.Errorf("after %q the ruler has %q, want %q", c.keys, got, c.ruler)
		}
	}
}

// A tap may begin or end a chase, so its ruler would move the cups under the finger.
func TestTheEditorCountsNoChase(t *testing.T) {
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Sees("╵cup  ╵0    ╵1").Press("e").Sees("╵cup 0").Lacks("╵1")
}

func TestALongChaseIsToldByItsLatestCups(t *testing.T) {
	viewertest.Watch(t, "6 7 5 4 3 2 1", viewertest.Options{}).Press("g 40 Enter").
		Sees("The hole ○ hops 7 cups: …28, 35, 42. The extra ◆ hops 8: …25, 33, 41.")
}

func TestAPageNumbersTheCupsOfAChaseAtEachSize(t *testing.T) {
	viewertest.AtEachSize(t, "3 4 2 1", viewertest.Options{}, func(p *viewertest.Page) {
		bowl := p.Press("Next step").Shapes(ui.Bowl)[0].Area
		under := ui.Area{Y: bowl.Bottom(), W: p.Whole().W, H: 4 * float64(screentest.Cell.Y)}
		isUnderAHoop := func(w screentest.Words) bool {
			above := ui.Area{X: w.Area.X - w.Area.H, Y: under.Y, W: w.Area.W + 2*w.Area.H, H: w.Area.Y - under.Y}
			return w.Text == "0" && len(p.ShapesIn(above, ui.Hoop)) == 1
		}
		if !slices.ContainsFunc(p.WordsIn(under), isUnderAHoop) {
			t.Errorf("at %dx%d the hole has left no mark at cup 0: %v", p.Columns, p.Rows, p.WordsIn(under))
		}
	})
}

func TestPlayingDwellsOnAFallUnlessInAQuiz(t *testing.T) {
	for quiz, want := range map[bool]float64{false: 1, true: 4} {
		s := viewertest.Watch(t, "3 3 2 1 1", viewertest.Options{Quiz: quiz}).Press("_")
		if before, after := s.Model.Rate(), s.Beats(4).Model.Rate(); before != 4 || after != want || s.Beats(1).Model.Rate() != 4 {
			t.Errorf("the rate goes from %v to %v, want %v", before, after, want)
		}
	}
}

func TestAPageHasAShapeForEachHoleAndStrayAndRaysForAFall(t *testing.T) {
	p := viewertest.WatchInPage(t, "12", viewertest.Options{}).Press("Show it all", "Move with the cups")
	p.Columns, p.Rows = 140, 40
	inCups := func(form ui.Form) int { return len(p.ShapesIn(ui.Area{W: p.Whole().W, H: p.Whole().H / 2}, form)) }
	for step, want := range [][2]int{{6, 7}, {6, 7}, {5, 6}, {4, 5}} {
		if inCups(ui.Hoop) != want[0] || inCups(ui.Peak) != want[1] || (inCups(ui.Line) > 0) != (step > 1) {
			t.Errorf("step %d has %d holes, %d strays and %d rays", step, inCups(ui.Hoop), inCups(ui.Peak), inCups(ui.Line))
		}
		p.Press("Next step")
	}
}
