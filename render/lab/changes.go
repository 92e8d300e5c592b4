package lab

import (
	"cmp"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/timeline"
)

// show makes a start of the lab's own making the present one, as an act.
func (m *View) show(act string, start timeline.Start, isPoked, isFull bool) {
	s := m.timeline.Replaced(start)
	s.InLab, s.Lab.IsPoked, s.Lab.IsFull = true, isPoked, isFull
	m.timeline.History.Do(act, s)
}

func (m *View) set(act string, g automaton.Group) {
	if p := g.Pattern(); m.timeline.Loop.Try(timeline.CheckLimit(p)) {
		m.show(act, m.run().Placed(p, 0), false, g.Filled() == g.Slots())
	}
}

func (m *View) toggle() {
	switch g, isGroup := m.group(); {
	case isGroup:
		m.set("the change of an extra", g.Toggle(m.timeline.Lab.Slot))
	case m.marks().Pile(m.timeline.Lab.Slot, m.run().Now().Cup(m.timeline.Lab.Slot)).HasExtra:
		m.addToSlot(-1)
	default:
		m.addToSlot(+1)
	}
}

// clickSlot pauses first, so that the slot stays under the pointer.
func (m *View) clickSlot(slot int) {
	m.timeline.Clock.Halt()
	m.timeline.Lab.Slot = slot
	m.toggle()
}

// addToSlot is for a group that has yet to heal.
func (m *View) addToSlot(pebbles int) {
	m.timeline.Clock.Halt()
	if start, canAdd := m.timeline.Added(m.timeline.Lab.Slot, pebbles); canAdd {
		_, isGroup := start.Pattern.Group()
		m.show("the change of an extra", start, !isGroup, false)
	}
}

// poke moves one pebble to another cup, so that there is something to heal. If it can, it takes one of
// the staircase from the chosen cup to the next empty slot, which makes one hole and one more extra.
func (m *View) poke() {
	t, r := m.timeline, m.run()
	t.Clock.Halt()
	for _, from := range m.slotsFrom(t.Lab.Slot) {
		for _, to := range append(m.slotsFrom(from+1), r.Marks.Slots()) {
			added, _, addErr := r.Now().Add(to, +1)
			p, rear, takeErr := added.Add(from, -1)
			if _, isGroup := p.Group(); cmp.Or(addErr, takeErr) == nil && !isGroup && from != to {
				m.show("the poke", r.Placed(p, rear), true, false)
				return
			}
		}
	}
	t.Loop.Refuse("One pebble alone is a marching group, wherever it lies.")
}

// slotsFrom returns all the slots, round the necklace from one of them. Those without an extra come first.
func (m *View) slotsFrom(first int) []int {
	r := m.run()
	var empty, full []int
	for i := range r.Marks.Slots() {
		if slot := (first + i) % r.Marks.Slots(); r.Marks.Pile(slot, r.Now().Cup(slot)).HasExtra {
			full = append(full, slot)
		} else {
			empty = append(empty, slot)
		}
	}
	return append(empty, full...)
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
