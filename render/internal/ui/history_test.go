package ui

import (
	"slices"
	"testing"
)

func undo(h *History[int]) bool { return h.Travel(-1, func(int) {}) }
func redo(h *History[int]) bool { return h.Travel(+1, func(int) {}) }

func TestHistoryIsBoundedAndKeepsItsFirstState(t *testing.T) {
	var h History[int]
	for i := range 3 * historyLimit {
		h.Push(i)
	}
	for undo(&h) {
		continue
	}
	if len(h.steps) != historyLimit || h.Now() != 0 {
		t.Errorf("%d states, from %d", len(h.steps), h.Now())
	}
	h.Push(7)
	if redo(&h) || h.Now() != 7 {
		t.Error("a new act kept a future")
	}
}

func TestHistoryKeepsToItsBudget(t *testing.T) {
	h := History[int]{Weigh: func(int) int { return historyBudget / 10 }}
	for i := range 100 {
		h.Push(i)
	}
	if !undo(&h) || h.Now() != 98 || len(h.steps) != 10 {
		t.Errorf("%d states, with %d before the last", len(h.steps), h.Now())
	}
}

func TestAmendingIsNoActButEndsARun(t *testing.T) {
	var h History[int]
	h.Push(0)
	h.Continue(1)
	h.Continue(2)
	h.Amend(30)
	h.Continue(31)
	var states []int
	for undo(&h) {
		states = append(states, h.Now())
	}
	h.Amend(5)
	if !slices.Equal(states, []int{30, 0}) || !redo(&h) || h.Now() != 30 {
		t.Errorf("undo went through %v, and redo to %d", states, h.Now())
	}
}

func TestAnEffectIsUndoneAndLeavesTheState(t *testing.T) {
	var h History[int]
	var calls []int
	h.Push(1)
	h.PushEffect(func(by int) { calls = append(calls, by) })
	h.Amend(9)
	for _, by := range []int{-1, +1} {
		h.Travel(by, func(int) { t.Error("a state was restored") })
		if h.Now() != 9 {
			t.Errorf("the state has become %d", h.Now())
		}
	}
	if !slices.Equal(calls, []int{-1, +1}) {
		t.Errorf("the effect was called with %v", calls)
	}
}

func TestLatestPrefersThePastToWhatWasUndone(t *testing.T) {
	var h History[int]
	for _, state := range []int{2, 4, 5, 6, 9} {
		h.Push(state)
	}
	undo(&h)
	undo(&h)
	even, _ := h.Latest(func(n int) bool { return n%2 == 0 })
	large, _ := h.Latest(func(n int) bool { return n > 5 })
	if _, found := h.Latest(func(n int) bool { return n < 0 }); even != 4 || large != 6 || found {
		t.Errorf("it finds %d, %d and %v", even, large, found)
	}
}
