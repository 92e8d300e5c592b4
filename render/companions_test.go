package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/game"
	"example.org/owari/automaton/life"
	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/ui"
)

func watchLife(t *testing.T, d Display, name string) *script[*lifeScreen] {
	t.Helper()
	settings := Comparison{Paused: true}
	for _, n := range life.NamedPatterns() {
		if n.Name == name {
			settings.Pattern = n
		}
	}
	return start(t, d, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, settings) })
}

func TestLifeStepsWithItsCousin(t *testing.T) {
	s := watchLife(t, Display{}, "blinker").sees("██████", "its cousin 2 │", "an oscillator")
	if n := strings.Count(s.text(), "period 2"); n != 3 { // both verdicts, and the law
		t.Errorf("period 2 stands %d times", n)
	}
	s.press("Down").sees("its cousin 1 1").lacks("████")
	watchLife(t, Display{}, "glider").press("g 1e15 Enter").sees("period 4", "a spaceship", "right and 1 down", "period 1", "██")
}

func TestDrawingInLife(t *testing.T) {
	s := watchLife(t, Display{}, "block").click("████", 0, 0, tcell.ButtonPrimary).sees("your drawing │ 3 cells", "transient 1")
	s.press("u").sees("block │ 4 cells")
	// From the block to the R-pentomino, which takes 1103 generations to settle.
	s.press("e Enter Right Right Enter Left Down Down Enter Esc").sees("does not repeat within 1000")
	s.press("g 1001 Enter").sees("this drawing does not repeat", "step 0")
}

func playGame(t *testing.T, position string, settings Match) *script[*gameScreen] {
	t.Helper()
	if position != "" {
		p, err := game.ParsePosition(position)
		if err != nil {
			t.Fatal(err)
		}
		settings.Game = game.New(settings.Game.Rules(), p)
	}
	return start(t, settings.Display, func(l *ui.Loop) *gameScreen { return newGameScreen(l, settings) })
}

func playLesson(t *testing.T, i int) *script[*gameScreen] {
	t.Helper()
	l := game.Lessons()[i]
	return playGame(t, l.Position.String(), Match{Lesson: l, You: l.Position.Turn()})
}

func played(s *script[*gameScreen], want string) {
	s.Helper()
	if s.wait(); s.model.game().Line().String() != want {
		s.Fatalf("the moves are %v, want %s", s.model.game().Line(), want)
	}
}

func TestTheLessons(t *testing.T) {
	s := playLesson(t, 0).sees("A marching group stands in D to E")
	played(s.press("a").sees("cup A is empty").press("Enter").sees("2 in hand").beats(99).sees("E to F"), "Df")
	s.press("Enter Enter").beats(99).sees("captures 2: the last pebble made 2 in b", "store 24", "That is the lesson")
	played(s.press("u u"), "Df")
	s.press("f").beats(99).sees("left the lesson's line")
	played(s.press("n").press("u U u U"), "")

	s = playLesson(t, 1)
	s.model.settings.Friend = true // so that the script makes North's moves too
	s.press("a c b d").beats(99).sees("0 in, 0 out").press("c e d").beats(99).sees("1 in, 0 out", "0 in, 1 out")

	s = playLesson(t, 2).sees("North (you) to move").press("i").sees("Hint: play c, which captures 2")
	played(s.press("Enter f d e f").beats(99).sees("North (you) wins 25-23", "passed 24"), "cAfAdAeAf")
	s.press("a").sees("Game over: North (you) wins")
}

func TestTwoPlayersAndTheMouse(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true})
	s.click(" a ", 0, 2, tcell.ButtonPrimary).sees("it is South's turn")
	s.click(" F ", 0, -2, tcell.ButtonPrimary).beats(99).sees("North to move")
	played(s.press("Right Enter"), "Fe") // the cursor was on f, at the far left
	played(s.press("u"), "F")
}

func TestTheScreenExplainsTheRules(t *testing.T) {
	playGame(t, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", Match{}).press("a").sees("must be fed")
	const slam = "3-0-0-0-0-6-1-2-1-2-1-2-15-15-S"
	playGame(t, slam, Match{}).press("f").beats(99).sees("captures 15", "a to f all held 2 or 3", "wins 33-15")
	abapa := game.New(game.Rules{Variant: game.Abapa}, game.Opening())
	playGame(t, slam, Match{Game: abapa, Friend: true}).press("f").sees("grand slam")
}

func TestKeysAnswerWhileTheComputerThinks(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Level: game.MaxLevel})
	s.write("cd")
	if screen := strings.Join(s.rows(), "\n"); !strings.Contains(screen, "thinking") {
		t.Fatalf("the screen is:\n%s", screen)
	}
	s.write("u")
	played(s, "")
}

func TestAResumedGameCanBeUndone(t *testing.T) {
	g, err := game.New(game.Rules{}, game.Opening()).Replay(game.Line{5, 11, 1})
	if err != nil {
		t.Fatal(err)
	}
	s := playGame(t, "", Match{Game: g, You: game.North}).sees("North (you) to move")
	played(s.press("u"), "F")
}

func playNim(t *testing.T, piles string, settings NimMatch) *script[*nimScreen] {
	t.Helper()
	var err error
	if settings.Piles, err = nim.Parse(piles); err != nil {
		t.Fatal(err)
	}
	return start(t, settings.Display, func(l *ui.Loop) *nimScreen { return newNimScreen(l, settings) })
}

func TestLosingAtNimAndThenWinning(t *testing.T) {
	s := playNim(t, "3 5 7", NimMatch{}).sees("last counter wins").lacks("odd").press("b").sees("4s", "even even  odd")
	s.press("Left Enter").sees("You took 2 from pile 1, leaving 1 5 7", "leaving 1 5 4")
	s.press(strings.Repeat("Enter ", 6)).sees("slipped away at move 1", "leave 2 5 7, would have won")
	s.press("m").sees("last counter wins", "In the next game the last counter loses")
	s.press("n").sees("Nim │ the last counter loses")
	for !s.model.history.Now().now().IsOver() {
		s.press("i Enter")
	}
	s.sees("You won").lacks("slipped").press("u").sees("Your move")
}

func TestNimMovesByNumberAndMouse(t *testing.T) {
	s := playNim(t, "2 0 1e15", NimMatch{Friend: true}).press("5").sees("pile 1 has only 2")
	s.press("Down / 2e15 Enter").sees("past the limit").press("Esc / 999999999999997 Enter").sees("leaving 2 0 3", "Player 2 to move")
	s.click("pile 2", 0, 0, tcell.ButtonPrimary).sees("pile 2 is empty")
	s.click("●◆", 0, 0, tcell.ButtonPrimary).sees("Enter takes 2").click("◆◆", 0, 0, tcell.ButtonPrimary).sees("leaving 2 0 1")
	playNim(t, "1", NimMatch{YouStart: func() bool { return false }}).sees("The computer won", "lost from the start")
}

func TestLifeComesBackIntoViewAtStepZero(t *testing.T) {
	watchLife(t, Display{}, "spaceship").press("g 400 Enter").sees("██").press("r").sees("██")
	watchLife(t, Display{}, "spaceship").press("g 400 Enter").sees("██").press("u").sees("██")
}
