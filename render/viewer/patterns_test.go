package viewer_test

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
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

func TestALongListTurnsItsPages(t *testing.T) {
	var list []automaton.Named
	for i := 1; i <= 50; i++ {
		list = append(list, automaton.Named{Name: fmt.Sprint("heap", i), Pattern: viewertest.Pattern(t, fmt.Sprint(i))})
	}
	s := viewertest.Watch(t, "30", viewertest.Options{List: list}).Press("o").Sees("▸ heap30 ", "heap29 ", "30 pebbles").Lacks("heap1 ")
	s.Press("PgDn").Sees("▸ heap40 ").Wheel(tcell.WheelUp).Sees("▸ heap39 ")
	s.Press("PgDn PgDn").Sees("▸ heap50 ", "heap35 ")
	if !s.Wears("heap50", ui.Chosen) || s.Wears("heap49", ui.Chosen) {
		t.Error("the chosen row alone should stand out")
	}
	viewertest.Holds(s.Click("heap44", 0, 0, tcell.ButtonPrimary), "44")
}

func TestAWideListGivesReasonsUnlessInAQuiz(t *testing.T) {
	list := []automaton.Named{{Name: "first", Pattern: viewertest.Pattern(t, "1")}, {Name: "second", Pattern: viewertest.Pattern(t, "2"), About: "It blinks"}}
	for _, quiz := range []bool{false, true} {
		s := viewertest.Watch(t, "1", viewertest.Options{List: list, Quiz: quiz}).Press("o")
		s.Screen.SetSize(140, 30)
		if strings.Contains(s.Text(), "It blinks") == quiz {
			t.Errorf("with quiz %v the list is:\n%s", quiz, s.Text())
		}
	}
}

func TestHelpListsTheKeysOfTheMode(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{}).Press("?").Sees("one pebble back, on", "redo", "go back in time")
	viewertest.Holds(s.Press("Esc a ?").Sees("toggle its extra", "quit").Lacks("one pebble back", "scroll").Press("x Enter"), "4 2 1")
}

func TestAListNumbersPatternsWithoutANameAndOpensOnTheFirstThatIsShown(t *testing.T) {
	own := []automaton.Named{{Pattern: viewertest.Pattern(t, "5")}, {Pattern: viewertest.Pattern(t, "3 1"), About: "why"}, {Pattern: viewertest.Pattern(t, "3 1")}}
	tooLarge := automaton.Named{Name: "large", Pattern: viewertest.Pattern(t, "100001")}
	p := viewertest.WatchInPage(t, "3 1", viewertest.Options{List: own, Kept: func() ([]automaton.Named, error) { return []automaton.Named{tooLarge}, nil }})
	list := p.Press("Patterns").Sees("your patterns").View().List
	want := [][]string{{"1", "5", "5 pebbles"}, {"2", "3 1", "why"}, {"3", "3 1", "4 pebbles"}}
	if !slices.EqualFunc(list.Rows, want, slices.Equal) || list.At != 1 || strings.Contains(p.Text(), "kept") {
		t.Errorf("the list is %+v:\n%s", list, p.Text())
	}
	p.Send(ui.PageInput{Kind: ui.Picked, Row: 1}).Sees("why")
}

func TestUndoClosesAListThatWouldHideIt(t *testing.T) {
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("/ 7 Enter o u").Sees("transient 13").Lacks("named patterns")
}

// withTwoKept opens the list of a page whose storage fails once failure is set.
func withTwoKept(t *testing.T, text string, failure *error) *screentest.Page[*viewer.Screen] {
	kept := []automaton.Named{{Name: "one", Pattern: viewertest.Pattern(t, "5 1")}, {Name: "two", Pattern: viewertest.Pattern(t, "7 2")}}
	return viewertest.WatchInPage(t, text, viewertest.Options{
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
	viewertest.PageHolds(p.Send(ui.PageInput{Kind: ui.Picked, Row: 0}), "5 1")
}

func TestTheListOpensWithTheKeptPatternsInSight(t *testing.T) {
	for text, want := range map[string]int{"opening": 0, "7 2": 1} {
		if at := withTwoKept(t, text, new(error)).Press("Patterns").View().List.At; at != want {
			t.Errorf("for %s it opens at row %d, want %d", text, at, want)
		}
	}
}

func TestArrowsGoAsTheyPointInAListOfThreeColumns(t *testing.T) {
	p := viewertest.WatchInPage(t, "walker", viewertest.Options{})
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
	s := viewertest.Watch(t, "1", viewertest.Options{})
	viewertest.Holds(s.Press("o PgDn PgDn").Click("opening", 0, 0, tcell.ButtonPrimary).Sees("period 10", "real game"), "4 4 4 4 4 4 4 4 4 4 4 4 @ring:12:skip")
	s = viewertest.Watch(t, "7", viewertest.Options{List: []automaton.Named{{Pattern: viewertest.Pattern(t, "7")}, {Name: "Ann", Pattern: viewertest.Pattern(t, "8 1")}}})
	viewertest.Holds(s.Press("o").Sees("your patterns", "1               7", "Ann").Lacks("walker").Press("Down Down Enter"), "8 1")
}

func TestUndoKeepsARemovedPatternAgainAndLeavesTheRun(t *testing.T) {
	p := withTwoKept(t, "3 4 2 1", new(error)).Press("Next step", "Patterns").Send(ui.PageInput{Kind: ui.Removed, Row: 0})
	if list := p.Press("Undo").Sees("one is kept again", "step 1 ").View().List; list.Removable != 2 || list.Rows[0][0] != "one" {
		t.Errorf("after undo the list is %+v", list)
	}
	if list := p.Press("Redo").Sees("Removed one", "step 1 ").View().List; list.Removable != 1 {
		t.Errorf("after redo the list is %+v", list)
	}
}
