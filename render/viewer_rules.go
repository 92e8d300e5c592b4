package render

import (
	"fmt"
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
	m.list = picker{
		count: len(m.rules),
		at:    slices.IndexFunc(m.rules, func(r automaton.Rule) bool { return r.Name == present }),
		row:   func(i, _ int) string { return fmt.Sprintf("%-8s%s", m.rules[i].Name, m.rules[i].Sentence) },
		pick:  m.pick,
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
		m.loop.Say("Your cups do not fit that rule, so here are some that do. Undo brings yours back.")
	}
}

func (m *choosingRule) layOut(ui.Canvas)   {}
func (m *choosingRule) draw(c ui.Canvas)   { m.list.draw(c.Panel("rules")) }
func (m *choosingRule) refresh()           {}
func (m *choosingRule) keys() []ui.Binding { return m.list.keys("open", m.leaveMode) }

func (m *choosingRule) about() string {
	return "Choose a way to sow. It takes the present cups if they fit it, and else a pattern that shows it well."
}

func (m *choosingRule) status() string {
	p, _ := m.patternUnder(m.rules[m.list.at])
	return "This opens " + p.Caption(50) + "."
}
