package ui

import "slices"

// These bound the memory of a screen that is used for hours.
const (
	historyLimit  = 1000     // acts
	historyBudget = 32 << 20 // bytes
)

// A History lets the user undo the acts of a screen. The whole state of the screen is one value of
// plain data, and an act is remembered by the state that it has left.
type History[S any] struct {
	// Save returns the present state, and Show puts another in its place.
	Save func() S
	Show func(S)
	// Revise, if not nil, changes a state before undo or redo shows it.
	Revise func(S) S
	// Weigh, if not nil, returns about how many bytes a state holds.
	Weigh func(S) int

	loop         *Loop
	done, undone []act[S]
	before       S    // the state that the present key, click or result has found
	isRecorded   bool // that key, click or result has made an act already
	isInRun      bool // Continue may go on with the last act
}

type act[S any] struct {
	name   string // such as "the edit"
	left   S
	effect func(by int) // takes back (-1) or repeats (+1) what the act did outside the state; it may be nil
}

// An undoer is a History of any state, as the loop sees it.
type undoer interface {
	// mark comes before each key, click or result.
	mark()
	travel(by int) bool
}

// noHistory is that of a loop until one is attached.
type noHistory struct{}

func (noHistory) mark()           {}
func (noHistory) travel(int) bool { return false }

// Attach gives h the keys for undo and redo on a loop, and ties its screen to a page's address.
func (h *History[S]) Attach(l *Loop, remote Remote[S]) {
	h.loop = l
	l.history = h
	remote.attach(l, h)
}

func (h *History[S]) mark() { h.before, h.isRecorded = h.Save(), false }

// Do shows another state, as an act.
func (h *History[S]) Do(name string, next S) {
	h.Record(name)
	h.Show(next)
}

// Record makes an act of all that the present key, click or result changes. What then happens by
// itself, such as playing or the computer's reply, is undone with it.
func (h *History[S]) Record(name string) { h.RecordEffect(name, nil) }

// RecordEffect is [History.Record] for an act that has changed something outside the state. Undo
// calls effect with -1, and redo with +1.
func (h *History[S]) RecordEffect(name string, effect func(by int)) {
	if !h.isRecorded {
		h.add(act[S]{name, h.before, effect})
	}
	h.isRecorded = true
}

// RecordEarlier adds an act that was made before the screen opened.
func (h *History[S]) RecordEarlier(name string, left S) { h.add(act[S]{name: name, left: left}) }

// Continue is [History.Record], but an unbroken run of these calls is one act.
func (h *History[S]) Continue(name string) {
	if !h.isInRun {
		h.Record(name)
	}
	h.isInRun = true
}

// EndRun makes the next [History.Continue] an act of its own.
func (h *History[S]) EndRun() { h.isInRun = false }

func (h *History[S]) add(a act[S]) {
	h.done, h.undone, h.isInRun = append(h.done, a), nil, false
	for len(h.done) > historyLimit || len(h.done) > 2 && h.weight() > historyBudget {
		h.done = slices.Delete(h.done, 1, 2) // the first state stays within reach
	}
}

func (h *History[S]) weight() (bytes int) {
	for i := 0; h.Weigh != nil && i < len(h.done); i++ {
		bytes += h.Weigh(h.done[i].left)
	}
	return bytes
}

// travel undoes (-1) or redoes (+1) an act, and reports whether there was one.
func (h *History[S]) travel(by int) bool {
	from, to, verb := &h.done, &h.undone, "Undid "
	if by > 0 {
		from, to, verb = to, from, "Redid "
	}
	if len(*from) == 0 {
		return false
	}
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, act[S]{last.name, h.Save(), last.effect})
	h.isInRun = false
	h.loop.Say(verb + last.name + ".")
	if h.Revise != nil {
		last.left = h.Revise(last.left)
	}
	h.Show(last.left)
	if last.effect != nil {
		last.effect(by)
	}
	return true
}
