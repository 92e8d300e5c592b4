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

// A step is one act of the user's, and the state that it has led to.
type step[S any] struct {
	state  S
	isRun  bool         // Continue may go on with it
	effect func(by int) // takes back (-1) or repeats (+1) what the act did outside the state; it may be nil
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

// PushEffect records an act that leaves the state as it is, and has changed something else. Undo
// calls effect with -1, and redo with +1.
func (h *History[S]) PushEffect(effect func(by int)) {
	h.Push(h.Now())
	h.steps[h.at].effect = effect
}

// Amend makes s the present state, for what happens by itself: playing, or the computer's reply.
// One undo takes it back together with the user's last act.
func (h *History[S]) Amend(s S) {
	h.steps[h.at].state = s
	h.steps[h.at].isRun = false
}

// Continue makes s the present state. An unbroken run of these calls is one undo step.
func (h *History[S]) Continue(s S) {
	if !h.steps[h.at].isRun {
		h.Push(s)
	}
	h.steps[h.at] = step[S]{state: s, isRun: true}
}

// Latest returns the state that matches and was the present one last: in the past, or else among those undone.
func (h *History[S]) Latest(matches func(S) bool) (state S, found bool) {
	past := slices.Clone(h.steps[:h.at+1])
	slices.Reverse(past)
	for _, step := range append(past, h.steps[h.at+1:]...) {
		if matches(step.state) {
			return step.state, true
		}
	}
	return state, false
}

func (h *History[S]) dropFuture() { h.steps = slices.Delete(h.steps, h.at+1, len(h.steps)) }

// Travel undoes (-1) or redoes (+1) a step, and reports whether there was one. It calls restore
// to have the new state shown, unless the step was an effect.
func (h *History[S]) Travel(by int, restore func(left S)) bool {
	if h.at+by < 0 || h.at+by >= len(h.steps) {
		return false
	}
	left, act := h.Now(), h.steps[max(h.at, h.at+by)]
	h.at += by
	h.steps[h.at].isRun = false // what comes next is a step of its own
	if act.effect != nil {
		h.Amend(left)
		act.effect(by)
	} else {
		restore(left)
	}
	return true
}
