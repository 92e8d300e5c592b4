package viewer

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

// findsInMemory last until the program ends.
type findsInMemory struct{ finds []Find }

func (m *findsInMemory) Load() []Find       { return slices.Clone(m.finds) }
func (m *findsInMemory) Store(finds []Find) { m.finds = finds }

// showsFinds reports whether the chart has those in place of the law.
func (m *lab) showsFinds() bool { return m.settings.Quiz || m.hidden }

// noteFind adds the period whose answer is shown.
func (m *lab) noteFind() {
	p := m.run().now()
	_, isGuessed := m.judgement()
	find := Find{p.Board(), p.Pebbles(), m.period()}
	if (isGuessed || m.settings.Quiz && !m.hidden) && find.Period > 0 && !slices.Contains(m.finds, find) {
		m.addFinds(find)
	}
	m.mostFound = max(m.mostFound, p.Pebbles())
	for _, find := range m.finds {
		if find.Board == p.Board() {
			m.mostFound = max(m.mostFound, find.Pebbles)
		}
	}
}

// isKnown keeps a quiz from giving away the periods that no one has asked for.
func (m *lab) isKnown(pebbles, period int) bool {
	return !m.showsFinds() || slices.Contains(m.finds, Find{m.run().now().Board(), pebbles, period})
}

// addFinds loads the store first, for another tab may have added to it.
func (m *lab) addFinds(finds ...Find) {
	m.finds = m.settings.Finds.Load()
	for _, find := range finds {
		if !slices.Contains(m.finds, find) {
			m.finds = append(m.finds, find)
		}
	}
	m.settings.Finds.Store(m.finds)
}

// clearFinds hides the present answer too, which would otherwise be found again at once.
func (m *lab) clearFinds() {
	cleared := m.settings.Finds.Load()
	travel := func(by int) {
		if by < 0 {
			m.addFinds(cleared...)
			m.loop.Say("The finds are back.")
		} else {
			m.settings.Finds.Store(nil)
			m.hidden, m.guess, m.mostFound = true, guess{}, 0
			m.loop.Say("Cleared " + words.Count(len(cleared), "find") + ". Undo brings them back.")
		}
		m.mode.refresh()
	}
	m.history.PushEffect(travel)
	travel(+1)
}

func (m *lab) clearKey() ui.Binding {
	return ui.Bind("", "clear the finds", m.clearFinds, 'C').IdleIf(len(m.finds) == 0).Buttons(ui.OneTapFurther, "Clear the finds")
}
