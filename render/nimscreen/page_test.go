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

var pageSizes = [][2]int{{40, 14}, {40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}}

func TestEachPileInAPageHasItsNameAndItsDigitsBesideOrAboveIt(t *testing.T) {
	for _, size := range pageSizes {
		p := openInPage(t, "3 5 6").Press("Binary")
		p.Columns, p.Rows = size[0], size[1]
		p.IsTidy(p.Whole())
		rows := map[float64][]ui.Shape{}
		for _, counter := range p.Shapes(ui.Disc, ui.Diamond) {
			rows[counter.Area.Bottom()] = append(rows[counter.Area.Bottom()], counter)
		}
		var read []string
		top := p.Find("4s").Y + float64(screentest.Cell.Y)/2
		for _, bottom := range slices.Sorted(maps.Keys(rows)) {
			words := p.WordsIn(ui.Area{Y: top, W: p.Whole().W, H: bottom - top})
			last := words[len(words)-4:]
			read = append(read, fmt.Sprint(last[0].Text, ":", len(rows[bottom]), ":", last[1].Text, last[2].Text, last[3].Text))
			if left, right := words[0].At.X, p.Whole().W-last[3].At.X; math.Abs(left-right) > 50 {
				t.Errorf("at %v a row has the margins %v and %v", size, left, right)
			}
			top = bottom
		}
		if got := strings.Join(read, " "); got != "3:3:011 5:5:101 6:6:110" {
			t.Errorf("at %v the rows are %s", size, got)
		}
	}
}

func TestAFingerNearACounterChoosesThatOne(t *testing.T) {
	for piles, reach := range map[string]float64{"3 5 7": 17, "1000 12 1 1 1 1": 12} {
		for _, size := range pageSizes {
			p := openInPage(t, piles).Press("Binary")
			p.Columns, p.Rows = size[0], size[1]
			for _, counter := range p.Shapes(ui.Disc) {
				finger := ui.Around(counter.Area.Middle(), 2*reach)
				for _, at := range []ui.Point{finger.Middle(), {X: finger.X, Y: finger.Y}, {X: finger.Right(), Y: finger.Bottom()}} {
					row := ui.Area{Y: counter.Area.Y, W: p.Whole().W, H: counter.Area.H}
					if chosen := p.Tap(at).ShapesIn(row, ui.Diamond); len(chosen) == 0 || chosen[0].Area != counter.Area {
						t.Fatalf("%s at %v: a tap at %v on %v chooses %v", piles, size, at, counter.Area, chosen)
					}
					p.Press("New game")
				}
			}
		}
	}
}

func TestTheButtonsForMovingAreDisabledOnceTheGameIsOver(t *testing.T) {
	for _, b := range openInPage(t, "1").Press("Take").View().Buttons {
		if isForMoving := !slices.Contains([]string{"New game", "Binary", "Next game: the last counter loses", "Undo", "Redo", "Help", "Copy link"}, b.Label); b.Disabled != isForMoving {
			t.Errorf("%s is disabled: %v", b.Label, b.Disabled)
		}
	}
}
