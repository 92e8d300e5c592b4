package render

import (
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// A lab is the mode in which one toggles the extras of a marching group.
type lab struct {
	*viewer
	cursor int

	families []automaton.Family // of the present pebble count
	finds    []Find             // as the store had them last
}

func (m *lab) chartTitle() string {
	if m.settings.Quiz {
		return "periods found"
	}
	return "period by pebbles"
}

// openLab keeps a periodic pattern. In place of any other it puts the largest
// marching group that its pebbles make.
func (v *viewer) openLab() {
	v.halt()
	if b := v.run().now().Board(); b.LawBoard() != b {
		v.openLabOnPlainLine()
		return
	}
	p := v.run().now()
	base, err := marchingWithin(p)
	if !v.try(err) {
		return
	}
	v.home, v.spacetime = &lab{viewer: v}, nil
	v.mode = v.home
	if _, periodic := p.Group(); !periodic {
		v.replace(v.run().placed(base.Pattern(), 0))
		v.loop.Say("The lab needs a cycle, so here is a marching group. " + v.loop.Either("u", "Undo") + " brings yours back.")
	} else if _, periodic := v.run().origin.Pattern.Group(); !periodic {
		v.replace(v.run().here()) // so that no step back leads off the cycle
	}
	v.mode.refresh()
	v.announce(false)
}

func (v *viewer) openLabOnPlainLine() {
	rule := v.run().now().Board().Rule().Name
	p, err := automaton.New(automaton.Board{}, v.run().now().Cups()...)
	if !v.try(err) {
		return
	}
	if _, periodic := p.Group(); !periodic {
		base, err := marchingWithin(p)
		if !v.try(err) {
			return
		}
		p = base.Pattern()
	}
	v.replace(v.run().placed(p, 0))
	v.openLab()
	v.loop.Say("Under " + rule + ", augmented groups move as in plain sowing, so the lab is on the plain line.")
}

// marchingWithin returns the largest marching group that the pebbles of p make.
func marchingWithin(p automaton.Pattern) (automaton.Group, error) {
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return automaton.Group{}, err
	}
	return automaton.Marching(p.Board(), first.Order())
}

// group returns the present pattern as the lab shows it.
func (m *lab) group() automaton.Group {
	p := m.run().now()
	g, _ := p.Group()
	if g.Filled() > 0 || !m.history.Now().allSlotsFilled {
		return g
	}
	below, err := automaton.Marching(p.Board(), g.Order()-1)
	if err != nil {
		return g
	}
	for slot := range below.Slots() {
		below = below.Toggle(slot)
	}
	return below
}

func (m *lab) refresh() {
	p := m.run().origin.Pattern
	if _, periodic := p.Group(); !periodic {
		m.leaveLab()
		return
	}
	m.cursor = min(m.cursor, m.group().Slots()-1)
	m.finds = m.settings.Finds.Load()
	if law, err := automaton.Law(p.Board(), p.Pebbles(), p.Pebbles()); err == nil {
		m.families = slices.Collect(law)
	}
}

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

func (m *lab) toggle() { m.change(m.group().Toggle(m.cursor), true) }

// clickSlot pauses first, so that the slot stays under the pointer.
func (m *lab) clickSlot(slot int) {
	m.halt()
	m.cursor = slot
	m.toggle()
}

func (m *lab) changeOrder(by int) {
	g, err := automaton.Marching(m.run().now().Board(), m.group().Order()+by)
	if err != nil {
		m.loop.Refuse(ui.Sentence(err))
		return
	}
	m.cursor = 0
	m.set(g)
}

func (m *lab) changeCycle(by int) {
	g, _ := m.run().now().Group()
	next := g.Next
	if by < 0 {
		next = g.Previous
	}
	if other := next(); other != g.Name() {
		m.set(other)
	} else {
		m.loop.Refuse("There is no other cycle of " + words.Count(g.Pebbles(), "pebble") + ".")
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

func (m *lab) keys() []ui.Binding {
	move := func(by int) { m.cursor = ui.Modulo(m.cursor+by, m.group().Slots()) }
	var ofQuiz []ui.Binding
	if m.settings.Quiz {
		ofQuiz = append(ofQuiz, m.clearKey())
	}
	return slices.Concat([]ui.Binding{
		ui.Axis("cup", "choose a cup", move, ui.Left, ui.Right, 'h', 'l').Buttons(ui.IfThereIsRoom, "Cup left", "Cup right"),
		ui.Bind("extra", "toggle its extra", m.toggle, ui.Enter).Buttons(ui.IfThereIsRoom, "Extra"),
	}, m.firstKeys(), []ui.Binding{
		m.sowingKey(),
		ui.Axis("order", "lower, higher order", m.changeOrder, '<', '>', ',', '.').Buttons(ui.AtHand, "Smaller", "Larger"),
		ui.Axis("cycle", "previous, next cycle", m.changeCycle, 'p', 'n').Buttons(ui.AtHand, "Cycle before", "Next cycle"),
		ui.Bind("leave", "leave the lab", m.leaveLab, ui.Escape, 'a').Buttons(ui.OneTapFurther, "Watch this pattern"),
	}, ofQuiz, ui.Quiet(m.commonKeys()...))
}

func (m *lab) about() string {
	return "Every cycle is a marching group with at most one extra ◆ in each slot ◇. A sowing leaves the group as it is, " +
		"and turns the extras by one place, like beads on a necklace. So the period is the length of the unit that " +
		"the necklace repeats. " + m.loop.Clicking("Click a cup or a bead, or press Enter, to toggle its extra.")
}

func (m *lab) status() string {
	switch g := m.group(); {
	case g.Filled() == g.Slots() && !m.hidden:
		return fmt.Sprintf("Every slot is filled: this is the next marching group, of order %d.", g.Order()+1)
	case g.Filled() == 0:
		return "Put an extra pebble in a slot ◇: " + m.loop.Either("press Enter, or click a cup.", "tap a cup. Or tap a mark in the chart.")
	}
	return m.loop.Either("Space sows it; Down makes one sowing.", "Play sows it; On makes one sowing.") + " Watch the extras ◆ go round."
}

func (m *lab) layOut(ui.Canvas) {
	if g := m.group(); !m.hidden && !m.isKnown(g.Pebbles(), g.Period()) {
		m.addFinds(Find{m.run().now().Board(), g.Pebbles(), g.Period()})
	}
}

func (m *lab) draw(c ui.Canvas) {
	g := m.group()
	s := m.run().sceneWith(&m.clock, g)
	face := s.Cup
	// The size depends on the order alone, so that toggling moves nothing.
	s.Usual = g.Order() + 1 // each layer has a pebble in the rear cup
	s.SettledCups = g.Slots()
	s.Fullest = s.Usual + 1
	s.Upright = true
	s.LookAt = func(cup int) { m.cursor = min(cup, g.Slots()-1) }
	if !m.playing && m.beat == 0 {
		s.Focus, s.Hand = m.cursor, stage.Hand{}
	}
	s.Cup = func(i int) stage.Cup {
		f := face(i)
		if i >= 0 && i < g.Slots() {
			f.Slot = m.beat == 0
			f.Chosen = i == m.cursor && !s.Hand.Shown
			f.Click = func(ui.Click) { m.clickSlot(i) }
		}
		return f
	}
	room := labRoomIn(c, m.hidden)
	s.Draw(room.cups)
	m.drawPanels(room, g)
}
