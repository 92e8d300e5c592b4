package viewer

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A ruleList offers the ways to sow.
type ruleList struct {
	timeline *timeline.Timeline
	list     *ui.Picker
	choices  []ruleChoice
}

// A ruleChoice is a row of the list of rules, with the pattern that it opens.
type ruleChoice struct {
	name, sentence string
	opens          automaton.Pattern
	fits           bool // the present cups do; otherwise it opens the rule's own first pattern
}

// isOwn reports whether the row opens the switches, and no pattern.
func (c ruleChoice) isOwn() bool { return c.opens.Pebbles() == 0 }

func newRuleList(t *timeline.Timeline) *ruleList {
	m := &ruleList{timeline: t}
	now := t.Run().Now()
	offer := func(rule automaton.Rule, p automaton.Pattern, err error) {
		choice := ruleChoice{rule.Name, rule.Sentence, p, err == nil && timeline.Admits(p)}
		if !choice.fits {
			choice.opens = rule.First
		}
		m.choices = append(m.choices, choice)
	}
	if now.Board().IsRing() { // where the other rows keep to the ring
		line := automaton.Board{}.Rule()
		line.Name, line.Sentence = "line", "Leave the ring for the plain line, which has no end."
		p, err := automaton.New(automaton.Board{}, now.Cups()...)
		offer(line, p, err)
	}
	for _, rule := range automaton.Rules() {
		if rule.First.Board().Motion() == automaton.TypedPasses { // whose groups few other rows would show
			offer(rule, rule.First, nil)
		} else {
			p, err := rule.Take(now)
			offer(rule, p, err)
		}
	}
	m.choices = append(m.choices, ruleChoice{name: "your own", sentence: "Flip switches to make a rule, or try a random one."})
	present := slices.IndexFunc(m.choices, func(c ruleChoice) bool { return c.name == now.Board().Rule().Name })
	m.list = ui.NewPicker(ui.List{
		Count:   len(m.choices),
		At:      ui.Modulo(present, len(m.choices)), // a rule that is not listed is the user's own
		Row:     func(i, _ int) []string { return []string{m.choices[i].name, m.choices[i].sentence} },
		Pitches: []int{9},
		Pick:    m.pick,
	}, &t.Cursor)
	return m
}

func (m *ruleList) pick(i int) {
	choice := m.choices[i]
	if choice.isOwn() {
		openSwitches(m.timeline)
		return
	}
	m.timeline.Open(timeline.Start{Pattern: choice.opens})
	if !choice.fits {
		m.timeline.Loop.Say(whyUnfit(choice.opens.Board()) + ", so here are other cups. Undo brings yours back.")
	}
}

// whyUnfit says why cups could not be taken over to the rule of a board.
func whyUnfit(b automaton.Board) string {
	switch {
	case b.IsRing():
		return "That rule needs a ring"
	case b.Motion() == automaton.BoxBallPasses:
		return "Here a cup holds one pebble at most"
	}
	return "Yours are too large for that rule"
}

func (m *ruleList) LayOut(c ui.Canvas) { m.list.LayOut(c) }
func (m *ruleList) Keys() []ui.Binding { return m.list.Keys("open", "Open", m.timeline.CloseAside) }

func (m *ruleList) Draw(c ui.Canvas) {
	panel := c.Panel("rules")
	panel.List(m.list.List)
	if c.IsNarrow() && !c.HasShapes() { // where the rows are cut short
		_, below := panel.SplitTop(len(m.choices) + 1)
		below.Sentence(ui.Plain, m.choices[m.list.At].sentence)
	}
}

func (m *ruleList) About() string {
	return "Choose a way to sow. A rule with a name takes the present cups if they fit it. One such as S1+/T3 opens a pattern that shows it well."
}

func (m *ruleList) Status() string {
	if m.choices[m.list.At].isOwn() {
		return "This opens two rows of switches."
	}
	return "This opens " + m.choices[m.list.At].opens.Caption(50) + "."
}
