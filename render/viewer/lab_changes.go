package viewer

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

func (m *lab) set(g automaton.Group) { m.change(g, false) }

func (m *lab) change(g automaton.Group, isEdit bool) {
	if !admits(g.Pattern()) {
		m.loop.Refuse(ui.Sentence(errLimit))
		return
	}
	next := m.snapshotWith(m.run().placed(g.Pattern(), 0))
	next.allSlotsFilled, next.isEdit = g.Filled() == g.Slots(), isEdit
	m.push(next)
}

func (m *lab) toggle() {
	switch g, isGroup := m.group(); {
	case isGroup:
		m.change(g.Toggle(m.cursor), true)
	case m.marks().Pile(m.cursor, m.run().now().Cup(m.cursor)).HasExtra:
		m.poke(-1)
	default:
		m.poke(+1)
	}
}

// clickSlot pauses first, so that the slot stays under the pointer.
func (m *lab) clickSlot(slot int) {
	m.halt()
	m.cursor = slot
	m.toggle()
}

// poke takes a pebble out of the chosen cup, or adds one. That may leave a hole or a stray.
func (m *lab) poke(pebbles int) {
	m.halt()
	p, rear, canAdd := m.addToCup(m.cursor, pebbles)
	if !canAdd {
		return
	}
	next := m.snapshotWith(m.run().placed(p, rear))
	_, isGroup := p.Group()
	next.isPoked, next.isEdit = !isGroup, true
	m.push(next)
}

func (m *lab) changeOrder(by int) {
	g, err := automaton.Marching(m.run().now().Board(), m.order()+by)
	if m.loop.Try(err) {
		m.cursor = 0
		m.set(g)
	}
}

func (m *lab) changeCycle(by int) {
	p := m.run().now()
	g, isGroup := p.Group()
	next := g.Next
	if by < 0 {
		next = g.Previous
	}
	switch {
	case !isGroup:
		m.openCycle(p.Pebbles(), m.families[0].Period, 0)
	case next() == g.Name():
		m.loop.Refuse("There is no other cycle of " + words.Count(g.Pebbles(), "pebble") + ".")
	default:
		m.set(next())
	}
}

// openCycle shows one of the cycles that have those pebbles and that period.
func (m *lab) openCycle(pebbles, period, place int) {
	cycles, err := automaton.CyclesOfPeriod(m.run().now().Board(), pebbles, period)
	if !m.try(err) {
		return
	}
	for cycle := range cycles {
		if place == 0 {
			m.set(cycle)
			return
		}
		place--
	}
}
