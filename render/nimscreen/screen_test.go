package nimscreen

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func playNim(t *testing.T, piles string, settings Match) *screentest.Script[*Screen] {
	t.Helper()
	return open(t, false, piles, settings)
}

func open(t *testing.T, ascii bool, piles string, settings Match) *screentest.Script[*Screen] {
	t.Helper()
	p, err := nim.Parse(piles)
	if err != nil {
		t.Fatal(err)
	}
	settings.State = StateOf(nim.NewGame(p, settings.State.Next))
	return screentest.Start(t, ascii, func(l *ui.Loop) *Screen { return New(l, settings) })
}

func TestLosingAtNimAndThenWinning(t *testing.T) {
	s := playNim(t, "3 5 7", Match{}).Sees("last counter wins").Lacks("odd").Press("b").Sees("4s", "even even  odd")
	s.Press("Left Enter").Sees("You took 2 from pile 1, leaving 1 5 7", "leaving 1 5 4")
	s.Press(strings.Repeat("Enter ", 6)).Sees("slipped away at move", "1, from 3 5 7 to 1 5 7", "leave 2 5 7, would have won")
	s.Press("m").Sees("last counter wins", "In the next game the last counter loses")
	s.Press("n").Sees("Nim │ the last counter loses")
	for !s.Model.Game.Position().IsOver() {
		s.Press("i Enter")
	}
	s.Sees("You won").Lacks("slipped").Press("u").Sees("Undid the move").Press("x").Sees("Your move")
}

func TestNimMovesByNumberAndMouse(t *testing.T) {
	s := playNim(t, "2 0 1e15", Match{Friend: true}).Press("5").Sees("pile 1 has only 2")
	s.Press("Down / 2e15 Enter").Sees("past the limit").Press("Esc / 999999999999997 Enter").Sees("leaving 2 0 3", "Player 2 to move")
	s.Click("pile 2", 0, 0, tcell.ButtonPrimary).Sees("pile 2 is empty")
	s.Click("●◆", 0, 0, tcell.ButtonPrimary).Sees("Enter takes 2").Click("◆◆", 0, 0, tcell.ButtonPrimary).Sees("leaving 2 0 1")
	playNim(t, "1", Match{YouStart: func() bool { return false }}).Sees("The computer won", "lost from the start")
}

func TestOneClickIsOneAct(t *testing.T) {
	moves := func(s *screentest.Script[*Screen], want int) {
		t.Helper()
		if got := len(s.Model.Game.Turns()); got != want {
			t.Fatalf("%d moves, want %d:\n%s", got, want, s.Text())
		}
	}
	for clicks, want := range map[int]int{1: 0, 2: 1, 3: 1, 4: 1} {
		s := playNim(t, "3 5 7", Match{Friend: true})
		x, y := s.Find("▀█▀") // the counter that the screen has chosen
		moves(s.ClickAt(x, y, tcell.ButtonPrimary, clicks), want)
		moves(s.ClickAt(x, y, tcell.ButtonSecondary, 2), want)
	}
	s := playNim(t, "3 5 7", Match{Friend: true}).Press("b")
	label, y := s.Find("pile 2")
	counter, _ := s.Find("▜█▛")
	digits, _ := s.Find("4s")
	for _, x := range []int{label, counter - 1, counter + 3, digits, 78} {
		moves(s.ClickAt(x, y, tcell.ButtonPrimary, 2).ClickAt(x, y, tcell.ButtonPrimary, 1).Sees("Enter takes 1 from pile 2"), 0)
	}
	x, y := s.Find("Enter take ")
	moves(s.ClickAt(x, y, tcell.ButtonPrimary, 2), 1)
}

func TestTheResultStaysWithItsReason(t *testing.T) {
	s := playNim(t, "1", Match{}).Press("Enter")
	for _, key := range strings.Fields("Enter 1 / i Left Up x") {
		s.Press(key).Sees("You won", "You took the last counter, which wins")
	}
	s.Click("pile 1", 0, 0, tcell.ButtonPrimary).Sees("You won")
	playNim(t, "1", Match{State: State{Next: nim.Misere}}).Press("Enter").Sees("The computer won", "You took the last counter, which loses")
}

func TestTheColumnsSayWhenTheRuleHasTurnedRound(t *testing.T) {
	for convention, isBad := range map[nim.Convention]bool{nim.Normal: false, nim.Misere: true} {
		s := playNim(t, "0 1 1", Match{State: State{Next: convention}}).Press("b")
		if s.Wears("even", ui.Bad) != isBad || strings.Contains(s.Text(), "turned round") != isBad {
			t.Errorf("where %s:\n%s", convention.Describe(), s.Text())
		}
	}
	playNim(t, "2 2 1", Match{State: State{Next: nim.Misere}}).Press("b").Lacks("turned round")
}

func TestMonkey(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		open(t, ascii, "3 5 7", Match{}).Monkey()
		open(t, ascii, "1e15 0 1x62", Match{Friend: true}).Monkey()
	}
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	open(t, true, "3 5 700", Match{}).Press("b Enter").HasEveryStandIn()
}

func TestThePilesInBinary(t *testing.T) {
	screen := playNim(t, "3 4", Match{}).Press("b").Text()
	if !regexp.MustCompile(`(?s)4s +2s +1s.*pile 1[^\n]* 0 +1 +1 .*pile 2[^\n]* 1 +0 +0 .*odd +odd +odd`).MatchString(screen) {
		t.Errorf("the screen is:\n%s", screen)
	}
}

func TestThePilesAreCheckedBeforeTheTerminal(t *testing.T) {
	t.Setenv("TERM", "dumb")
	if _, err := Play(t.Context(), Match{}); err == nil || errors.Is(err, ui.ErrNoTerminal) {
		t.Errorf("no counters gave %v", err)
	}
}
