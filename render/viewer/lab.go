package viewer

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// A lab is the mode in which one changes the extras of a marching group, and watches its necklace turn.
type lab struct {
	*viewer
	cursor    int
	sowsOnce  bool // the clock plays until this sowing has ended
	guess     guess
	families  []automaton.Family // of the present pebble count
	finds     []Find             // as the store had them last
	mostFound int                // the greatest count that the chart of finds has had, so that it never shrinks
}

// openLab keeps a periodic pattern. In place of any other it puts the largest
// marching group that its pebbles make.
func (v *viewer) openLab() {
	v.halt()
	now := v.run().now()
	p, err := automaton.New(now.Board().LawBoard(), now.Cups()...)
	if !v.try(err) {
		return
	}
	base, err := marchingWithin(p)
	if !v.try(err) {
		return
	}
	_, isPeriodic := p.Group()
	_, beganPeriodic := v.run().origin.Pattern.Group()
	if !isPeriodic {
		p = base.Pattern()
		v.loop.Say("The lab needs a cycle, so here is a marching group. " + v.loop.Either("u", "Undo") + " brings yours back.")
	}
	if p.Board() != now.Board() {
		v.loop.Say("Under " + now.Board().Rule().Name + ", augmented groups move as in plain sowing, so the lab is on the plain line.")
	}
	v.home, v.overview = &lab{viewer: v}, nil
	v.mode = v.home
	if !beganPeriodic { // so that no step back leads off the cycle
		v.replace(v.run().placed(p, 0))
	}
	v.mode.refresh()
	v.announce(false)
}

// marchingWithin returns the largest marching group that the pebbles of p make.
func marchingWithin(p automaton.Pattern) (automaton.Group, error) {
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return automaton.Group{}, err
	}
	return automaton.Marching(p.Board(), first.Order())
}

// group returns the present pattern as the lab shows it. A group that has been poked is none until it has healed.
func (m *lab) group() (g automaton.Group, isGroup bool) {
	p := m.run().now()
	g, isGroup = p.Group()
	if !isGroup || g.Filled() > 0 || !m.history.Now().allSlotsFilled {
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
func (m *lab) marks() staircase.Marks {
	if g, isGroup := m.group(); isGroup && !m.history.Now().isPoked {
		return staircase.OfGroup(g)
	}
	return m.run().marks
}

// order returns that of the group, or of the one that it will heal into.
func (m *lab) order() int {
	if g, isGroup := m.group(); isGroup {
		return g.Order()
	}
	return m.run().marks.Order()
}

func (m *lab) refresh() {
	p := m.run().origin.Pattern
	if _, periodic := p.Group(); !periodic && !m.history.Now().isPoked {
		m.leaveLab()
		return
	}
	if m.sowsOnce {
		m.playing, m.sowsOnce = false, false
	}
	m.cursor = min(m.cursor, m.marks().Slots()-1)
	m.finds = m.settings.Finds.Load()
	if law, err := automaton.Law(p.Board(), p.Pebbles(), p.Pebbles()); err == nil {
		m.families = slices.Collect(law)
	}
}

// sowOnce plays the next sowing pebble by pebble, after ending any that is under way.
func (m *lab) sowOnce() {
	if m.playing && m.beat > 0 {
		m.try(m.seek(m.step+1, played))
	}
	m.playing, m.sowsOnce = true, true
	m.showBeat(m.beat+1, stepped)
	m.endSowing()
}

func (m *lab) endSowing() {
	if m.beat == 0 {
		m.playing, m.sowsOnce = false, false
	}
}

// rate makes one sowing take a second or two, however large the hand.
func (m *lab) rate() float64 {
	const slowest, longest = 4, 1.5 // beats a second; seconds
	return max(slowest, float64(m.beats())/longest)
}

func (m *lab) beatOnce() {
	m.showBeat(m.beat+1, played)
	m.endSowing()
}

// timeKeys make sowing once the main button of a quiz, and playing that of any other lab.
func (m *lab) timeKeys() []ui.Binding {
	playLabel, playPlace, sowPlace := "Play", ui.PlayPlace, ui.OnPlace
	if m.settings.Quiz {
		playPlace, sowPlace = sowPlace, playPlace
	}
	hint := "play "
	if m.playing && !m.sowsOnce {
		hint, playLabel = "pause", "Pause"
	}
	play := func() { m.playing, m.sowsOnce = !m.playing || m.sowsOnce, false }
	return []ui.Binding{
		ui.Bind("sow once", "make one sowing", m.sowOnce, ui.Down, 'j', ui.PageDown).Repeating().Buttons(sowPlace, "Sow once"),
		ui.Bind("", "one sowing back", func() { m.bySowing(-1) }, ui.Up, 'k', ui.PageUp).Repeating().Buttons(ui.BackPlace, "Step back"),
		ui.Bind(hint, "play, pause", play, ' ').Buttons(playPlace, playLabel),
	}
}

func (m *lab) keys() []ui.Binding {
	move := func(by int) { m.cursor = ui.Modulo(m.cursor+by, m.marks().Slots()) }
	cannotPoke := !m.run().marks.HasStaircase()
	return slices.Concat([]ui.Binding{
		ui.Axis("slot", "choose a slot", move, ui.Left, ui.Right, 'h', 'l').Buttons(ui.IfThereIsRoom, "Slot left", "Slot right"),
		ui.Bind("extra", "toggle its extra", m.toggle, ui.Enter).Buttons(ui.IfThereIsRoom, "Extra on or off"),
	}, m.timeKeys(), m.quizKeys(), []ui.Binding{
		ui.Axis("order", "lower, higher order", m.changeOrder, '<', '>', ',', '.').Buttons(ui.AtHand, "Smaller", "Larger"),
		ui.Axis("poke", "take a pebble out, add one", m.poke, 'd', 'i').IdleIf(cannotPoke).Buttons(ui.AtHand, "Take one", "Add one"),
		ui.Axis("cycle", "previous, next cycle", m.changeCycle, 'p', 'n').Buttons(ui.AtHand, "Previous necklace", "Next necklace"),
		ui.Bind("leave", "leave the lab", m.leaveLab, ui.Escape, 'a').Buttons(ui.OneTapFurther, "Watch this pattern"),
	}, ui.Quiet(m.commonKeys()...))
}

func (m *lab) about() string {
	return "Every cycle is a marching group with at most one extra ◆ in each slot ◇. A sowing leaves the group as it is, " +
		"and moves each extra back one slot, and from slot 1 to the last, like beads on a necklace. The period is the number of " +
		"sowings after which the necklace is as it was at the start. " + m.loop.Clicking("Click a cup or a bead to toggle its extra. ") +
		"Take a pebble out of a cup, or add a second extra, and the group heals."
}

func (m *lab) layOut(ui.Canvas) {
	m.sowsOnce = m.sowsOnce && m.playing
	m.noteFind()
}

// scene keeps the slots in their places: its size depends on the order alone, and the ground moves.
func (m *lab) scene() stage.Scene {
	slots := m.marks().Slots()
	s := m.run().sceneWith(&m.clock, m.marks())
	face := s.Cup
	s.Usual = m.order() + 1 // each layer has a pebble in the rear cup
	s.SettledCups = slots
	s.Fullest = s.Usual + 1
	s.Upright, s.Follow, s.LabelsAre = true, true, "slot"
	s.LookAt = func(cup int) { m.cursor = min(cup, slots-1) }
	if m.beat == 0 {
		s.Focus, s.Hand = m.cursor, stage.Hand{}
	}
	s.Cup = func(i int) stage.Cup {
		f := face(i)
		if m.beat == 0 && f.Role == stage.Filled {
			f.Role = 0
		}
		if i >= 0 && i < slots {
			f.Click = func(ui.Click) { m.clickSlot(i) }
		}
		if i >= 0 && i < slots && m.beat == 0 {
			f.Slot, f.Label, f.Chosen = true, slotName(i), i == m.cursor
		}
		return f
	}
	return s
}

func (m *lab) draw(c ui.Canvas) {
	room := labRoomIn(c)
	m.scene().Draw(room.cups)
	m.drawNecklaces(room.necklaces)
	m.drawChart(room.chart)
	if room.cycles.H > 0 {
		m.drawCycles(room.cycles)
	}
}

// A labRoom is the room for the parts of the lab. It depends on the screen alone.
type labRoom struct{ cups, necklaces, chart, cycles ui.Canvas }

// labRoomIn leaves out the list of cycles on a narrow screen.
func labRoomIn(c ui.Canvas) (r labRoom) {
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
