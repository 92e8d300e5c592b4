package nimscreen

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func openInPage(t *testing.T, piles string) *screentest.Page[*Screen] {
	t.Helper()
	p, err := nim.Parse(piles)
	if err != nil {
		t.Fatal(err)
	}
	return screentest.StartPage(t, func(l *ui.Loop) *Screen { return New(l, Match{State: StateOf(nim.NewGame(p, nim.Normal))}) })
}

func TestAMonkeyInThePage(t *testing.T) {
	for _, piles := range []string{"3 5 7", "1 1", "1000 3 1 1 1 1 1 1 1 1 1 1 1 1 1 9"} {
		openInPage(t, piles).Monkey()
	}
}

func TestATapChoosesCountersAndTheNextTakesThem(t *testing.T) {
	p := openInPage(t, "3 5 7")
	counters := p.Shapes(ui.Disc, ui.Diamond)
	if len(counters) != 15 {
		t.Fatalf("there are %d counters", len(counters))
	}
	sixthOfSeven := counters[13].Area
	if sixthOfSeven.Right() > 360 || sixthOfSeven.W < 24 {
		t.Errorf("on a phone a counter takes %+v", sixthOfSeven)
	}
	if chosen := p.Tap(sixthOfSeven.Middle()).Sees("chosen 2 from pile 3").Shapes(ui.Diamond); len(chosen) != 2 {
		t.Errorf("%d counters look chosen", len(chosen))
	}
	spoken := p.Tap(sixthOfSeven.Middle()).View().Spoken
	if !strings.Contains(spoken, "You took 2 from pile 3, leaving 3 5 5. The computer took") {
		t.Errorf("a screen reader hears %q", spoken)
	}
	if piles := p.Press("Undo", "Pile above", "One more", "Take").Model.Game.Turns()[0].After.Piles(); !slices.Equal(piles, []int64{3, 3, 7}) {
		t.Errorf("the buttons left %v", piles)
	}
}

func TestEachPileInAPageIsARowBetweenItsNameAndItsDigits(t *testing.T) {
	for _, size := range [][2]int{{40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}} {
		p := openInPage(t, "3 5 6").Press("Binary")
		p.Columns, p.Rows = size[0], size[1]
		p.IsTidy(p.Whole())
		rows := map[float64][]ui.Shape{}
		for _, counter := range p.Shapes(ui.Disc, ui.Diamond) {
			rows[counter.Area.Y] = append(rows[counter.Area.Y], counter)
		}
		var read []string
		for _, top := range slices.Sorted(maps.Keys(rows)) {
			row := rows[top]
			first, last := row[0].Area, row[len(row)-1].Area
			before := p.WordsIn(ui.Area{Y: top, W: first.X, H: first.H})
			after := p.WordsIn(ui.Area{X: last.Right(), Y: top, W: p.Whole().W, H: first.H})
			read = append(read, fmt.Sprint(before[len(before)-1].Text, ":", len(row), ":", after[0].Text, after[1].Text, after[2].Text))
			if left, right := before[0].At.X, p.Whole().W-after[2].At.X; math.Abs(left-right) > 50 || first.W < 12 {
				t.Errorf("at %v a row has the margins %v and %v, and counters of %v", size, left, right, first.W)
			}
		}
		if got := strings.Join(read, " "); got != "3:3:011 5:5:101 6:6:110" {
			t.Errorf("at %v the rows are %s", size, got)
		}
	}
}

func TestATapBetweenTwoCountersFallsOnTheNearer(t *testing.T) {
	p := openInPage(t, "7")
	third := p.Shapes(ui.Disc)[2].Area
	for _, x := range []float64{third.X - 1, third.Right() + 1} {
		p.Tap(ui.Point{X: x, Y: third.Middle().Y}).Sees("chosen 5 ").Press("New game")
	}
}

func TestTheButtonsForMovingAreDisabledOnceTheGameIsOver(t *testing.T) {
	for _, b := range openInPage(t, "1").Press("Take").View().Buttons {
		if isForMoving := !slices.Contains([]string{"New game", "Binary", "Next game: the last counter loses", "Undo", "Redo", "Help", "Copy link"}, b.Label); b.Disabled != isForMoving {
			t.Errorf("%s is disabled: %v", b.Label, b.Disabled)
		}
	}
}
