// Package lab is the view in which one changes the extras of a marching group, and watches its necklace turn.
package lab

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A View is the lab. It shows the active run of a timeline.
type View struct {
	timeline *timeline.Timeline
	store    FindStore
	common   func() []ui.Binding // the viewer's keys, which stand behind the lab's own

	families []automaton.Family // of the present pebble count
	finds    []Find             // as the store had them last
}

// New returns the lab for the present state of a timeline.
func New(t *timeline.Timeline, store FindStore, common func() []ui.Binding) *View {
	m := &View{timeline: t, store: store, common: common, finds: store.Load()}
	p := t.Start().Pattern
	t.Lab.Slot = min(t.Lab.Slot, m.marks().Slots()-1)
	if law, err := automaton.Law(p.Board(), p.Pebbles(), p.Pebbles()); err == nil {
		m.families = slices.Collect(law)
	}
	return m
}

// Open takes the present cups to the lab. Unless their run began on a cycle they become a
// new start, so that no step back leads off it.
func Open(t *timeline.Timeline) {
	if !t.Loop.Try(t.CheckLab()) {
		return
	}
	t.Clock.Halt()
	s := t.State
	if !s.SuitsLab() {
		s = t.Replaced(t.Run().Placed(t.Run().Now(), 0))
		t.History.Record("the way to the lab")
	}
	t.Show(s.InTheLab())
}

func (m *View) leave() {
	s := m.timeline.State
	s.InLab = false
	m.timeline.Show(s)
}

func (m *View) run() pane.Run { return pane.Active(m.timeline) }

// group returns the present pattern as the lab shows it. A group that has been poked is none until it has healed.
func (m *View) group() (g automaton.Group, isGroup bool) {
	p := m.run().Now()
	g, isGroup = p.Group()
	if !isGroup || g.Filled() > 0 || !m.timeline.Lab.IsFull {
		return g, isGroup
	}
	below, err := automaton.Marching(p.Board(), g.Order()-1)
	if err != nil {
		return g, true
	}
	for slot := range below.Slots() {
		below = below.Toggle(slot)
	}
	return below, true
}

// marks are never hidden in the lab, for the pupil has put them there.
func (m *View) marks() staircase.Marks {
	if g, isGroup := m.group(); isGroup && !m.timeline.Lab.IsPoked {
		return staircase.OfGroup(g)
	}
	return m.run().Marks
}

// order returns that of the group, or of the one that it will heal into.
func (m *View) order() int {
	if g, isGroup := m.group(); isGroup {
		return g.Order()
	}
	return m.run().Marks.Order()
}

// timeKeys make sowing once the main button of a quiz, and playing that of any other lab.
func (m *View) timeKeys() []ui.Binding {
	clock, playPlace, sowPlace := m.timeline.Clock, ui.PlayPlace, ui.OnPlace
	if m.timeline.IsQuiz {
		playPlace, sowPlace = sowPlace, playPlace
	}
	return []ui.Binding{
		ui.Bind("sow once", "make one sowing", clock.PlayOneStep, ui.Down, 'j', ui.PageDown).Repeating().Buttons(sowPlace, "Sow once"),
		ui.Bind("", "one sowing back", func() { clock.ByStep(-1) }, ui.Up, 'k', ui.PageUp).Repeating().Buttons(ui.BackPlace, "Step back"),
		clock.PlayKey(playPlace),
	}
}

// Keys returns those of the lab, and then the viewer's.
func (m *View) Keys() []ui.Binding {
	move := func(by int) { m.timeline.Lab.Slot = ui.Modulo(m.timeline.Lab.Slot+by, m.marks().Slots()) }
	cannotPoke := !m.run().Marks.HasStaircase()
	return slices.Concat([]ui.Binding{
		ui.Axis("slot", "choose a slot", move, ui.Left, ui.Right, 'h', 'l').Buttons(ui.IfThereIsRoom, "Slot left", "Slot right"),
		ui.Bind("extra", "toggle its extra", m.toggle, ui.Enter).Buttons(ui.IfThereIsRoom, "Extra on or off"),
	}, m.timeKeys(), m.quizKeys(), []ui.Binding{
		ui.Axis("order", "lower, higher order", m.changeOrder, '<', '>', ',', '.').Buttons(ui.AtHand, "Smaller", "Larger"),
		ui.Bind("poke", "move a pebble to another cup", m.poke, 'd').IdleIf(cannotPoke).Buttons(ui.AtHand, "Poke"),
		ui.Axis("cycle", "previous, next cycle", m.changeCycle, 'p', 'n').Buttons(ui.AtHand, "Previous necklace", "Next necklace"),
		ui.Bind("leave", "leave the lab", m.leave, ui.Escape, 'a').Buttons(ui.OneTapFurther, "Watch this pattern"),
	}, ui.Quiet(m.common()...))
}

// About explains the necklace.
func (m *View) About() string {
	return "Every cycle is a marching group with at most one extra ◆ in each slot ◇. A sowing leaves the group as it is, " +
		"and moves each extra back one slot, and from slot 1 to the last, like beads on a necklace. The period is the number of " +
		"sowings after which the necklace is as it was at the start. " + m.timeline.Loop.Clicking("Click a cup or a bead to toggle its extra. ") +
		"A poke moves one pebble to another cup, and then the group heals."
}

// LayOut adds an answer that is shown to the finds.
func (m *View) LayOut(ui.Canvas) {
	m.run().Recall(2) // to tell what fell in the last sowing
	m.noteFind()
}

// scene keeps the slots in their places: its size depends on the order alone, and the ground moves.
func (m *View) scene() stage.Scene {
	slots := m.marks().Slots()
	s := m.run().SceneWith(m.marks())
	face := s.Cup
	s.Usual = m.order() + 1 // each layer has a pebble in the rear cup
	s.SettledCups = slots
	s.Fullest = s.Usual + 1
	s.Upright, s.Follow, s.LabelsAre = true, true, "slot"
	s.LookAt = func(cup int) { m.timeline.Lab.Slot = min(cup, slots-1) }
	if m.timeline.Beat == 0 {
		s.Focus, s.Hand = m.timeline.Lab.Slot, stage.Hand{}
	}
	s.Cup = func(i int) stage.Cup {
		f := face(i)
		if m.timeline.Beat == 0 && f.Role == stage.Filled {
			f.Role = 0
		}
		if i >= 0 && i < slots {
			f.Click = func(ui.Click) { m.clickSlot(i) }
		}
		if i >= 0 && i < slots && m.timeline.Beat == 0 {
			f.Slot, f.Label, f.Chosen = true, slotName(i), i == m.timeline.Lab.Slot
		}
		return f
	}
	return s
}

// Draw draws the group, its necklaces, the chart of periods and the list of cycles.
func (m *View) Draw(c ui.Canvas) {
	parts := roomIn(c)
	m.scene().Draw(parts.cups)
	m.drawNecklaces(parts.necklaces)
	m.drawChart(parts.chart)
	if parts.cycles.H > 0 {
		m.drawCycles(parts.cycles)
	}
}

// A room is the room for the parts of the lab. It depends on the screen alone.
type room struct{ cups, necklaces, chart, cycles ui.Canvas }

// roomIn leaves out the list of cycles on a narrow screen.
func roomIn(c ui.Canvas) (r room) {
	const leastForStack, leastForPanels = 16, 5 // rows
	if c.IsNarrow() && !c.HasShapes() {
		c, _ = c.SplitTop(c.H - 1) // for the second line of the advice
	}
	switch {
	case c.IsNarrow() && c.H >= leastForStack:
		panelRows := max(c.H/4, leastForPanels)
		if c.HasShapes() { // whose pebbles need no whole rows
			panelRows = max(c.H*3/10, leastForPanels)
		}
		var lower ui.Canvas
		r.cups, lower = c.SplitTop(c.H - 2*panelRows)
		r.necklaces, r.chart = lower.SplitTop(panelRows)
	case c.IsNarrow():
		var lower ui.Canvas
		r.cups, lower = c.SplitTop(c.H / 2)
		r.necklaces, r.chart = lower.SplitLeft(c.W / 2)
	case c.HasShapes():
		upper, lower := c.SplitTop(c.H * 11 / 20)
		left := c.W - max(c.W*2/5, 32)
		r.cups, r.necklaces = upper.SplitLeft(left)
		r.chart, r.cycles = lower.SplitLeft(left)
	default:
		var panels, rest ui.Canvas
		r.cups, panels = c.SplitTop(c.H - max(c.H*3/10, min(9, c.H/2)))
		r.necklaces, rest = panels.SplitLeft(max(c.W*2/5, 32))
		r.cycles, r.chart = rest.SplitLeft(max(rest.W*2/5, min(rest.W/2, 23)))
	}
	return r
}
