package viewer_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/timeline"
)

func TestMovingToARingAsLargeLeavesTheCupsInPlace(t *testing.T) {
	s := viewertest.Watch(t, "3 1 0 1 @ring:4", viewertest.Options{}).Press("Down / @ring:4:relay Enter").Sees("ring:4:relay", "step 0")
	pits, _ := viewertest.PitsIn(viewertest.SightOf(s).Cups(t))
	for place, want := range []int{0, 2, 1, 2} {
		if pits[place].Number(1) != want {
			t.Fatalf("cup %d should hold %d:\n%s", place, want, s.Text())
		}
	}
}

func TestTheFooterCanBeClicked(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	viewertest.Holds(s.Click("↓ sowing", 0, 0, tcell.ButtonPrimary).Click("↓ sowing", 4, 0, tcell.ButtonPrimary), "4 3 1 1 1")
	viewertest.Holds(s.Click("↑↓", 0, 0, tcell.ButtonPrimary), "5 3 2")
	s.Click("Space play", 7, 0, tcell.ButtonPrimary).Sees("playing")
	s.Click("? help", 0, 0, tcell.ButtonPrimary).Click("edit the cups", 0, 0, tcell.ButtonPrimary).Sees("Editing")
}

func TestKeepingTheStartOfARun(t *testing.T) {
	var (
		kept    []automaton.Named
		failure error
	)
	s := viewertest.Watch(t, "5 1", viewertest.Options{
		Keep: func(n automaton.Named) (string, error) { kept = append(kept, n); return "mine.csv", failure },
		Kept: func() ([]automaton.Named, error) { return kept, nil },
	})
	s.Press("Down w my_find Enter").Sees("Kept in mine.csv")
	viewertest.Holds(s.Press("/ 9 Enter o").Sees("▸ my find", "walker").Press("Enter"), "5 1")
	failure = errors.New("the disk is full")
	s.Press("w x Enter").Sees("The disk is full.")
	failure = nil
	s.Press("w __ Enter").Sees("needs a letter").Press("Backspace My__Find Enter").Sees("already stands for 5 1")
	s.Press("Esc w parade Enter").Sees("already stands for 4 3 2 1")
	viewertest.Holds(s.Press("Esc / 7 Enter / MY_find Enter"), "5 1")
	viewertest.Watch(t, "5 1", viewertest.Options{}).Press("?").Lacks("keep this")
}

func TestThePromptRecallsAndComposes(t *testing.T) {
	s := viewertest.Watch(t, "1", viewertest.Options{}).Press("/ marching:3_0x2_pair Enter")
	viewertest.Holds(s, "3 2 1 0 0 2 1")
	viewertest.Holds(s.Press("/ 4_2 Enter / Up Up").Sees("pattern: marching:3 0x2 pair").Press("Down Enter"), "4 2")
	viewertest.Holds(s.Press("Down / @ring:5:relay Enter"), "3 1 1 1 0 @ring:5:relay")
	viewertest.Holds(s.Press("/ @ring:3 Enter").Sees("pattern: @ring:3").Press("Esc"), "3 1 1 1 0 @ring:5:relay")
}

func TestAPromptKeepsAWrongAnswerAndRecallsRightOnes(t *testing.T) {
	p := viewertest.WatchInPage(t, "3", viewertest.Options{}).Press("Type in").Answer("4 x")
	if prompt := p.View().Prompt; prompt == nil || prompt.Text != "4 x" || prompt.Note.Style != ui.Bad {
		t.Fatalf("the prompt is %+v", prompt)
	}
	viewertest.PageHolds(p.Answer("4 2"), "4 2")
	for _, key := range []string{"/", "7", "PageUp", "F5", "Enter", "/"} { // sooner than the field is there
		p.Send(ui.PageInput{Kind: ui.Typed, Text: key})
	}
	viewertest.PageHolds(p, "7")
	if earlier := p.View().Prompt.Earlier; !slices.Equal(earlier, []string{"4 2", "7"}) {
		t.Errorf("it recalls %q", earlier)
	}
	if p.Send(ui.PageInput{Kind: ui.Typed, Text: "Escape"}).View().Prompt != nil {
		t.Error("Esc has not closed it")
	}
}

// A key needs no button if a finger has another way: a tap on the thing, or scrolling.
func TestEveryKeyHasAButtonOrAGesture(t *testing.T) {
	otherWays := []string{"that many pebbles", "a page up, down", "go back", "look back, ahead"}
	for _, mode := range []string{"Pause", "Edit", "Space-time", "Patterns", "Rules", "What came before", "Take to the lab"} {
		p := viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "3")}).Press("Play", mode, "Help")
		for _, row := range p.View().Help.Rows {
			if len(row.Buttons) == 0 && !slices.Contains(otherWays, row.Help) {
				t.Errorf("after %s, %q has no button", mode, row.Help)
			}
		}
	}
}

func TestANewRandomStartKeepsThePebblesAndTheBoard(t *testing.T) {
	var seed uint64
	s := viewertest.Watch(t, "box-collision", viewertest.Options{Seed: func() uint64 { seed++; return seed }})
	viewertest.Holds(s.Press("n").Sees("random:7:1"), viewertest.Pattern(t, "random:7:1 @line:boxball").Notation())
	viewertest.Holds(s.Press("n"), viewertest.Pattern(t, "random:7:2 @line:boxball").Notation())
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{Quiz: true})
	footer := func() string { return strings.Replace(strings.Join(s.Rows()[22:], "\n"), "pause", "play ", 1) }
	first := footer()
	for _, keys := range []string{"_", "v", "+ + + + + +", "z z", "] ]", "f", "/ 1000 Enter"} {
		if s.Press(keys); footer() != first {
			t.Errorf("after %s the footer went from\n%s\nto\n%s", keys, first, footer())
		}
	}
}

func TestTheWordOfAPairGoesForward(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{}).Click("speed", 0, 0, tcell.ButtonPrimary).Sees("16/s").Click("-+", 0, 0, tcell.ButtonPrimary).Sees("8/s")
	viewertest.Holds(s.Press("a").Click("> order", 3, 0, tcell.ButtonPrimary), "4 3 2 1")
	viewertest.Holds(s.Click("u undo", 3, 0, tcell.ButtonPrimary), "3 2 1")
}

func TestEachModeHasHelpOfItsOwnThatSuitsTheRule(t *testing.T) {
	for text, modes := range map[string]map[string]string{
		"3 4 2 1":       {"Restart": "marching group", "What came before": "Garden of Eden", "Space-time": "time runs down", "Edit": "tap adds"},
		"tiny-loop":     {"Restart": "No law"},
		"3 @line:sweep": {"Restart": "next full cup", "What came before": "just one way"},
		"box-collision": {"Restart": "box-ball"},
	} {
		for button, want := range modes {
			if about := viewertest.WatchInPage(t, text, viewertest.Options{}).Press(button, "Help").View().Help.About; !strings.Contains(about, want) {
				t.Errorf("%s after %s: %q is not in %q", text, button, want, about)
			}
		}
	}
}

func TestTheKeyThatAScreenAsksForIsInItsFooter(t *testing.T) {
	viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true}).Sees("press ↓", "↓ sow once", "u undo")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("e Up").Sees("u undo")
}

func TestTypingAndPasting(t *testing.T) {
	s := viewertest.Watch(t, "1", viewertest.Options{Seed: func() uint64 { return 7 }})
	s.Press("/ 4_2.5_q Enter").Sees(`"2.5" is not a whole number`, "pattern: 4 2.5 q")
	viewertest.Holds(s.Press("Backspace Backspace Backspace Backspace Enter"), "4 2")
	viewertest.Holds(s.Paste("9 0 1 @ring:4\n").Press("Enter"), "9 0 1 0 @ring:4")
	viewertest.Holds(s.Press("/ 2_1 Enter"), "2 1 0 0 @ring:4")
	s.Press("/ random:20_@line Enter").Sees("random:20:7")
	s.Press("/ 100001 Enter").Sees("the limit is 100000")
}

func TestSaving(t *testing.T) {
	var failure error
	s := viewertest.Watch(t, "5 1", viewertest.Options{Save: func(_ context.Context, start timeline.Start, _ bool) (string, error) {
		return start.Pattern.String() + ".png", failure
	}})
	s.Press("Down s").Sees("Saved 5 1.png")
	failure = errors.New("the disk is full")
	s.Press("s").Sees("The disk is full.")
}

func TestOneSaveAtATime(t *testing.T) {
	var saves atomic.Int64
	s := viewertest.Watch(t, "1", viewertest.Options{Save: func(context.Context, timeline.Start, bool) (string, error) { return fmt.Sprint(saves.Add(1)), nil }})
	s.Write("sssss")
	s.Sees("Saved 1").Press("s").Sees("Saved 2")
}

func TestAPasteOfSeveralLinesIsNotOnePattern(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "1", viewertest.Options{}).Paste("4 2 2\n4 3 1").Sees("several lines").Press("Enter"), "1")
}
