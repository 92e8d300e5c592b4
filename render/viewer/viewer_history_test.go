package viewer

import (
	"fmt"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func TestTheViewerTellsOfEachNewStart(t *testing.T) {
	var told string
	note := func(starts []automaton.Pattern, inLab bool, _ Bookmark) { told = fmt.Sprint(starts, inLab) }
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "2 1"), Changed: note})
	for _, c := range [][2]string{
		{"", "[4 2 2 2 1] false"}, {"Down Down", "[4 2 2 2 1] false"}, {"a", "[4 2 2 2 1] true"},
		{"Enter", "[3 2 2 2 1] true"}, {"Esc", "[3 2 2 2 1] false"}, {"Tab / 9 Enter", "[3 2 2 9] false"},
		{"u", "[3 2 2 2 1] false"},
	} {
		if s.Press(c[0]); told != c[1] {
			t.Errorf("after %q it told %s, want %s", c[0], told, c[1])
		}
	}
}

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
	p.Press("Edit", "Add one", "Add one", "Add one", "Done", "Next step", "Edit", "Add one", "Add one").View()
	if got, want := fmt.Sprintf("%q", book.stops), `["3 4 false" "6 4 false" "7 1 1 1 1 1 false"]`; got != want {
		t.Errorf("it stops at %s, want %s", got, want)
	}
}

func TestABookmarkReturnsToAPatternAsItWasLeft(t *testing.T) {
	p, book := watchWithAddresses(t, "3 4 2 1")
	p.Press("Next step", "Next step", "Take to the lab", "Extra on or off").Sees("order 4, 1 extra")
	p.Return(book.marks["3 4 2 1 false"]).Sees("step 2 ", "transient 13")
	p.Return(book.marks["5 3 2 1 true"]).Sees("order 4, 1 extra")
	p.Press("Undo").Sees("step 2 ", "transient 13")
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

func TestUndoTakesARunOfSowingsAsOneStep(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("Down Down _").Beats(5).Press("_ e Up Enter / 2 Enter")
	for _, want := range []string{"5 2 2 2", "4 2 2 2", "3 4 2 1"} {
		holds(s.Press("u"), want)
	}
	holds(s.Press("u").Sees("Nothing to undo").Press("U U U"), "2")
	s.Press("U").Sees("Nothing to redo")
}

func TestMemoryStaysFlatOverAnHour(t *testing.T) {
	s := watch(t, "random:300:1", Viewer{Display: Display{Speed: 256}}).Press("_")
	s.Beats(256 * 60)
	early := heap()
	s.Beats(256 * 3600)
	if late := heap(); late > early+64<<10 || s.Model.step < 30_000 {
		t.Errorf("the heap grew from %d to %d bytes in %d sowings", early, late, s.Model.step)
	}
}

func TestARunAfterUndoIsAStepOfItsOwn(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("Down Down g 10 Enter u Down u").Sees("step 2 ")
}
