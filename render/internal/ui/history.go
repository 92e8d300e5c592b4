package ui

import "slices"

// historyLimit bounds the memory of a screen that is used for hours.
const historyLimit = 1000

// A History is the states that a screen has been in, and an index into them.
type History[S any] struct {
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
	if len(h.steps) == historyLimit {
		h.steps = slices.Delete(h.steps, 1, 2) // the first state stays within reach
	}
	h.steps = append(h.steps, step[S]{state: s})
	h.at = len(h.steps) - 1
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
	return true
}
