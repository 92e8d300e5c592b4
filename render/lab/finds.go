package lab

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Find is a period that a pupil has found in the lab's quiz.
type Find struct {
	Board           automaton.Board
	Pebbles, Period int
}

// A FindStore holds the finds of the quiz.
type FindStore interface {
	Load() []Find
	Store([]Find)
}

// FindsInMemory last until the program ends.
type FindsInMemory struct{ finds []Find }

// Load returns the finds, in a new slice.
func (m *FindsInMemory) Load() []Find { return slices.Clone(m.finds) }

// Store replaces the finds.
func (m *FindsInMemory) Store(finds []Find) { m.finds = finds }

// showsFinds reports whether the chart has those in place of the law.
func (m *View) showsFinds() bool { return m.timeline.IsQuiz || m.timeline.IsHidden }

// noteFind adds the period whose answer is shown.
func (m *View) noteFind() {
	p := m.run().Now()
	_, isGuessed := m.judgement()
	find := Find{p.Board(), p.Pebbles(), m.period()}
	if (isGuessed || m.timeline.IsQuiz && !m.timeline.IsHidden) && find.Period > 0 && !slices.Contains(m.finds, find) {
		m.addFinds(find)
	}
}

// isKnown keeps a quiz from giving away the periods that no one has asked for.
func (m *View) isKnown(pebbles, period int) bool {
	return !m.showsFinds() || slices.Contains(m.finds, Find{m.run().Now().Board(), pebbles, period})
}

// addFinds loads the store first, for another tab may have added to it.
func (m *View) addFinds(finds ...Find) {
	m.finds = m.store.Load()
	for _, find := range finds {
		if !slices.Contains(m.finds, find) {
			m.finds = append(m.finds, find)
		}
	}
	m.store.Store(m.finds)
}

// clearFinds hides the present answer too, which would otherwise be found again at once.
func (m *View) clearFinds() {
	cleared := m.store.Load()
	travel := func(by int) {
		if by < 0 {
			m.addFinds(cleared...)
		} else {
			m.store.Store(nil)
			m.timeline.Loop.Say("Cleared " + words.Count(len(cleared), "find") + ". Undo brings them back.")
		}
		m.timeline.Show(m.timeline.State)
	}
	m.timeline.History.RecordEffect("the clearing of the finds", travel)
	m.timeline.IsHidden, m.timeline.Lab.Guess = true, 0
	travel(+1)
}

func (m *View) clearKey() ui.Binding {
	return ui.Bind("", "clear the finds", m.clearFinds, 'C').IdleIf(len(m.finds) == 0).Buttons(ui.OneTapFurther, "Clear the finds")
}
