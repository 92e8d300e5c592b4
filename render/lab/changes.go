package lab

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// show makes a start of the lab's own making the present one, as an act.
func (m *View) show(act string, start timeline.Start, isPoked, isFull bool) {
	s := m.timeline.Replaced(start)
	s.InLab, s.Lab.IsPoked, s.Lab.IsFull = true, isPoked, isFull
	m.timeline.History.Do(act, s)
}

func (m *View) set(act string, g automaton.Group) {
	if !timeline.Admits(g.Pattern()) {
		m.timeline.Loop.Refuse(ui.Sentence(timeline.ErrLimit))
		return
	}
	m.show(act, m.run().Placed(g.Pattern(), 0), false, g.Filled() == g.Slots())
}

func (m *View) toggle() {
	switch g, isGroup := m.group(); {
	case isGroup:
		m.set("the change of an extra", g.Toggle(m.timeline.Lab.Slot))
	case m.marks().Pile(m.timeline.Lab.Slot, m.run().Now().Cup(m.timeline.Lab.Slot)).HasExtra:
		m.poke(-1)
	default:
		m.poke(+1)
	}
}

// clickSlot pauses first, so that the slot stays under the pointer.
func (m *View) clickSlot(slot int) {
	m.timeline.Clock.Halt()
	m.timeline.Lab.Slot = slot
	m.toggle()
}

// poke takes a pebble out of the chosen cup, or adds one. That may leave a hole or a stray.
func (m *View) poke(pebbles int) {
	m.timeline.Clock.Halt()
	if start, canAdd := m.timeline.Added(m.timeline.Lab.Slot, pebbles); canAdd {
		_, isGroup := start.Pattern.Group()
		m.show("the poke", start, !isGroup, false)
	}
}

func (m *View) changeOrder(by int) {
	g, err := automaton.Marching(m.run().Now().Board(), m.order()+by)
	if m.timeline.Loop.Try(err) {
		m.timeline.Lab.Slot = 0
		m.set("the change of order", g)
	}
}

func (m *View) changeCycle(by int) {
	p := m.run().Now()
	g, isGroup := p.Group()
	next := g.Next
	if by < 0 {
		next = g.Previous
	}
	switch {
	case !isGroup:
		m.openCycle(p.Pebbles(), m.families[0].Period, 0)
	case next() == g.Name():
		m.timeline.Loop.Refuse("There is no other cycle of " + words.Count(g.Pebbles(), "pebble") + ".")
	default:
		m.set("the change of necklace", next())
	}
}

// openCycle shows one of the cycles that have those pebbles and that period.
func (m *View) openCycle(pebbles, period, place int) {
	cycles, err := automaton.CyclesOfPeriod(m.run().Now().Board(), pebbles, period)
	if !m.timeline.Clock.Try(err) {
		return
	}
	for cycle := range cycles {
		if place == 0 {
			m.set("the change of necklace", cycle)
			return
		}
		place--
	}
}
