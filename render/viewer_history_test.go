package render

import (
	"fmt"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
)

func TestUndoTakesBackTheLastActWhateverHasPlayedSince(t *testing.T) {
	for _, act := range []string{"m Down Down Down Enter", "o Down Enter", "/ 9_9 Enter", "e Up Enter", "g 1000 Enter", "Down Down", "Right"} {
		s := watch(t, "3 4 2 1", Viewer{}).Press("g 1 Enter " + act + " _").Beats(200)
		holds(s.Press("u").Sees("step 1 ", "paused", "transient 13").Lacks("in hand"), "5 3 2")
	}
}

func TestPlayingLeavesRedoAlone(t *testing.T) {
	holds(watch(t, "3 4 2 1", Viewer{}).Press("/ 7 Enter u _").Beats(30).Press("U"), "7")
}

func TestUndoBringsBackTheViewOfAPattern(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("/ sweep-triangle Enter").Sees("t cups")
	s.Press("u").Sees("verdict", "t time").Press("U").Sees("t cups")
	watch(t, "4 2 2", Viewer{Lab: true}).Press("/ 9 Enter").Lacks("Enter extra").Press("u").Sees("order 3, 2 extras")
}

func TestUndoClosesAListThatWouldHideIt(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("/ 7 Enter o u").Sees("transient 13").Lacks("named patterns")
}

// An addressBook notes what a viewer tells a page.
type addressBook struct {
	marks map[string]Bookmark
	stops []string // at which the browser's Back would stop
}

func (b *addressBook) note(starts []automaton.Pattern, inLab bool, mark Bookmark) {
	address := fmt.Sprint(starts[0], " ", inLab)
	b.marks[address] = mark
	if last := len(b.stops) - 1; last >= 0 && (mark.Continues || b.stops[last] == address) {
		b.stops = b.stops[:last]
	}
	b.stops = append(b.stops, address)
}

func watchWithAddresses(t *testing.T, text string) (*screentest.Page[*viewer], *addressBook) {
	book := &addressBook{marks: map[string]Bookmark{}}
	return watchInPage(t, text, Viewer{Changed: book.note}), book
}

func TestARunOfEditsIsOneStopForTheBrowser(t *testing.T) {
	p, book := watchWithAddresses(t, "3 4")
	p.Press("Edit", "Add one", "Add one", "Add one", "Done", "On", "Edit", "Add one", "Add one").View()
	if got, want := fmt.Sprintf("%q", book.stops), `["3 4 false" "6 4 false" "7 1 1 1 1 1 false"]`; got != want {
		t.Errorf("it stops at %s, want %s", got, want)
	}
}

func TestABookmarkReturnsToAPatternAsItWasLeft(t *testing.T) {
	p, book := watchWithAddresses(t, "3 4 2 1")
	p.Press("On", "On", "Take to the lab", "Extra").Sees("order 4, 1 extra")
	p.Return(book.marks["3 4 2 1 false"]).Sees("step 2 ", "transient 13")
	p.Return(book.marks["5 3 2 1 true"]).Sees("order 4, 1 extra")
	p.Press("Undo").Sees("step 2 ", "transient 13")
}
