package automaton

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

// forEachPassRule runs a test on seeded rows under each rule, with its model.
func forEachPassRule(t *testing.T, test func(t *testing.T, p Pattern, byHand func([]int) []int)) {
	t.Helper()
	for _, c := range []struct {
		board    Board
		mostHeld int
		byHand   func([]int) []int
	}{{sweepLine, 4, sweepByHand}, {boxBallLine, 1, boxBallByHand}} {
		t.Run(c.board.String(), func(t *testing.T) {
			random := seeded(3)
			for i := 0; i < 300 && !t.Failed(); i++ {
				test(t, must(New(c.board, randomRow(random, 30, c.mostHeld)...)), c.byHand)
			}
		})
	}
}

func TestPassesEqualTheModel(t *testing.T) {
	forEachPassRule(t, func(t *testing.T, p Pattern, byHand func([]int) []int) {
		ground, stepped, sower := p.Cups(), Moment{Pattern: p}, NewSower(p)
		for _, passes := range []int64{1, 2, 0, 7, 40} {
			for range passes {
				ground, stepped = byHand(ground), stepped.Next()
			}
			cups, rear := fromTheRear(ground)
			if err := sower.Advance(t.Context(), passes, nil); err != nil || !same(sower.Moment(), stepped) ||
				!slices.Equal(stepped.Pattern.Cups(), cups) || stepped.Rear != rear {
				t.Fatalf("%v: steps give %v and the sower %v (%v), want %v at %d", p, stepped, sower.Moment(), err, cups, rear)
			}
			if front := sower.Front(3).Pattern; front.Cup(0) != cups[0] || front.Cup(2) != stepped.Pattern.Cup(2) {
				t.Fatalf("%v begins with %v, want %v", p, front, cups)
			}
		}
	})
}

func TestAPassUndoneGivesTheStart(t *testing.T) {
	forEachPassRule(t, func(t *testing.T, p Pattern, _ func([]int) []int) {
		before := slices.Collect(p.Step().Predecessors())
		if len(before) != 1 || !before[0].Pattern().Equal(p) || p.IsGardenOfEden() {
			t.Errorf("%v: the step after it comes from %v", p, before)
		}
	})
}

func TestOneHandGoesAlongTheRow(t *testing.T) {
	forEachPassRule(t, func(t *testing.T, p Pattern, byHand func([]int) []int) {
		after := byHand(p.Cups())
		ground := slices.Concat(p.Cups(), make([]int, len(after)))
		hand, at := 0, -1
		for beat := 1; beat <= p.Beats(); beat++ {
			s := p.AtBeat(beat)
			taken := s.Hand() - hand
			if s.At() <= at || taken != -1 && taken != ground[s.At()] || taken == 0 || (taken > 0) != (s.Emptied() == s.At()) {
				t.Fatalf("%v, beat %d: the hand goes from cup %d to %d, and takes %d", p, beat, at, s.At(), taken)
			}
			hand, at = s.Hand(), s.At()
			ground[at] -= taken
			for cup, held := range ground {
				if s.Cup(cup) != held {
					t.Fatalf("%v, beat %d: cup %d holds %d, want %d", p, beat, cup, s.Cup(cup), held)
				}
			}
		}
		if hand != 0 || !slices.Equal(withoutEmptyEnd(ground), withoutEmptyEnd(after)) {
			t.Errorf("%v: the beats leave %v and %d in hand, want %v", p, ground, hand, after)
		}
	})
}

func TestARandomStartPastTheLimitOfCupsIsRefusedWithoutBeingLaidOut(t *testing.T) {
	for _, b := range LineBoards()[1:] {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parser{Board: b}.Read("random:1e8:1")
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "too many cups") || taken > 8*MaxCups {
			t.Errorf("on %v it took %d bytes, and ended with %v", b, taken, err)
		}
		if _, err := RandomStarts(b, MaxPebbles, 1); err == nil {
			t.Errorf("RandomStarts takes it on %v", b)
		}
	}
}
