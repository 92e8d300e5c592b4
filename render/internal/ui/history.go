package ui

import "slices"

// These bound the memory of a screen that is used for hours.
const (
	historyLimit  = 1000     // states
	historyBudget = 32 << 20 // bytes
)

// A History is the states that a screen has been in, and an index into them.
type History[S any] struct {
	// Weigh, if not nil, returns about how many bytes a state holds.
	Weigh func(S) int

	steps []step[S]
	at    int
}

type step[S any] struct {
	state S
	run   bool // Continue may go on with it
}

// Now returns the present state. There must have been a Push.
func (h *History[S]) Now() S { return h.steps[h.at].state }

// Push makes s the present state, as a new undo step.
func (h *History[S]) Push(s S) {
	if len(h.steps) > 0 {
		h.dropFuture()
	}
	h.steps = append(h.steps, step[S]{state: s})
	for len(h.steps) > historyLimit || len(h.steps) > 3 && h.weight() > historyBudget {
		h.steps = slices.Delete(h.steps, 1, 2) // the first state stays within reach
	}
	h.at = len(h.steps) - 1
}

func (h *History[S]) weight() (bytes int) {
	for i := 0; h.Weigh != nil && i < len(h.steps); i++ {
		bytes += h.Weigh(h.steps[i].state)
	}
	return bytes
}

// Amend makes s the present state, within the present undo step.
func (h *History[S]) Amend(s S) {
	h.dropFuture()
	h.steps[h.at].state = s
}

// Continue makes s the present state. An unbroken run of these calls is one undo step.
func (h *History[S]) Continue(s S) {
	if !h.steps[h.at].run {
		h.Push(s)
		h.steps[h.at].run = true
	}
	h.Amend(s)
}

func (h *History[S]) dropFuture() { h.steps = slices.Delete(h.steps, h.at+1, len(h.steps)) }

// Travel undoes (-1) or redoes (+1) a step, and reports whether there was one.
func (h *History[S]) Travel(by int) bool {
	if h.at+by < 0 || h.at+by >= len(h.steps) {
		return false
	}
	h.at += by
	h.steps[h.at].run = false // what comes next is a step of its own
	return true
}
