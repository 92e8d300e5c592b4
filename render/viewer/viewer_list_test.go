package viewer

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func TestALongListTurnsItsPages(t *testing.T) {
	var list []automaton.Named
	for i := 1; i <= 50; i++ {
		list = append(list, automaton.Named{Name: fmt.Sprint("heap", i), Pattern: pattern(t, fmt.Sprint(i))})
	}
	s := watch(t, "30", Viewer{List: list}).Press("o").Sees("▸ heap30 ", "heap29 ", "30 pebbles").Lacks("heap1 ")
	s.Press("PgDn").Sees("▸ heap40 ").Wheel(tcell.WheelUp).Sees("▸ heap39 ")
	s.Press("PgDn PgDn").Sees("▸ heap50 ", "heap35 ")
	if !s.Wears("heap50", ui.Chosen) || s.Wears("heap49", ui.Chosen) {
		t.Error("the chosen row alone should stand out")
	}
	holds(s.Click("heap44", 0, 0, tcell.ButtonPrimary), "44")
}

func TestAWideListGivesReasonsUnlessInAQuiz(t *testing.T) {
	list := []automaton.Named{{Name: "first", Pattern: pattern(t, "1")}, {Name: "second", Pattern: pattern(t, "2"), About: "It blinks"}}
	for _, quiz := range []bool{false, true} {
		s := watch(t, "1", Viewer{List: list, Quiz: quiz}).Press("o")
		s.Screen.SetSize(140, 30)
		if strings.Contains(s.Text(), "It blinks") == quiz {
			t.Errorf("with quiz %v the list is:\n%s", quiz, s.Text())
		}
	}
}

func TestHelpListsTheKeysOfTheMode(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{}).Press("?").Sees("one pebble back, on", "redo", "go back in time")
	holds(s.Press("Esc a ?").Sees("toggle its extra", "quit").Lacks("one pebble back", "scroll").Press("x Enter"), "4 2 1")
}

func TestADoubleClickOnAListOpensAndNoMore(t *testing.T) {
	s := watchLife(t, Display{}, "glider").Press("o")
	x, y := s.Find("block")
	s.ClickAt(x, y, tcell.ButtonPrimary, 2).Sees("block │ 4 cells")
}

func TestAListNumbersPatternsWithoutANameAndOpensOnTheFirstThatIsShown(t *testing.T) {
	own := []automaton.Named{{Pattern: pattern(t, "5")}, {Pattern: pattern(t, "3 1"), About: "why"}, {Pattern: pattern(t, "3 1")}}
	tooLarge := automaton.Named{Name: "large", Pattern: pattern(t, "100001")}
	p := watchInPage(t, "3 1", Viewer{List: own, Kept: func() ([]automaton.Named, error) { return []automaton.Named{tooLarge}, nil }})
	list := p.Press("Patterns").Sees("your patterns").View().List
	want := [][]string{{"1", "5", "5 pebbles"}, {"2", "3 1", "why"}, {"3", "3 1", "4 pebbles"}}
	if !slices.EqualFunc(list.Rows, want, slices.Equal) || list.At != 1 || strings.Contains(p.Text(), "kept") {
		t.Errorf("the list is %+v:\n%s", list, p.Text())
	}
	p.Send(ui.PageInput{Kind: ui.Picked, Row: 1}).Sees("why")
}

func TestUndoClosesAListThatWouldHideIt(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("/ 7 Enter o u").Sees("transient 13").Lacks("named patterns")
}

// withTwoKept opens the list of a page whose storage fails once failure is set.
func withTwoKept(t *testing.T, text string, failure *error) *screentest.Page[*viewer] {
	kept := []automaton.Named{{Name: "one", Pattern: pattern(t, "5 1")}, {Name: "two", Pattern: pattern(t, "7 2")}}
	return watchInPage(t, text, Viewer{
		Kept: func() ([]automaton.Named, error) { return kept, nil },
		Forget: func(n automaton.Named) (func() error, error) {
			before := kept
			if *failure == nil {
				kept = slices.DeleteFunc(slices.Clone(kept), func(other automaton.Named) bool { return other.Name == n.Name })
			}
			return func() error { kept = before; return nil }, *failure
		},
	})
}

func TestAKeptPatternIsRemovedFromTheList(t *testing.T) {
	var failure error
	p := withTwoKept(t, "3", &failure).Press("Patterns")
	p.Send(ui.PageInput{Kind: ui.Removed, Row: 2}) // a named pattern
	p.Send(ui.PageInput{Kind: ui.Removed, Row: 1}).Sees("Removed two, which was 7 2")
	failure = errors.New("no storage")
	list := p.Send(ui.PageInput{Kind: ui.Removed, Row: 0}).Sees("No storage").View().List
	if list.Removable != 1 || list.Rows[0][0] != "one" || list.Rows[1][0] != "walker" {
		t.Errorf("the list is %+v", list)
	}
	pageHolds(p.Send(ui.PageInput{Kind: ui.Picked, Row: 0}), "5 1")
}

func TestTheListOpensWithTheKeptPatternsInSight(t *testing.T) {
	for text, want := range map[string]int{"opening": 0, "7 2": 1} {
		if at := withTwoKept(t, text, new(error)).Press("Patterns").View().List.At; at != want {
			t.Errorf("for %s it opens at row %d, want %d", text, at, want)
		}
	}
}

func TestArrowsGoAsTheyPointInAListOfThreeColumns(t *testing.T) {
	p := watchInPage(t, "walker", Viewer{})
	p.Columns = 120
	p.Press("Patterns")
	for _, c := range []struct {
		key string
		at  int
	}{{"Up", 0}, {"Left", 0}, {"Down", 3}, {"Right", 4}, {"Right", 5}, {"Right", 5}, {"Up", 2}, {"Up", 2}, {"Left", 1}} {
		if list := p.Press(c.key).View().List; list.At != c.at || list.Across != 3 {
			t.Fatalf("%s leads to row %d, with %d across; want %d", c.key, list.At, list.Across, c.at)
		}
	}
}

func TestLists(t *testing.T) {
	s := watch(t, "1", Viewer{})
	holds(s.Press("o PgDn PgDn").Click("opening", 0, 0, tcell.ButtonPrimary).Sees("period 10", "real game"), "4 4 4 4 4 4 4 4 4 4 4 4 @ring:12:skip")
	s = watch(t, "7", Viewer{List: []automaton.Named{{Pattern: pattern(t, "7")}, {Name: "Ann", Pattern: pattern(t, "8 1")}}})
	holds(s.Press("o").Sees("your patterns", "1               7", "Ann").Lacks("walker").Press("Down Down Enter"), "8 1")
}
