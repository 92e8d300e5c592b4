package render

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
)

func TestSteppingByPebblesAndSowings(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).sees("period 1", "transient 13", "cycle 4 3 2 1", "only period 1", "paused")
	holds(s.press("Right").sees("2 in hand", "5     2     1"), "3 4 2 1")
	holds(s.press("Right l").sees("step 1").lacks("in hand"), "5 3 2")
	holds(s.press("Left").sees("step 0", "1 in hand"), "3 4 2 1")
	holds(s.press("Down j PgDn").sees("2   · · 4 3 1 1 1"), "4 2 2 2")
	holds(s.press("Up k"), "5 3 2")
	holds(s.press("c").sees("step 13", "the cycle begins", "A marching group"), "4 3 2 1")
	holds(s.press("r Up").sees("This is step 0"), "3 4 2 1")
}

func TestOnlySpaceEndsAPause(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).press("+ + - f c r / 2 Enter o Enter u")
	if s.model.Rate() != 0 {
		t.Fatal("it plays")
	}
	holds(s.press("_").sees("playing 16/s").beats(3), "1 1") // a beat to lift, and two to drop
}

func TestGoToAStep(t *testing.T) {
	s := watch(t, "2 1 1", Viewer{}).press("g 1e16 Enter").sees("past the limit", "go to step: 1e16")
	holds(s.press("Backspace 5 Enter").sees("step 1000000000000000"), "2 2") // 10^15 = 1 modulo 3
	holds(s.press("Down").sees("The steps go from 0 to"), "2 2")
	holds(s.press(strings.Repeat("Up ", 100)), "2 1 1")
}

func TestAMarchingGroupMovesRightUnlessFollowed(t *testing.T) {
	const numbers = "3     2     1"
	s := watch(t, "3 2 1", Viewer{})
	before, _ := s.find(numbers)
	if after, _ := s.press("Down").find(numbers); after <= before {
		t.Errorf("it went from column %d to %d", before, after)
	}
	before, _ = s.press("f").find(numbers)
	if after, _ := s.press("Down").find(numbers); after != before {
		t.Errorf("followed, it went from column %d to %d", before, after)
	}
}

func TestTheHandStaysInView(t *testing.T) {
	watch(t, "100", Viewer{}).press(strings.Repeat("Right ", 60)).sees("40 in hand", "▼", "cup 60", "‹")
	watch(t, "60 @ring:99", Viewer{}).press(strings.Repeat("Right ", 55)).sees("5 in hand", "▲", " 55 ")
}

func TestQuizHidesEveryAnswer(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Quiz: true}).press("Down Down").lacks("period 2", "cycle", "◆", "transient", "┃")
	s.press("a").lacks("period 2", "unit", "cycles of").press("v").sees("period 2", "unit")
	s.press("Esc").sees("periods 2 and 4", "◆").press("/ 4_3_1 Enter").lacks("period 4")
}

func TestTypingAndPasting(t *testing.T) {
	s := watch(t, "1", Viewer{Seed: func() uint64 { return 7 }})
	s.press("/ 4_2.5_q Enter").sees(`"2.5" is not a whole number`, "pattern: 4 2.5 q")
	holds(s.press("Backspace Backspace Backspace Backspace Enter"), "4 2")
	holds(s.paste("9 0 1 @ring:4\n").press("Enter"), "9 0 1 0 @ring:4")
	holds(s.press("/ 2_1 Enter"), "2 1 0 0 @ring:4")
	s.press("/ random:20_@line Enter").sees("random:20:7")
	s.press("/ 100001 Enter").sees("the limit is 100000")
}

func TestEditing(t *testing.T) {
	s := watch(t, "2 1", Viewer{})
	holds(s.press("e Right Right Right Up").sees("period 3"), "2 1 0 1")
	holds(s.press("Left Left Left Down Down Down").sees("This cup is empty"), "1 0 1")
	holds(s.press("Up"), "1 1 0 1") // the emptied rear cup is still there
	holds(s.press("7"), "7 1 0 1")
	holds(s.click("╚═══╝", 14, -1, tcell.ButtonPrimary), "7 1 1 1")
	holds(s.click("╚═══╝", -10, -1, tcell.ButtonSecondary), "6 1 1 1")
	holds(s.press("Enter Down"), "2 2 2 1 1 1")

	holds(watch(t, "1", Viewer{}).press("e Down").sees("no pebbles"), "1")
	holds(watch(t, "1e5", Viewer{}).press("e Up").sees("limit"), "100000")
	s = watch(t, "1 0 2 @ring:4", Viewer{}).press("e Down")
	holds(s, "2 0 0 0 @ring:4")
	holds(s.press("Left Up Right Up"), "1 0 2 1 @ring:4")
}

func TestUndoTakesARunOfSowingsAsOneStep(t *testing.T) {
	s := watch(t, "3 4 2 1", Viewer{}).press("Down Down _").beats(5).press("_ e Up Enter / 2 Enter")
	for _, want := range []string{"5 2 2 2", "4 2 2 2", "3 4 2 1"} {
		holds(s.press("u"), want)
	}
	holds(s.press("u").sees("Nothing to undo").press("U U U"), "2")
	s.press("U").sees("Nothing to redo")
}

func TestTheLab(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{Lab: true}).sees("period 1", "6 pebbles", "╭─◇─◇─◇─◇─╮")
	holds(s.press("Enter Right Right Enter").sees("period 2", "┌─┐ unit", "╭─◆─◇─◆─◇─╮", "▸ 2     4 2 2", "4     4 3 1", "×"), "4 2 2")
	holds(s.press("Down").sees("╭─◇─◆─◇─◆─╮"), "3 3 1 1")
	holds(s.press("n").sees("period 4"), "4 3 1")
	holds(s.press("p p"), "4 3 1")
	holds(s.click("╚═══╝", 8, -1, tcell.ButtonPrimary), "4 3 1 1")
	holds(s.press("Left Enter").sees("next marching group", "╭─◆─◆─◆─◆─╮"), "4 3 2 1")
	holds(s.press("Enter"), "4 3 1 1")
	holds(s.press(">").sees("order 4").press("n").sees("no other cycle"), "4 3 2 1")
	holds(s.press("< < < <").sees("order 1 or more"), "1")
}

func TestTheLabOnRingsAndLargeCounts(t *testing.T) {
	holds(watch(t, "marching:5 @ring:4", Viewer{Lab: true}).press("Enter").sees("period 2"), "6 3 2 1 @ring:4")
	watch(t, "augmented:1111111100000000", Viewer{Lab: true}).sees("810 cycles", "▸ 16    800 cycles").press("p").sees("period 8")
	s := watch(t, "1e5", Viewer{}).press("c a").sees("period 447", "e112 cycles")
	name := s.model.track().orbit.Cycle
	holds(s.press("p p n n"), name.String())
}

func TestTheLabNeverShowsAPatternOffItsCycle(t *testing.T) {
	s := watch(t, "3 4 2 2", Viewer{})
	holds(s.press("a"), "4 3 2 1")
	holds(s.press("u").sees("space-time"), "3 4 2 2")
	holds(watch(t, "4", Viewer{}).press("c a Up Up").sees("This is step 0"), "2 1 1")
}

func TestSideBySide(t *testing.T) {
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "4 3 1")}).sees("period 2", "period 4")
	s.press("Down Down").sees("4 2 2 │", "3 2 2 1 │")
	s.press("Tab / 2 Enter").sees("4 2 2 │", "▸ 2 │").press("Right Right").sees("2 in hand")
}

func TestGoingBackToAGardenOfEden(t *testing.T) {
	s := watch(t, "4 3 2", Viewer{}).press("b").sees("3 predecessors", "▸ 1 3 3 2", "2 3 2 2", "3 3 2 1")
	holds(s.press("Down Down Enter").sees("4 predecessors"), "3 3 2 1")
	holds(s.press("b").sees("Garden of Eden"), "1 2 3 2 1")
	watch(t, "1 2 3", Viewer{}).press("b Enter").sees("Garden of Eden")
	watch(t, "1 0 3", Viewer{}).press("b").sees("has a gap").lacks("Garden")
}

func TestLists(t *testing.T) {
	s := watch(t, "1", Viewer{})
	holds(s.press("o").click("opening", 0, 0, tcell.ButtonPrimary).sees("period 10", "real game"), "4 4 4 4 4 4 4 4 4 4 4 4 @ring:12:skip")
	s = watch(t, "7", Viewer{List: []automaton.Named{{Pattern: pattern(t, "7")}, {Name: "Ann", Pattern: pattern(t, "8 1")}}})
	holds(s.press("o").sees("your patterns", "1            7", "Ann").lacks("walker").press("Down Down Enter"), "8 1")
}

func TestSaving(t *testing.T) {
	var failure error
	s := watch(t, "5 1", Viewer{Save: func(_ context.Context, p automaton.Pattern) (string, error) { return p.String() + ".png", failure }})
	s.press("Down s").sees("Saved 5 1.png")
	failure = errors.New("the disk is full")
	s.press("s").sees("The disk is full.")
}

func TestALargeVerdictComesFromTheBackground(t *testing.T) {
	s := watch(t, "1e5", Viewer{})
	if screen := strings.Join(s.rows(), "\n"); !strings.Contains(screen, "working it out") {
		t.Fatalf("the verdict did not wait for the loop:\n%s", screen)
	}
	s.write("e1") // keys answer meanwhile, and the stale verdict is dropped
	s.sees("period 1", "1 pebble").lacks("447")
}

func TestMemoryStaysFlatOverAnHour(t *testing.T) {
	s := watch(t, "random:300:1", Viewer{Display: Display{Speed: 256}}).press("_")
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	s.beats(256 * 60)
	early := heap()
	s.beats(256 * 3600)
	if late := heap(); late > early+64<<10 || s.model.step < 30_000 {
		t.Errorf("the heap grew from %d to %d bytes in %d sowings", early, late, s.model.step)
	}
}

// BenchmarkFrame times a whole sowing and its frame at 200x60; 16 ms is one frame at 60 Hz.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct{ name, pattern, keys string }{
		{"small", "3 4 2 1", ""}, {"most-cups", "1x100000", ""}, {"fullest-cup", "1e5", ""},
		{"largest-ring", "10x10000 @ring:10000", ""}, {"largest-lab", "1e5", "c a"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := watch(b, c.pattern, Viewer{}).press(c.keys)
			s.screen.SetSize(200, 60)
			for b.Loop() {
				s.write("j")
				s.loop.Draw()
			}
		})
	}
}

// Redo can bring back a ring whose pebbles reach round behind the editor's first cup.
func TestEditingARingAfterRedo(t *testing.T) {
	s := watch(t, "9 0 1 @ring:4", Viewer{}).press("Down e u U")
	holds(s, "3 3 2 2 @ring:4")
	holds(s.press("5"), "5 3 2 2 @ring:4")
}
