package timeline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestSteppingBackShowsWhatSteppingOnShowed(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "3 1 0 1 @ring:4:relay"} {
		s := viewertest.Watch(t, text, viewertest.Options{})
		counts := func() string {
			v := viewertest.SightOf(s).Cups(t)
			return fmt.Sprint(v[0], v.InHand(), v[1:].All(`[●◆]`))
		}
		var shown []string
		for range 12 {
			shown = append(shown, counts())
			s.Press("Right")
		}
		for i, want := range slices.Backward(shown) {
			if s.Press("Left"); counts() != want {
				t.Fatalf("after %d pebbles the way back differs:\n%s", i, s.Text())
			}
		}
		s.Press("Left").Sees("step 0").Lacks("in hand")
	}
}

func TestEachKeyThatStepsAlsoPauses(t *testing.T) {
	for _, keys := range []string{"Right", "Left", "Down", "Up", "e", "a", "b", "Down _ u", "t Down"} {
		viewertest.Watch(t, "4 2 2", viewertest.Options{}).Press("_").Beats(7).Sees("playing").Press(keys).Sees("paused")
	}
}

func TestLeavingASowingHalfDonePutsItsPebblesBack(t *testing.T) {
	for _, keys := range []string{"Up", "e", "a", "b", "g 1 Enter"} {
		s := viewertest.Watch(t, "4 2 2", viewertest.Options{}).Press("Down Right").Sees("in hand")
		viewertest.Holds(s.Press(keys).Lacks("in hand").Sees("step 1 "), "3 3 1 1")
	}
}

func TestFollowingSaysWhichWayItWasSwitched(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{})
	s.Press("f").Sees("The view follows")
	s.Press("f").Sees("The view holds still")
}

func TestAMoveComesToRest(t *testing.T) {
	const rest = "1 6 1 6 6 6 0 1 6 6 2 7 @ring:12:relay"
	s := viewertest.Watch(t, "relay-opening", viewertest.Options{}).Sees("comes to rest after 5 sowings", "5 to go")
	viewertest.Holds(s.Press("_").Beats(999).Sees("step 5", "paused", "‹ at rest", "At rest"), rest)
	viewertest.Holds(s.Press("Right").Sees("The move is over").Press("_").Beats(9).Sees("paused"), rest)
	viewertest.Holds(s.Press("r g 1e15 Enter").Sees("step 5", "0  ▸4 4"), rest)
	viewertest.Holds(s.Press("r c"), rest)
	viewertest.Watch(t, "relay-opening", viewertest.Options{Quiz: true}).Sees("Will the move ever end").Lacks("rest")
}

func TestSteppingByPebblesAndSowings(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Sees("period 1", "transient 13", "cycle 4 3 2 1", "1 hole, 1 extra", "paused")
	viewertest.Holds(s.Press("Right").Sees("2 in hand", "5     2     1"), "3 4 2 1")
	viewertest.Holds(s.Press("Right l").Sees("step 1").Lacks("in hand"), "5 3 2")
	viewertest.Holds(s.Press("Left").Sees("step 0", "1 in hand"), "3 4 2 1")
	viewertest.Holds(s.Press("Down j PgDn").Sees("2   ·  ·  4  3 (1) 1 <1>"), "4 2 2 2")
	viewertest.Holds(s.Press("Up k"), "5 3 2")
	viewertest.Holds(s.Press("c").Sees("step 13", "the cycle begins", "only period 1").Press("Down").Sees("It has settled"), "4 3 2 1")
	viewertest.Holds(s.Press("r Up").Sees("This is step 0"), "3 4 2 1")
}

func TestOnlySpaceEndsAPause(t *testing.T) {
	s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("f c r / 2 Enter o Enter u + + -")
	if s.Model.Rate() != 0 {
		t.Fatal("it plays")
	}
	viewertest.Holds(s.Press("_").Sees("playing 16/s").Beats(3), "1 1") // a beat to lift, and two to drop
}

func TestGoToAStep(t *testing.T) {
	s := viewertest.Watch(t, "2 1 1", viewertest.Options{}).Press("g 1e16 Enter").Sees("past the limit", "go to step: 1e16")
	viewertest.Holds(s.Press("Backspace 5 Enter").Sees("step 1000000000000000"), "2 2") // 10^15 = 1 modulo 3
	viewertest.Holds(s.Press("Down").Sees("The steps go from 0 to"), "2 2")
	viewertest.Holds(s.Press(strings.Repeat("Up ", 100)), "2 1 1")
}

func TestAPassInWhichNoCupIsScoopedLeavesAllAsItIs(t *testing.T) {
	viewertest.Holds(viewertest.Watch(t, "1 1 @line:S2+/T", viewertest.Options{}).Press("Right Right Left _").Beats(3).Sees("step 4 ").Lacks("in hand"), "1 1 @line:S2+/T")
}
