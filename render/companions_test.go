package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/game"
	"example.org/owari/automaton/life"
	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func watchLife(t *testing.T, d Display, name string) *screentest.Script[*lifeScreen] {
	t.Helper()
	settings := Comparison{Paused: true}
	for _, n := range life.NamedPatterns() {
		if n.Name == name {
			settings.Pattern = n
		}
	}
	return screentest.Start(t, d.ASCII, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, settings) })
}

func TestLifeStepsWithItsCousin(t *testing.T) {
	s := watchLife(t, Display{}, "blinker").Sees("██████", "its cousin 2 │", "an oscillator")
	if n := strings.Count(s.Text(), "period 2"); n != 3 { // both verdicts, and the law
		t.Errorf("period 2 stands %d times", n)
	}
	s.Press("Down").Sees("its cousin 1 1").Lacks("████")
	watchLife(t, Display{}, "glider").Press("g 1e15 Enter").Sees("period 4", "a spaceship", "right and 1 down", "period 1", "██")
}

func TestDrawingInLife(t *testing.T) {
	s := watchLife(t, Display{}, "block").Click("████", 0, 0, tcell.ButtonPrimary).Sees("your drawing │ 3 cells", "transient 1")
	s.Press("u").Sees("block │ 4 cells")
	// From the block to the R-pentomino, which takes 1103 generations to settle.
	s.Press("e Enter Right Right Enter Left Down Down Enter Esc").Sees("does not repeat within 1000")
	s.Press("g 1001 Enter").Sees("this drawing does not repeat", "step 0")
}

func playGame(t *testing.T, position string, settings Match) *screentest.Script[*gameScreen] {
	t.Helper()
	if position != "" {
		p, err := game.ParsePosition(position)
		if err != nil {
			t.Fatal(err)
		}
		settings.Game = game.New(settings.Game.Rules(), p)
	}
	return screentest.Start(t, settings.Display.ASCII, func(l *ui.Loop) *gameScreen { return newGameScreen(l, settings) })
}

func playLesson(t *testing.T, i int) *screentest.Script[*gameScreen] {
	t.Helper()
	l := game.Lessons()[i]
	return playGame(t, l.Position.String(), Match{Lesson: l, You: l.Position.Turn()})
}

func played(s *screentest.Script[*gameScreen], want string) {
	s.Helper()
	if s.Wait(); s.Model.game().Line().String() != want {
		s.Fatalf("the moves are %v, want %s", s.Model.game().Line(), want)
	}
}

func TestTheLessons(t *testing.T) {
	s := playLesson(t, 0).Sees("A marching group stands in D to E")
	played(s.Press("a").Sees("cup A is empty").Press("Enter").Sees("2 in hand").Beats(99).Sees("E to F"), "Df")
	s.Press("Enter Enter").Beats(99).Sees("captures 2: the last pebble made 2 in b", "store 24", "That is the lesson")
	played(s.Press("u u"), "Df")
	s.Press("f").Beats(99).Sees("left the lesson's line")
	played(s.Press("n").Press("u U u U"), "")

	s = playLesson(t, 1)
	s.Model.settings.Friend = true // so that the script makes North's moves too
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

func TestTheScreenExplainsTheRules(t *testing.T) {
	playGame(t, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", Match{}).Press("a").Sees("must be fed")
	const slam = "3-0-0-0-0-6-1-2-1-2-1-2-15-15-S"
	playGame(t, slam, Match{}).Press("f").Beats(99).Sees("captures 15", "a to f all held 2 or 3", "wins 33-15")
	abapa := game.New(game.Rules{Variant: game.Abapa}, game.Opening())
	playGame(t, slam, Match{Game: abapa, Friend: true}).Press("f").Sees("grand slam")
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
	s := playGame(t, "", Match{Game: g, You: game.North}).Sees("North (you) to move")
	played(s.Press("u"), "F")
}

func playNim(t *testing.T, piles string, settings NimMatch) *screentest.Script[*nimScreen] {
	t.Helper()
	var err error
	if settings.Piles, err = nim.Parse(piles); err != nil {
		t.Fatal(err)
	}
	return screentest.Start(t, settings.Display.ASCII, func(l *ui.Loop) *nimScreen { return newNimScreen(l, settings) })
}

func TestLosingAtNimAndThenWinning(t *testing.T) {
	s := playNim(t, "3 5 7", NimMatch{}).Sees("last counter wins").Lacks("odd").Press("b").Sees("4s", "even even  odd")
	s.Press("Left Enter").Sees("You took 2 from pile 1, leaving 1 5 7", "leaving 1 5 4")
	s.Press(strings.Repeat("Enter ", 6)).Sees("slipped away at move 1", "leave 2 5 7, would have won")
	s.Press("m").Sees("last counter wins", "In the next game the last counter loses")
	s.Press("n").Sees("Nim │ the last counter loses")
	for !s.Model.history.Now().Position().IsOver() {
		s.Press("i Enter")
	}
	s.Sees("You won").Lacks("slipped").Press("u").Sees("Your move")
}

func TestNimMovesByNumberAndMouse(t *testing.T) {
	s := playNim(t, "2 0 1e15", NimMatch{Friend: true}).Press("5").Sees("pile 1 has only 2")
	s.Press("Down / 2e15 Enter").Sees("past the limit").Press("Esc / 999999999999997 Enter").Sees("leaving 2 0 3", "Player 2 to move")
	s.Click("pile 2", 0, 0, tcell.ButtonPrimary).Sees("pile 2 is empty")
	s.Click("●◆", 0, 0, tcell.ButtonPrimary).Sees("Enter takes 2").Click("◆◆", 0, 0, tcell.ButtonPrimary).Sees("leaving 2 0 1")
	playNim(t, "1", NimMatch{YouStart: func() bool { return false }}).Sees("The computer won", "lost from the start")
}

func TestLifeComesBackIntoViewAtStepZero(t *testing.T) {
	watchLife(t, Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("r").Sees("██")
	watchLife(t, Display{}, "spaceship").Press("g 400 Enter").Sees("██").Press("u").Sees("██")
}
