package render

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// choosingRule offers the ways to sow.
type choosingRule struct {
	*viewer
	list    picker
	choices []ruleChoice
}

// A ruleChoice is a row of the list of rules, with the pattern that it opens.
type ruleChoice struct {
	name, sentence string
	opens          automaton.Pattern
	fits           bool // the present cups do; otherwise it opens the rule's own first pattern
}

func (v *viewer) openRules() {
	m := &choosingRule{viewer: v}
	now := v.run().now()
	offer := func(rule automaton.Rule, p automaton.Pattern, err error) {
		choice := ruleChoice{rule.Name, rule.Sentence, p, err == nil && admits(p)}
		if !choice.fits {
			choice.opens = rule.First
		}
		m.choices = append(m.choices, choice)
	}
	for _, rule := range automaton.Rules() {
		p, err := rule.Take(now)
		offer(rule, p, err)
	}
	if now.Board().IsRing() { // where the other rows keep to the ring
		line := automaton.Board{}.Rule()
		line.Name, line.Sentence = "line", "Leave the ring for the plain line, which has no end."
		p, err := automaton.New(automaton.Board{}, now.Cups()...)
		offer(line, p, err)
	}
	m.list.List = ui.List{
		Count:   len(m.choices),
		At:      slices.IndexFunc(m.choices, func(c ruleChoice) bool { return c.name == now.Board().Rule().Name }),
		Row:     func(i, _ int) []string { return []string{m.choices[i].name, m.choices[i].sentence} },
		Pitches: []int{8},
		Pick:    m.pick,
	}
	v.mode = m
}

func (m *choosingRule) pick(i int) {
	choice := m.choices[i]
	m.open(choice.opens)
	if !choice.fits {
		m.loop.Say(whyUnfit(choice.opens.Board()) + ", so here are other cups. Undo brings yours back.")
	}
}

// whyUnfit says why cups could not be taken over to the rule of a board.
func whyUnfit(b automaton.Board) string {
	switch {
	case b.IsRing():
		return "That rule needs a ring"
	case b.MostInACup() == 1:
		return "Here a cup holds one pebble at most"
	}
	return "Yours are too large for that rule"
}

func (m *choosingRule) layOut(ui.Canvas)   {}
func (m *choosingRule) refresh()           {}
func (m *choosingRule) keys() []ui.Binding { return m.list.keys("open", "Open", m.leaveMode) }

func (m *choosingRule) draw(c ui.Canvas) {
	panel := c.Panel("rules")
	panel.List(m.list.List)
	if c.IsNarrow() && !c.HasShapes() { // where the rows are cut short
		_, below := panel.SplitTop(len(m.choices) + 1)
		below.Sentence(ui.Plain, m.choices[m.list.At].sentence)
	}
}

func (m *choosingRule) about() string {
	return "Choose a way to sow. It takes the present cups if they fit it, and else a pattern that shows it well."
}

func (m *choosingRule) status() string {
	return "This opens " + m.choices[m.list.At].opens.Caption(50) + "."
}
