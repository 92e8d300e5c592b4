package nimscreen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

var (
	rowOfAPile = regexp.MustCompile(`(?m)^ (▸| ) pile \d+ +(\d+)(.*)$`)
	// asLetters writes a counter as o, a chosen one as x and the gap of a taken one as a dot, in each size.
	asLetters = strings.NewReplacer(
		"█████", "o", "▄███▄", "x", "┊   ┊", ".", "▜█▛", "o", "▀█▀", "x", "╰┄╯", ".", "●", "o", "◆", "x", "◇", ".", " ", "")
)

func showsPiles(s *screentest.Script[*Screen], want ...string) {
	s.Helper()
	var got []string
	for _, row := range rowOfAPile.FindAllStringSubmatch(s.Text(), -1) {
		got = append(got, asLetters.Replace(row[1]+row[2]+row[3]))
	}
	if !slices.Equal(got, want) {
		s.Fatalf("the piles are %q, want %q:\n%s", got, want, s.Text())
	}
}

func TestThePilesShowTheChoiceAndTheGapOfTheLastMove(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {200, 60}} {
		s := playNim(t, "3 5 7", Match{Friend: true})
		s.Screen.SetSize(size[0], size[1])
		showsPiles(s.Sees("Take any number"), "▸3oox", "5ooooo", "7ooooooo")
		showsPiles(s.Press("Up Left Left Left Right"), "3ooo", "5ooooo", "▸7ooooxxx")
		showsPiles(s.Press("Enter").Lacks("Take any number"), "3ooo", "5ooooo", "▸4ooox...")
		showsPiles(s.Press("Down 3 Enter"), "0...", "▸5oooox", "4oooo")
		showsPiles(s.Press("Up Right").Sees("Left takes more"), "0...", "5ooooo", "▸4ooox")
		showsPiles(s.Press("n"), "▸3oox", "5ooooo", "7ooooooo")
	}
}

func TestALongPileShowsItsEndAndLeavesRoomForTheColumns(t *testing.T) {
	s := playNim(t, "100 2", Match{}).Press("4")
	if !regexp.MustCompile(`100 +…●+◆{4} *\n`).MatchString(s.Text()) {
		t.Errorf("the end of the pile should show:\n%s", s.Text())
	}
	if !regexp.MustCompile(`100 +…●+◆{4} +1 *1 *0 *0 *1 *0 *0 *\n`).MatchString(s.Press("b").Text()) {
		t.Errorf("100 is 1100100 in binary:\n%s", s.Text())
	}
	s.Click("…", 0, 0, tcell.ButtonPrimary).Sees("takes 1 ").Click("●◆", -4, 0, tcell.ButtonPrimary).Sees("takes 6 ")
}

func TestManyPilesComeInPages(t *testing.T) {
	s := playNim(t, "2x30", Match{})
	pageLabel := regexp.MustCompile(`piles (\d+) to (\d+) of 30`)
	for pile := 1; pile <= 30; pile++ {
		text := s.Sees(fmt.Sprint("▸ pile ", pile, " ")).Text()
		shown := regexp.MustCompile(`pile (\d+) +2 `).FindAllStringSubmatch(text, -1)
		if label := pageLabel.FindStringSubmatch(text); label == nil || label[1] != shown[0][1] || label[2] != shown[len(shown)-1][1] {
			t.Fatalf("the label should name the piles in view:\n%s", text)
		}
		s.Press("Down")
	}
}

// Of 3, 4 and 5 only the twos are odd.
func TestTheOnesOfAnOddColumnAreMarked(t *testing.T) {
	s := playNim(t, "3 4 5", Match{}).Press("b")
	for i, pile := range []int{3, 4, 5} {
		_, y := s.Find(fmt.Sprint("pile ", i+1, " "))
		for _, value := range []int{4, 2, 1} {
			x, _ := s.Find(fmt.Sprint(" ", value, "s"))
			want := ui.Strong
			if pile&value == 0 {
				want = ui.Faint
			} else if value == 2 {
				want = ui.Bad
			}
			if got := s.Loop.StyleAt(x+2, y); got != want {
				t.Errorf("the %ds of %d have the style %d, want %d", value, pile, got, want)
			}
		}
	}
}

func TestTheLatestMovesAreNumberedAndNamed(t *testing.T) {
	s := playNim(t, "20", Match{Friend: true}).Press(strings.Repeat("Enter ", 9))
	s.Sees("8. Player 2 took 1 from pile 1, leaving 12.", "9. Player 1 took 1 from pile 1, leaving 11.").Lacks(" 1. Player")
}

func TestAHintChoosesTheWinningMoveIfThereIsOne(t *testing.T) {
	s := playNim(t, "1 6 2", Match{}).Press("i").Sees("take 3 from pile 2", "safe 1 3 2")
	showsPiles(s, "1o", "▸6oooxxx", "2oo")
	playNim(t, "1 3 2", Match{}).Press("i").Sees("no move wins")
	playNim(t, "1 3 2", Match{}).Press("Down /").Sees("take from pile 2")
}

func TestTheHeaderSaysIfTheNextGameHasAnotherRule(t *testing.T) {
	playNim(t, "3", Match{}).Lacks("next game:").Press("m").Sees("next game: misere").Press("m").Lacks("next game:")
	playNim(t, "3", Match{State: State{Next: nim.Misere}}).Press("m").Sees("next game: normal")
}

func TestAResumedGameOfNimIsUndoneByYourOwnMoves(t *testing.T) {
	g := playNim(t, "3 5 7", Match{}).Model.Game
	for _, move := range []nim.Move{{Pile: 0, Take: 1}, {Pile: 1, Take: 2}, {Pile: 2, Take: 3}, {Pile: 2, Take: 1}} {
		g, _ = g.Play(move)
	}
	resumed := func(withFriend bool) *screentest.Script[*Screen] {
		return screentest.Start(t, false, func(l *ui.Loop) *Screen { return New(l, Match{State: StateOf(g), Friend: withFriend}) })
	}
	s := resumed(false)
	for _, c := range [][2]string{{"", "2 3 3"}, {"u", "2 3 7"}, {"u", "3 5 7"}, {"U", "2 3 7"}} {
		if piles := s.Press(c[0]).Model.Piles().String(); piles != c[1] {
			t.Errorf("after %q the piles are %s, want %s", c[0], piles, c[1])
		}
	}
	resumed(true).Press("u x").Sees("leaving 2 3 4", "Player 2 to move")
}

func TestTheBinaryColumnsComeWithWhatToAimFor(t *testing.T) {
	playNim(t, "3 5 7", Match{}).Lacks("every column is even").Press("b").Sees("every column is even")
}
