package gamescreen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

var footOfAPit = regexp.MustCompile(`[╰╚][─┄═]* (\d+) [─┄═]*[╯╝]`)

// pitsSeen returns the numbers of the pits, anticlockwise from the near left. The chosen one has a *.
func pitsSeen(s *screentest.Script[*Screen]) string {
	var pits []string
	for _, foot := range footOfAPit.FindAllStringSubmatch(s.Text(), -1) {
		pits = append(pits, foot[1]+strings.Repeat("*", strings.Count(foot[0], "╚")))
	}
	far, near := pits[:len(pits)/2], pits[len(pits)/2:]
	slices.Reverse(far)
	return strings.Join(slices.Concat(near, far), " ")
}

func showsPits(s *screentest.Script[*Screen], want string) {
	s.Helper()
	if got := pitsSeen(s); got != want {
		s.Fatalf("the pits are %s, want %s:\n%s", got, want, s.Text())
	}
}

func rowWith(s *screentest.Script[*Screen], text string) string {
	s.Helper()
	_, y := s.Find(text)
	return s.Rows()[y]
}

func TestAMoveIsShownPebbleByPebbleAndThenItsCapture(t *testing.T) {
	s := playGame(t, "1-0-0-0-3-0-1-2-5-0-0-6-14-16-S", Match{Friend: true}).Press("e").Lacks("to move")
	for dropped, want := range []string{
		"1 0 0 0 0 0 1 2 5 0 0 6", "1 0 0 0 0 1 1 2 5 0 0 6", "1 0 0 0 0 1 2 2 5 0 0 6", "1 0 0 0 0 1 2 3 5 0 0 6",
	} {
		showsPits(s.Sees("store 14", "move 1 "), want)
		if dropped < 3 {
			s.Sees(fmt.Sprint(3-dropped, " in hand"))
		}
		if dropped == 3 && !s.Wears("3 ─", ui.Hand) {
			t.Errorf("the last pit should be marked:\n%s", s.Text())
		}
		s.Beats(1)
	}
	if !s.Wears("2 ┄", ui.Bad) || !s.Wears("3 ┄", ui.Bad) || s.Wears("5 ─", ui.Bad) {
		t.Errorf("a and b alone should be marked as captured:\n%s", s.Text())
	}
	showsPits(s.Beats(99).Sees("move 2 ", "1. South sows E and captures 5", "a to b"), "1 0 0 0 0 1 0 0 5 0 0 6*")
	for side, store := range map[string]int{"  South ": 19, "▸ North ": 16} {
		if row := rowWith(s, side+"  "); strings.Count(row, "●") != store || !strings.Contains(row, fmt.Sprint("store ", store)) {
			t.Errorf("the store should hold %d: %s", store, row)
		}
	}
}

func TestYourSideIsTheNearOne(t *testing.T) {
	s := playGame(t, "1-2-3-4-5-6-7-0-0-1-0-3-8-8-N", Match{State: State{You: game.North}, Level: 2}).Sees("level 2")
	showsPits(s, "7* 0 0 1 0 3 1 2 3 4 5 6")
	_, yours := s.Find("North (you)  ")
	_, theirs := s.Find("South (computer)")
	_, nearLabels := s.Find("─ a ─")
	_, farLabels := s.Find("─ A ─")
	if !slices.IsSorted([]int{theirs, farLabels, nearLabels, yours}) {
		t.Errorf("each store should lie beside its row:\n%s", s.Text())
	}
	showsPits(s.Press("Left"), "7 0 0 1 0 3* 1 2 3 4 5 6")
	showsPits(s.Press("Right Right"), "7 0* 0 1 0 3 1 2 3 4 5 6")
}

func TestAHintMovesTheCursorToItsPit(t *testing.T) {
	s := playGame(t, "1-0-0-0-3-0-1-2-5-0-0-6-20-10-S", Match{}).Press("i").Sees("play E, which captures 5")
	showsPits(s, "1 0 0 0 3* 0 1 2 5 0 0 6")
}

func TestAMarchingGroupIsColouredOnTheBoard(t *testing.T) {
	s := playGame(t, "0-3-2-1-0-0-0-0-0-0-9-0-17-16-S", Match{}).Sees("stands in B to D")
	if !s.Wears("2 ─", ui.Extra) || !s.Wears("1 ─", ui.Extra) || s.Wears("9 ─", ui.Extra) {
		t.Errorf("the group alone should be coloured:\n%s", s.Text())
	}
}

func TestTheNotesTellTheLastMovesInOrder(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true}).Sees("two players", "Sow anticlockwise")
	s.Press("a a b b _").Sees("2. North sows a, ending in e", "3. South sows B, ending in a").Lacks("Sow anticlockwise")
	_, earlier := s.Find("3. South")
	if _, later := s.Find("4. North sows b"); later != earlier+1 || !s.Wears("2. North", ui.Faint) || !s.Wears("3. South", ui.Plain) {
		t.Errorf("the last two moves should stand out, one under the other:\n%s", s.Text())
	}
	s.Press("c _").Sees("2. North", "5. South").Lacks("1. South")
}

func TestTheEndGivesEachSideItsRow(t *testing.T) {
	for position, want := range map[string][]string{
		"1-0-0-0-0-0-0-0-0-0-0-0-23-24-S": {"South has no legal move", "South 24, North 24", "a draw, 24-24"},
		"1-0-0-0-0-0-0-0-0-0-0-0-24-23-S": {"South 25, North 23", "South (you) wins 25-23"},
		"2-0-0-0-0-0-0-0-0-0-0-0-21-25-S": {"passed 24", "North (computer) wins 25-23"},
	} {
		playGame(t, position, Match{}).Sees(want...).Lacks("▸", "╚")
	}
}

func TestTheHeaderAndTheHelpNameTheRules(t *testing.T) {
	abapa := game.New(game.Rules{Variant: game.Abapa, PlayOut: true}, game.Opening())
	playGame(t, "", Match{State: State{Game: abapa}}).Sees("abapa, played out").Press("?").Sees("nothing")
	playGame(t, game.Opening().String(), Match{}).Lacks("abapa", "played out").Press("?").Sees("stands")
	playLesson(t, 0).Sees("lesson: " + game.Lessons()[0].Name)
}

func TestPlusAndMinusChangeTheSpeedOfTheAnimation(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true}).Press("a")
	for _, c := range []struct {
		keys string
		rate float64
	}{{"", 8}, {"+", 16}, {"- -", 4}, {"_", 0}} {
		if rate := s.Press(c.keys).Model.Rate(); rate != c.rate {
			t.Errorf("after %q the rate is %g, want %g", c.keys, rate, c.rate)
		}
	}
}

func TestUndoAndANewGameEndTheAnimation(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{Friend: true})
	played(s.Press("a b u").Lacks("in hand"), "A")
	played(s.Press("c n").Lacks("in hand"), "")
}

func TestAtTheEndTheLastPebblesGoToTheStores(t *testing.T) {
	playGame(t, "1-0-0-0-3-0-1-2-5-0-0-6-20-10-S", Match{}).Press("e").Beats(99).Sees("wins 27-21", "store 27", "store 21").Lacks("store 25")
}

func TestAHintSaysThatItIsBeingThoughtAbout(t *testing.T) {
	s := playGame(t, game.Opening().String(), Match{})
	s.Write("i")
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "Thinking about a hint") {
		t.Errorf("it shows\n%s", screen)
	}
	s.Sees("Hint: play")
}
