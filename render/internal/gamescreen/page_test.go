package gamescreen

import (
	"strings"
	"testing"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func openInPage(t *testing.T, start game.Position, friend bool) *screentest.Page[*Screen] {
	t.Helper()
	settings := Settings{Game: game.New(game.Rules{}, start), Speed: 8, Level: 1, Friend: friend}
	return screentest.StartPage(t, func(l *ui.Loop) *Screen { return New(l, settings) })
}

func TestAMonkeyInThePage(t *testing.T) { openInPage(t, game.Opening(), false).Monkey() }

func TestTapsPlayAGameInWhichAllPebblesStayInSight(t *testing.T) {
	p := openInPage(t, game.Opening(), true)
	for p.Model.Game().End() == game.NotOver {
		cup := p.Model.Game().Moves()[0]
		label := p.Find(cup.String())
		towardsPit := map[game.Side]float64{game.South: -30, game.North: +30}[cup.Side()]
		p.Tap(ui.Point{X: label.X, Y: label.Y + towardsPit})
		if spoken := p.Press("Skip").View().Spoken; !strings.Contains(spoken, cup.Side().String()+" sows "+cup.String()) {
			t.Fatalf("after a tap on %v a screen reader hears %q", cup, spoken)
		}
		pebbles := p.Shapes(ui.Disc)
		if len(pebbles) != 48 || pebbles[47].Area.Right() > 360 {
			t.Fatalf("the pits and the stores show %d pebbles, the last at %+v:\n%s", len(pebbles), pebbles[len(pebbles)-1], p.Text())
		}
	}
	p.Sees("Tap New game")
}
