package viewer

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// goingBack offers the patterns that lead to the present one: on the line the gapless ones,
// unless the run has had gaps.
type goingBack struct {
	*viewer
	list     ui.Picker
	withGaps bool
}

func (v *viewer) openPast() {
	if !v.run().now().Board().ListsPredecessors() {
		v.loop.Refuse("Under this rule the past of a pattern is not listed. Step back to see this run's own.")
		return
	}
	v.halt()
	v.mode = &goingBack{viewer: v}
	v.mode.refresh()
}

func (m *goingBack) refresh() {
	p := m.run().now()
	m.withGaps = m.withGaps || p.Board() != automaton.Board{} || !p.IsGapless() || !m.run().origin.Pattern.IsGapless()
	var choices []automaton.Predecessor
	for before := range p.Predecessors() {
		if before.IsGapless() || m.withGaps {
			choices = append(choices, before)
		}
	}
	m.list.List = ui.List{
		Count: len(choices),
		Row:   func(i, width int) []string { return []string{choices[i].Abridged(width)} },
		Pick:  func(i int) { m.goBackTo(choices[i].Pattern()) },
	}
}

// goBackTo puts a predecessor where its sowing would lead to the present cups.
func (m *goingBack) goBackTo(before automaton.Pattern) {
	moved := automaton.Moment{Pattern: before}.Next().Rear
	m.replace(m.run().placed(before, -int(moved)))
}

func (m *goingBack) keys() []ui.Binding {
	return append(m.list.Keys("go back", "Pick", m.leaveMode),
		ui.Bind("", "go back", m.list.Accept, 'b'),
		ui.Bind("play", "play from here", m.leaveAndPlay, ' ').Buttons(ui.AtHand, "Play from here"),
		m.verdictKey())
}

func (m *goingBack) about() string {
	if m.run().now().Board().StepIsAPass() {
		return "A pass can be undone in just one way, so the list has one pattern. Choose it to go back, as far as you like."
	}
	return "Each pattern in the list becomes the present one in one sowing. Choose one to go back to it, and go on " +
		"until you reach a Garden of Eden: a pattern that can only be a start. On the line a run without gaps is offered " +
		"none with gaps, for with them the past never ends."
}

func (m *goingBack) status() string {
	if m.list.Count == 0 {
		return "There is no way further back. Undo to try another."
	}
	return "One " + m.stepName() + " turns each of these into " + m.run().now().Abridged(30) + "."
}

func (m *goingBack) scene() stage.Scene {
	s := m.run().scene(&m.clock)
	s.Follow = true
	return s
}

func (m *goingBack) layOut(c ui.Canvas) {
	m.lenses[m.active].aim(listPane(c).cups, m.run(), m.scene())
}

func (m *goingBack) draw(c ui.Canvas) {
	parts := listPane(c)
	m.lenses[m.active].draw(parts.cups, m.run(), m.scene())
	parts.drawVerdict(m.run(), m.hidden)
	panel := parts.diagram.Panel(words.Count(m.list.Count, "predecessor"))
	p := m.run().now()
	switch {
	case m.list.Count > 0:
		panel.List(m.list.List)
	case p.IsGardenOfEden():
		panel.Prose(ui.Paragraph{Style: ui.Good, Text: "A Garden of Eden"}, ui.Paragraph{Text: edenText(p, panel.W)})
	}
}

func edenText(p automaton.Pattern, width int) string {
	if p.Board().IsRing() {
		return p.Abridged(width) + " can only be a start."
	}
	return "No pattern without gaps leads to " + p.Abridged(width) + "."
}
