package render

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// choosingRule offers the ways to sow.
type choosingRule struct {
	*viewer
	list  picker
	rules []automaton.Rule
}

func (v *viewer) openRules() {
	m := &choosingRule{viewer: v, rules: automaton.Rules()}
	present := v.track().now().Board().Rule().Name
	m.list.List = ui.List{
		Count:   len(m.rules),
		At:      slices.IndexFunc(m.rules, func(r automaton.Rule) bool { return r.Name == present }),
		Row:     func(i, _ int) []string { return []string{m.rules[i].Name, m.rules[i].Sentence} },
		Pitches: []int{8},
		Pick:    m.pick,
	}
	v.enter(m)
}

// patternUnder returns the present cups under a rule if they fit it, and else its first pattern.
func (m *choosingRule) patternUnder(rule automaton.Rule) (p automaton.Pattern, fits bool) {
	p, err := rule.Take(m.track().now())
	if err != nil || !admits(p) {
		return rule.First, false
	}
	return p, true
}

func (m *choosingRule) pick(i int) {
	p, fits := m.patternUnder(m.rules[i])
	m.open(p)
	if !fits {
		m.loop.Say(whyUnfit(p.Board()) + ", so here are other cups. Undo brings yours back.")
	}
}

// whyUnfit says why cups could not be taken over to the rule of a board.
func whyUnfit(b automaton.Board) string {
	switch {
	case b.IsRing():
		return "That rule needs a ring"
	case b.GroupsPart():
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
		panel.Paragraph(len(m.rules)+1, ui.Plain, m.rules[m.list.At].Sentence)
	}
}

func (m *choosingRule) about() string {
	return "Choose a way to sow. It takes the present cups if they fit it, and else a pattern that shows it well."
}

func (m *choosingRule) status() string {
	p, _ := m.patternUnder(m.rules[m.list.At])
	return "This opens " + p.Caption(50) + "."
}
