package viewer

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A pastList offers the patterns that lead to the present one: on the line the gapless ones,
// unless the run has had gaps.
type pastList struct {
	timeline *timeline.Timeline
	list     *ui.Picker
	lens     lens
}

func newPastList(t *timeline.Timeline) *pastList {
	m := &pastList{timeline: t, lens: lens{look: &t.Starts[t.Active].Look}}
	p := t.Run().Now()
	withGaps := p.Board() != automaton.Board{} || !t.Start().Pattern.IsGapless()
	var choices []automaton.Predecessor
	for before := range p.Predecessors() {
		if before.IsGapless() || withGaps {
			choices = append(choices, before)
		}
	}
	m.list = ui.NewPicker(ui.List{
		Count: len(choices),
		Row:   func(i, width int) []string { return []string{choices[i].Abridged(width)} },
		Pick:  func(i int) { m.goBackTo(choices[i].Pattern()) },
	}, &t.Cursor)
	return m
}

// goBackTo puts a predecessor where its sowing would lead to the present cups.
func (m *pastList) goBackTo(before automaton.Pattern) {
	moved := automaton.Moment{Pattern: before}.Next().Rear
	s := m.timeline.Replaced(m.timeline.Run().Placed(before, -int(moved)))
	m.timeline.History.Do("the step into the past", s.WithAside(timeline.Past))
}

func (m *pastList) Keys() []ui.Binding {
	return append(m.list.Keys("go back", "Pick", m.timeline.CloseAside),
		ui.Bind("", "go back", m.list.Accept, 'b'),
		ui.Bind("play", "play from here", m.timeline.CloseAsideAndPlay, ' ').Buttons(ui.AtHand, "Play from here"),
		m.timeline.Clock.VerdictKey())
}

func (m *pastList) About() string {
	if m.timeline.Run().Now().Board().StepIsAPass() {
		return "A pass can be undone in just one way, so the list has one pattern. Choose it to go back, as far as you like."
	}
	return "Each pattern in the list becomes the present one in one sowing. Choose one to go back to it, and go on " +
		"until you reach a Garden of Eden: a pattern that can only be a start. On the line a run without gaps is offered " +
		"none with gaps, for with them the past never ends."
}

func (m *pastList) Status() string {
	if m.list.Count == 0 {
		return "There is no way further back. Undo to try another."
	}
	return "One " + m.timeline.Clock.StepName() + " turns each of these into " + m.timeline.Run().Now().Abridged(30) + "."
}

func (m *pastList) scene() stage.Scene {
	s := pane.Active(m.timeline).Scene()
	s.Follow = true
	return s
}

func (m *pastList) LayOut(c ui.Canvas) {
	m.lens.aim(pane.WithList(c).Cups, m.timeline.Run(), m.scene())
}

func (m *pastList) Draw(c ui.Canvas) {
	parts := pane.WithList(c)
	m.lens.draw(parts.Cups, pane.Active(m.timeline), m.scene())
	parts.DrawVerdict(pane.Active(m.timeline))
	panel := parts.Diagram.Panel(words.Count(m.list.Count, "predecessor"))
	p := m.timeline.Run().Now()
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
