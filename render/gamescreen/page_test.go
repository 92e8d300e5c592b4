package gamescreen

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func openInPage(t *testing.T, start game.Position, friend bool) *screentest.Page[*Screen] {
	t.Helper()
	settings := Match{State: State{Game: game.New(game.Rules{}, start)}, Level: 1, Friend: friend}
	return screentest.StartPage(t, func(l *ui.Loop) *Screen { return New(l, settings) })
}

func TestAMonkeyInThePage(t *testing.T) { openInPage(t, game.Opening(), false).Monkey() }

func TestTapsPlayAGameInWhichAllPebblesStayInSight(t *testing.T) {
	p := openInPage(t, game.Opening(), true)
	for p.Model.Game.End() == game.NotOver {
		cup := p.Model.Game.Moves()[0]
		label := p.Find(cup.String())
		towardsPit := map[game.Side]float64{game.South: -30, game.North: +30}[cup.Side()]
		p.Tap(ui.Point{X: label.X, Y: label.Y + towardsPit})
		if spoken := p.Press("Skip the animation").View().Spoken; !strings.Contains(spoken, cup.Side().String()+" sows "+cup.String()) {
			t.Fatalf("after a tap on %v a screen reader hears %q", cup, spoken)
		}
		pebbles := p.Shapes(ui.Disc)
		if len(pebbles) != 48 || pebbles[47].Area.Right() > 360 {
			t.Fatalf("the pits and the stores show %d pebbles, the last at %+v:\n%s", len(pebbles), pebbles[len(pebbles)-1], p.Text())
		}
	}
	p.Sees("Tap New game")
	for _, b := range p.View().Buttons {
		if isForMoving := slices.Contains([]string{"Left", "Right", "Sow", "Hint", "Skip the animation"}, b.Label); b.Disabled != isForMoving {
			t.Errorf("after the end %s is disabled: %v", b.Label, b.Disabled)
		}
	}
}

func TestInAPageEachStoreLiesOnItsSideOfTheBoard(t *testing.T) {
	for _, size := range [][2]int{{40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}} {
		p := openInPage(t, game.Opening(), true)
		p.Columns, p.Rows = size[0], size[1]
		storeOf := func(side game.Side) int { return p.Model.Game.Position().Store(side) }
		for i := 0; storeOf(game.South) == 0 || storeOf(game.North) == 0; i++ {
			moves := p.Model.Game.Moves()
			cup := moves[i%len(moves)]
			p.Send(ui.PageInput{Kind: ui.Typed, Text: cup.String()}).Press("Skip the animation")
		}
		p.IsTidy(p.Whole())
		cards := p.Shapes(ui.Card)
		if cards[0].Style != ui.Pebble {
			cards[0], cards[1] = cards[1], cards[0]
		}
		board, notes := cards[0].Area, cards[1].Area
		for side, isPast := range map[game.Side]func(y float64) bool{
			game.North: func(y float64) bool { return y < board.Y },
			game.South: func(y float64) bool { return y > board.Bottom() && y < notes.Y },
		} {
			store := storeOf(side)
			name := side.String()
			if side == p.Model.Game.Position().Turn() {
				name = "▸ " + name
			}
			at := p.Find(name)
			shown := p.ShapesIn(ui.Area{X: at.X, Y: at.Y - 10, W: p.Whole().W, H: 20}, ui.Disc)
			if len(shown) != store || !isPast(at.Y) || at.X > board.Middle().X {
				t.Errorf("at %v, %v has %d of %d pebbles at %v, by the board %+v", size, side, len(shown), store, at, board)
			}
		}
		if board.W < p.Whole().W*0.4 || notes.H < 60 {
			t.Errorf("at %v the board takes %+v, and the notes %+v", size, board, notes)
		}
	}
}
