package ui

import "slices"

// historyLimit bounds the memory of a screen that is used for hours.
const historyLimit = 1000

// A History is the states that a screen has been in, and an index into them.
type History[S any] struct {
	states []S
	at     int
}

// Now returns the present state. There must have been a Push.
func (h *History[S]) Now() S { return h.states[h.at] }

// Push makes s the present state, as a new undo step.
func (h *History[S]) Push(s S) {
	if len(h.states) > 0 {
		h.states = slices.Delete(h.states, h.at+1, len(h.states))
	}
	if len(h.states) == historyLimit {
		h.states = slices.Delete(h.states, 1, 2) // the first state stays within reach
	}
	h.states = append(h.states, s)
	h.at = len(h.states) - 1
}

// Amend makes s the present state, within the present undo step.
func (h *History[S]) Amend(s S) {
	h.states = slices.Delete(h.states, h.at+1, len(h.states))
	h.states[h.at] = s
}

// Travel undoes (-1) or redoes (+1) a step, and reports whether there was one.
func (h *History[S]) Travel(by int) bool {
	if h.at+by < 0 || h.at+by >= len(h.states) {
		return false
	}
	h.at += by
	return true
}
