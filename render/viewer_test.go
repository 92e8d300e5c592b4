package render

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
)

func TestSteppingByPebblesAndSowings(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Sees("period 1", "transient 13", "cycle 4 3 2 1", "only period 1", "paused")
	holds(s.Press("Right").Sees("2 in hand", "5     2     1"), "3 4 2 1")
	holds(s.Press("Right l").Sees("step 1").Lacks("in hand"), "5 3 2")
	holds(s.Press("Left").Sees("step 0", "1 in hand"), "3 4 2 1")
	holds(s.Press("Down j PgDn").Sees("2   · · 4 3 1 1 1"), "4 2 2 2")
	holds(s.Press("Up k"), "5 3 2")
	holds(s.Press("c").Sees("step 13", "the cycle begins", "A marching group"), "4 3 2 1")
	holds(s.Press("r Up").Sees("This is step 0"), "3 4 2 1")
}

func TestOnlySpaceEndsAPause(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("f c r / 2 Enter o Enter u + + -")
	if s.Model.Rate() != 0 {
		t.Fatal("it plays")
	}
	holds(s.Press("_").Sees("playing 16/s").Beats(3), "1 1") // a beat to lift, and two to drop
}

func TestGoToAStep(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{}).Press("g 1e16 Enter").Sees("past the limit", "go to step: 1e16")
	holds(s.Press("Backspace 5 Enter").Sees("step 1000000000000000"), "2 2") // 10^15 = 1 modulo 3
	holds(s.Press("Down").Sees("The steps go from 0 to"), "2 2")
	holds(s.Press(strings.Repeat("Up ", 100)), "2 1 1")
}

func TestAMarchingGroupMovesRightUnlessFollowed(t *testing.T) {
	const numbers = "3     2     1"
	s := watch(t, "3 2 1", Viewer{})
	before, _ := s.Find(numbers)
	if after, _ := s.Press("Down").Find(numbers); after <= before {
		t.Errorf("it went from column %d to %d", before, after)
	}
	before, _ = s.Press("f").Find(numbers)
	if after, _ := s.Press("Down").Find(numbers); after != before {
		t.Errorf("followed, it went from column %d to %d", before, after)
	}
}

func TestTheHandStaysInView(t *testing.T) {
	watch(t, "100", Viewer{}).Press(strings.Repeat("Right ", 60)).Sees("40 in hand", "▼", "cup 60", "‹")
	watch(t, "60 @ring:99", Viewer{}).Press("Z Z Z "+strings.Repeat("Right ", 55)).Sees("5 in hand", "▲", " 55 ")
}

func TestQuizHidesEveryAnswer(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Quiz: true}).Press("Down Down").Lacks("period 2", "cycle", "◆", "transient", "┃")
	s.Press("a").Lacks("period 2", "unit", "cycles of").Press("v").Sees("period 2", "unit")
	s.Press("Esc").Sees("periods 2 and 4", "◆").Press("/ 4_3_1 Enter").Lacks("period 4")
	watch(t, "3 2 1", Viewer{Quiz: true, Lab: true}).Press("Enter").Sees("v verdict").Press("v").Sees("period 4").Press("Right Enter").Lacks("period 4")
	watch(t, "tiny-loop", Viewer{Quiz: true}).Press("t").Sees("ever end").Lacks("period")
}

func TestTypingAndPasting(t *testing.T) {
	s := watch(t, "1", Viewer{Seed: func() uint64 { return 7 }})
	s.Press("/ 4_2.5_q Enter").Sees(`"2.5" is not a whole number`, "pattern: 4 2.5 q")
	holds(s.Press("Backspace Backspace Backspace Backspace Enter"), "4 2")
	holds(s.Paste("9 0 1 @ring:4\n").Press("Enter"), "9 0 1 0 @ring:4")
	holds(s.Press("/ 2_1 Enter"), "2 1 0 0 @ring:4")
	s.Press("/ random:20_@line Enter").Sees("random:20:7")
	s.Press("/ 100001 Enter").Sees("the limit is 100000")
}

func TestEditing(t *testing.T) {
	s := watch(t, "2 1", Viewer{})
	holds(s.Press("e Right Right Right Up").Sees("period 3"), "2 1 0 1")
	holds(s.Press("Left Left Left Down Down Down").Sees("This cup is empty"), "1 0 1")
	holds(s.Press("Up"), "1 1 0 1") // the emptied rear cup is still there
	holds(s.Press("7"), "7 1 0 1")
	holds(s.Click("╚═══╝", 14, -1, tcell.ButtonPrimary), "7 1 1 1")
	holds(s.Click("╚═══╝", -10, -1, tcell.ButtonSecondary), "6 1 1 1")
	holds(s.Press("Enter Down"), "2 2 2 1 1 1")

	holds(watch(t, "1", Viewer{}).Press("e Down").Sees("no pebbles"), "1")
	holds(watch(t, "1e5", Viewer{}).Press("e Up").Sees("limit"), "100000")
	s = watch(t, "1 0 2 @ring:4", Viewer{}).Press("e Down")
	holds(s, "2 0 0 0 @ring:4")
	holds(s.Press("Left Up Right Up"), "1 0 2 1 @ring:4")
}

func TestUndoTakesARunOfSowingsAsOneStep(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).Press("Down Down _").Beats(5).Press("_ e Up Enter / 2 Enter")
	for _, want := range []string{"5 2 2 2", "4 2 2 2", "3 4 2 1"} {
		holds(s.Press("u"), want)
	}
	holds(s.Press("u").Sees("Nothing to undo").Press("U U U"), "2")
	s.Press("U").Sees("Nothing to redo")
}

func TestTheLab(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{Lab: true}).Sees("period 1", "6 pebbles", "╭─◇─◇─◇─◇─╮")
	holds(s.Press("Enter Right Right Enter").Sees("period 2", "┌─┐ unit", "╭─◆─◇─◆─◇─╮", "▸ 2     4 2 2", "4     4 3 1", "×"), "4 2 2")
	holds(s.Press("Down").Sees("╭─◇─◆─◇─◆─╮"), "3 3 1 1")
	holds(s.Press("n").Sees("period 4"), "4 3 1")
	holds(s.Press("p p"), "4 3 1")
	holds(s.Click("╚═══╝", 8, -1, tcell.ButtonPrimary), "4 3 1 1")
	holds(s.Press("Left Enter").Sees("next marching group", "╭─◆─◆─◆─◆─╮"), "4 3 2 1")
	holds(s.Press("Enter"), "4 3 1 1")
	holds(s.Press(">").Sees("order 4").Press("n").Sees("no other cycle"), "4 3 2 1")
	holds(s.Press("< < < <").Sees("order 1 or more"), "1")
}

func TestTheLabOnRingsAndLargeCounts(t *testing.T) {
	holds(watch(t, "marching:5 @ring:4", Viewer{Lab: true}).Press("Enter").Sees("period 2"), "6 3 2 1 @ring:4")
	watch(t, "augmented:1111111100000000", Viewer{Lab: true}).Sees("810 cycles", "▸ 16    800 cycles").Press("p").Sees("period 8")
	s := watch(t, "1e5", Viewer{}).Press("c a").Sees("period 447", "e112 cycles")
	name := s.Model.run().orbit.Cycle
	holds(s.Press("p p n n"), name.String())
}

func TestTheLabNeverShowsAPatternOffItsCycle(t *testing.T) {
	s := watch(t, "3 4 2 2", Viewer{})
	holds(s.Press("a"), "4 3 2 1")
	holds(s.Press("u").Sees("space-time"), "3 4 2 2")
	holds(watch(t, "4", Viewer{}).Press("c a Up Up").Sees("This is step 0"), "2 1 1")
}

func TestSideBySide(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "4 3 1")}).Sees("period 2", "period 4")
	s.Press("Down Down").Sees("4 2 2 │", "3 2 2 1 │")
	s.Press("Tab / 2 Enter").Sees("4 2 2 │", "▸ 2 │").Press("Right Right").Sees("2 in hand")
}

func TestGoingBackToAGardenOfEden(t *testing.T) {
	s := watch(t, "4 3 2", Viewer{}).Press("b").Sees("3 predecessors", "▸ 1 3 3 2", "2 3 2 2", "3 3 2 1")
	holds(s.Press("Down Down Enter").Sees("4 predecessors"), "3 3 2 1")
	holds(s.Press("b").Sees("Garden of Eden"), "1 2 3 2 1")
	watch(t, "1 2 3", Viewer{}).Press("b Enter").Sees("Garden of Eden")
	holds(watch(t, "2 1 0 0 0 3", Viewer{}).Press("Down b").Sees("▸ 1 1 1 0 0 3", "2 1 0 0 0 3").Lacks("Garden").Press("Down Enter"), "2 1 0 0 0 3")
}

func TestLists(t *testing.T) {
	s := watch(t, "1", Viewer{})
	holds(s.Press("o PgDn PgDn").Click("opening", 0, 0, tcell.ButtonPrimary).Sees("period 10", "real game"), "4 4 4 4 4 4 4 4 4 4 4 4 @ring:12:skip")
	s = watch(t, "7", Viewer{List: []automaton.Named{{Pattern: pattern(t, "7")}, {Name: "Ann", Pattern: pattern(t, "8 1")}}})
	holds(s.Press("o").Sees("your patterns", "1               7", "Ann").Lacks("walker").Press("Down Down Enter"), "8 1")
}

func TestSaving(t *testing.T) {
	var failure error
	s := watch(t, "5 1", Viewer{Save: func(_ context.Context, p automaton.Pattern) (string, error) { return p.String() + ".png", failure }})
	s.Press("Down s").Sees("Saved 5 1.png")
	failure = errors.New("the disk is full")
	s.Press("s").Sees("The disk is full.")
}

func TestALargeVerdictComesFromTheBackground(t *testing.T) {
	s := watch(t, "1e5", Viewer{})
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "working it out") {
		t.Fatalf("the verdict did not wait for the loop:\n%s", screen)
	}
	s.Write("e1") // keys answer meanwhile, and the stale verdict is dropped
	s.Sees("period 1", "1 pebble").Lacks("447")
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

// Redo can bring back a ring whose pebbles reach round behind the editor's first cup.
func TestEditingARingAfterRedo(t *testing.T) {
	s := watch(t, "9 0 1 @ring:4", Viewer{}).Press("Down e u U")
	holds(s, "3 3 2 2 @ring:4")
	holds(s.Press("5"), "5 3 2 2 @ring:4")
}

func TestEveryPebbleIsDrawn(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "9 0 1 @ring:4", "opening"} {
		if got, want := strings.Count(watch(t, text, Viewer{}).Text(), "●"), pattern(t, text).Pebbles(); got != want {
			t.Errorf("%s is drawn with %d pebbles", text, got)
		}
	}
}

func TestTallDigitsOnALargeScreen(t *testing.T) {
	s := watch(t, "2 1", Viewer{})
	s.Screen.SetSize(140, 44)
	x, y := s.Find("╶─╮")
	for i, want := range []string{`╶─╮ +╶┐`, `╭─╯ +│`, `╰─╴ +╶┴╴`} {
		if row := string([]rune(s.Rows()[y+i])[x:]); !regexp.MustCompile("^" + want).MatchString(row) {
			t.Errorf("row %d of the digits is %q", i, row)
		}
	}
}

func TestTheDiagramHoldsTheCupsOfARingStill(t *testing.T) {
	watch(t, "9 0 1 @ring:4", Viewer{}).Press("Down Down").Sees("0  ▸9 · 1 ·", "1   2▸3 3 2", "2   3 ·▸4 3")
}

func TestARunAfterUndoIsAStepOfItsOwn(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("Down Down g 10 Enter u Down u").Sees("step 2 ")
}

func TestOneSaveAtATime(t *testing.T) {
	var saves atomic.Int64
	s := watch(t, "1", Viewer{Save: func(context.Context, automaton.Pattern) (string, error) { return fmt.Sprint(saves.Add(1)), nil }})
	s.Write("sssss")
	s.Sees("Saved 1").Press("s").Sees("Saved 2")
}

func TestAPasteOfSeveralLinesIsNotOnePattern(t *testing.T) {
	holds(watch(t, "1", Viewer{}).Paste("4 2 2\n4 3 1").Sees("several lines").Press("Enter"), "1")
}

func TestAPatternOpensAtItsOwnSpeed(t *testing.T) {
	watch(t, "3 4 2 1", Viewer{}).Press("+ + + + + + / box-collision Enter").Sees("paused 8/s")
	watch(t, "3 4 2 1", Viewer{Display: Display{Speed: 3}}).Press("+ + o Down Enter").Sees("paused 3/s")
	watchLife(t, Display{}, "blinker").Press("+ + o Down Enter").Sees("paused 8/s")
}
