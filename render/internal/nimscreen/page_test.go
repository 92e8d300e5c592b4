package nimscreen

import (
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
	return screentest.StartPage(t, func(l *ui.Loop) *Screen { return New(l, Settings{Piles: p}) })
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
	if piles := p.Press("Undo", "Pile above", "One more", "Take").Model.history.Now().Turns()[0].After.Piles(); !slices.Equal(piles, []int64{3, 3, 7}) {
		t.Errorf("the buttons left %v", piles)
	}
}
