package gamescreen

import (
	"errors"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func playGame(t *testing.T, position string, settings Match) *screentest.Script[*Screen] {
	t.Helper()
	if position != "" {
		p, err := game.ParsePosition(position)
		if err != nil {
			t.Fatal(err)
		}
		settings.Game = game.New(settings.Game.Rules(), p)
	}
	settings.State = settings.OnALegalCup()
	return screentest.Start(t, false, func(l *ui.Loop) *Screen { return New(l, settings) })
}

func playLesson(t *testing.T, i int) *screentest.Script[*Screen] {
	t.Helper()
	l := game.Lessons()[i]
	return playGame(t, l.Position.String(), Match{Lesson: l, State: State{You: l.Position.Turn()}})
}

func played(s *screentest.Script[*Screen], want string) {
	s.Helper()
	s.Wait()
	if s.Model.Game.Line().String() != want {
		s.Fatalf("the moves are %v, want %s", s.Model.Game.Line(), want)
	}
}

func TestTheLessons(t *testing.T) {
	s := playLesson(t, 0).Sees("A marching group stands in D to E")
	played(s.Press("a").Sees("cup A is empty").Press("Enter").Sees("2 in hand").Beats(99).Sees("E to F"), "Df")
	s.Press("Enter _ Enter").Beats(99).Sees("captures 2: the last pebble made 2 in b", "store 24", "That is the lesson")
	played(s.Press("u u"), "Df")
	s.Press("f").Beats(99).Sees("left the lesson's line")
	played(s.Press("n").Press("u U u U"), "")

	s = playLesson(t, 1)
	s.Model.match.Friend = true // so that the script makes North's moves too
	s.Press("a c b d").Beats(99).Sees("0 in, 0 out").Press("c e d").Beats(99).Sees("1 in, 0 out", "0 in, 1 out")

	s = playLesson(t, 2).Sees("North (you) to move").Press("i").Sees("Hint: play c, which captures 2")
	played(s.Press("Enter f d e f").Beats(99).Sees("North (you) wins 25-23", "passed 24"), "cAfAdAeAf")
	s.Press("a").Sees("Game over: North (you) wins")
}

func TestTwoPlayersAndTheMouse(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true})
	s.Click(" a ", 0, 2, tcell.ButtonPrimary).Sees("it is South's turn")
	s.Click(" F ", 0, -2, tcell.ButtonPrimary).Beats(99).Sees("North to move")
	played(s.Press("Right Enter"), "Fe") // the cursor was on f, at the far left
	played(s.Press("u"), "F")
}

func TestAClickPlaysOnlyOnABoardThatHasBeenSeen(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true})
	x, y := s.Find(" A ")
	farX, farY := s.Find(" a ")
	played(s.ClickAt(x, y-2, tcell.ButtonSecondary, 1), "")
	played(s.ClickAt(x, y-2, tcell.ButtonPrimary, 3).Sees("North to move"), "A")
	played(s.ClickAt(farX, farY+2, tcell.ButtonPrimary, 1).Sees("in hand").ClickAt(x+11, y-2, tcell.ButtonPrimary, 1).Lacks("in hand"), "Aa")
	played(s.Press("Enter Enter"), "AaB")
}

func TestTheComputerIsNotSaidToThinkOnceItHasMoved(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{})
	s.Write("aa")
	s.Beats(99).Sees("to move").Lacks("thinking")
}

func TestTheScreenExplainsTheRules(t *testing.T) {
	playGame(t, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", Match{}).Press("a").Sees("must be fed")
	const slam = "3-0-0-0-0-6-1-2-1-2-1-2-15-15-S"
	playGame(t, slam, Match{}).Press("f").Beats(99).Sees("captures 15", "a to f all held 2 or 3", "wins 33-15")
	abapa := game.New(game.Rules{Variant: game.Abapa}, game.Opening())
	playGame(t, slam, Match{State: State{Game: abapa}, Friend: true}).Press("f").Sees("grand slam")
}

func TestKeysAnswerWhileTheComputerThinks(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Level: game.MaxLevel})
	s.Write("cd")
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "thinking") {
		t.Fatalf("the screen is:\n%s", screen)
	}
	s.Write("u")
	played(s, "")
}

func TestAResumedGameCanBeUndone(t *testing.T) {
	g, err := game.New(game.Rules{}, game.Opening()).Replay(game.Line{5, 11, 1})
	if err != nil {
		t.Fatal(err)
	}
	s := playGame(t, "", Match{State: State{Game: g, You: game.North}}).Sees("North (you) to move")
	played(s.Press("u"), "F")
}

func TestMonkey(t *testing.T) {
	settings := Match{State: State{Game: game.New(game.Rules{}, game.Opening())}, Level: 1, Display: ui.Display{Speed: 8}}
	for _, ascii := range []bool{false, true} {
		screentest.Start(t, ascii, func(l *ui.Loop) *Screen { return New(l, settings) }).Monkey()
	}
}

// With no terminal to be had, a match that has been accepted fails for that reason alone.
func TestTheLevelIsCheckedBeforeTheTerminal(t *testing.T) {
	t.Setenv("TERM", "dumb")
	for level, isGood := range map[int]bool{0: true, game.MaxLevel: true, -1: false, game.MaxLevel + 1: false} {
		if _, err := Play(t.Context(), Match{Level: level}); err == nil || errors.Is(err, ui.ErrNoTerminal) != isGood {
			t.Errorf("level %d gave %v", level, err)
		}
	}
}
