package render

import (
	"errors"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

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

func TestUndoKeepsARemovedPatternAgainAndLeavesTheRun(t *testing.T) {
	p := withTwoKept(t, "3 4 2 1", new(error)).Press("On", "Patterns").Send(ui.PageInput{Kind: ui.Removed, Row: 0})
	if list := p.Press("Undo").Sees("one is kept again", "step 1 ").View().List; list.Removable != 2 || list.Rows[0][0] != "one" {
		t.Errorf("after undo the list is %+v", list)
	}
	if list := p.Press("Redo").Sees("Removed one", "step 1 ").View().List; list.Removable != 1 {
		t.Errorf("after redo the list is %+v", list)
	}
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

func TestAListOrTheEditorClosesToTheViewThatItWasOpenedFrom(t *testing.T) {
	for _, keys := range []string{"o Esc", "m Esc", "e Esc", "b Esc", "o Down Enter"} {
		watch(t, "3 4 2 1", Viewer{}).Press("t " + keys).Sees("t cups").Press("t").Sees("t time")
	}
}
