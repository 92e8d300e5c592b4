package render

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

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
