package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTheHandScoopsWhereItStopped(t *testing.T) {
	s := watch(t, "tiny-loop", Viewer{}).Sees("ring:4:relay", "never ends", "period 2", "returns after 8", "scoop where the last pebble fell")
	s.Press("Right Right")
	stopped, _ := s.Press("Right").Find("▲")
	holds(s.Sees("1 ┃ · 2 1▸2"), "2 0 2 1 @ring:4:relay")
	s.Press("_").Beats(1)
	if scooped, _ := s.Sees("2 in hand").Find("▲"); scooped != stopped {
		t.Errorf("the hand stopped in column %d, and scooped in column %d", stopped, scooped)
	}
	s.Lacks("a lab").Press("a").Sees("no known law").Lacks("◇")
}

func TestAMoveComesToRest(t *testing.T) {
	const rest = "1 6 1 6 6 6 0 1 6 6 2 7 @ring:12:relay"
	s := watch(t, "relay-opening", Viewer{}).Sees("comes to rest after 5 sowings", "5 to go")
	holds(s.Press("_").Beats(999).Sees("step 5", "paused", "‹ at rest", "At rest"), rest)
	holds(s.Press("Right").Sees("The move is over").Press("_").Beats(9).Sees("paused"), rest)
	holds(s.Press("r g 1e15 Enter").Sees("step 5", "0  ▸4 4"), rest)
	holds(s.Press("r c"), rest)
	watch(t, "relay-opening", Viewer{Quiz: true}).Sees("Will the move ever end").Lacks("rest")
}

func TestOnePatternGoesOnBesideOneAtRest(t *testing.T) {
	s := watch(t, "2x6 @ring:6:relay", Viewer{Beside: pattern(t, "4 2 2")}).Press("g 9 Enter Right").Sees("step 9", "3 3 1 1")
	holds(s, "1 3 3 0 1 4 @ring:6:relay")
	holds(s.Press("g 2 Enter"), "3 0 3 0 3 3 @ring:6:relay")
}

func TestKeysAnswerWhileACycleIsLookedFor(t *testing.T) {
	s := watch(t, "4x16@ring:16:endless", Viewer{})
	s.Write("jjc")
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "step 2") || !strings.Contains(screen, "No cycle has been found") {
		t.Errorf("the screen is:\n%s", screen)
	}
	s = watch(t, "4x16@ring:16:endless", Viewer{MaxSteps: 300_000}).Sees("out of reach", "300,000 sowings")
	s.Press("g 1e15 Enter").Sees("too far", "step 0")
}

func TestAFarStepIsAJump(t *testing.T) {
	const period = 3_088_585 // from automaton/testdata/relay-cycles.csv
	start := pattern(t, "great-loop")
	s := watch(t, "great-loop", Viewer{}).Press(fmt.Sprint("g ", 1000*period))
	s.Loop.Handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "Sowing to step 3,088,585,000") {
		t.Errorf("the screen is:\n%s", screen)
	}
	holds(s.Sees("step 3088585000"), start.Notation())
	holds(s.Press(strings.Repeat("Up ", 100)+strings.Repeat("Down ", 101)), start.Step().Notation())
	holds(s.Press("/ 2 Enter u").Sees("step 3088585001"), start.Step().Notation())
}

func TestGoingBackLeavesTheCupsInPlace(t *testing.T) {
	watch(t, "tiny-loop", Viewer{}).Press("Down b Enter Esc").Sees("0 ┃▸3 1 · 1")
}

func TestTheDiagramMarksCupsThatAreOutOfView(t *testing.T) {
	watch(t, "30 @ring:40:relay", Viewer{}).Lacks("‹").Press("Down").Sees("0  ‹ ·")
}
