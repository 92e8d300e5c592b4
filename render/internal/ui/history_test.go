package ui

import (
	"slices"
	"testing"
)

// A tally is a screen whose state is one number.
type tally struct {
	History[int]
	state int
}

func (s *tally) attach(l *Loop) *tally {
	s.Save = func() int { return s.state }
	s.Show = func(state int) { s.state = state }
	s.Attach(l, Remote[int]{})
	return s
}

// key changes the state as one key does, and then records that.
func (s *tally) key(state int, record func(name string)) {
	s.mark()
	s.state = state
	record("the key")
}

func (s *tally) undoAll() (states []int) {
	for s.travel(-1) {
		states = append(states, s.state)
	}
	return states
}

func TestHistoryIsBoundedAndKeepsItsFirstState(t *testing.T) {
	s := new(tally).attach(new(Loop))
	for i := range 3 * historyLimit {
		s.key(i+1, s.Record)
	}
	if states := s.undoAll(); len(states) != historyLimit || s.state != 0 {
		t.Errorf("%d acts, from %d", len(states), s.state)
	}
	if s.key(7, s.Record); s.travel(+1) || s.state != 7 {
		t.Error("a new act kept a future")
	}
}

func TestHistoryKeepsToItsBudget(t *testing.T) {
	s := new(tally).attach(new(Loop))
	s.Weigh = func(int) int { return historyBudget / 10 }
	for i := range 100 {
		s.key(i+1, s.Record)
	}
	if states := s.undoAll(); len(states) != 10 || states[0] != 99 {
		t.Errorf("undo went through %v", states)
	}
}

func TestARunIsOneActAndSoIsOneKey(t *testing.T) {
	s := new(tally).attach(new(Loop))
	s.key(1, s.Continue)
	s.key(2, s.Continue)
	s.key(30, func(string) { s.EndRun() })
	s.key(31, s.Continue)
	s.Do("more of the same key", 32)
	if states := s.undoAll(); !slices.Equal(states, []int{30, 0}) || !s.travel(+1) || s.state != 30 {
		t.Errorf("undo went through %v, and redo to %d", states, s.state)
	}
}

func TestUndoSaysWhatItTookBackAndReversesItsEffect(t *testing.T) {
	loop := new(Loop)
	s := new(tally).attach(loop)
	var calls []int
	s.key(9, func(name string) { s.RecordEffect(name, func(by int) { calls = append(calls, by) }) })
	if s.travel(-1); s.state != 0 || loop.message.text != "Undid the key." {
		t.Errorf("undo shows %d, and says %q", s.state, loop.message.text)
	}
	if s.travel(+1); s.state != 9 || !slices.Equal(calls, []int{-1, +1}) {
		t.Errorf("redo shows %d, and the effect was called with %v", s.state, calls)
	}
}

func TestARunOfStepsEndsWithAnUndo(t *testing.T) {
	s := new(tally).attach(new(Loop))
	s.key(1, s.Continue)
	s.travel(-1)
	s.key(2, s.Continue)
	s.key(3, s.Continue)
	if states := s.undoAll(); !slices.Equal(states, []int{0}) {
		t.Errorf("undo goes through %v", states)
	}
}
