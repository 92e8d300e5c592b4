package viewer

import (
	"cmp"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// widestGap returns the longest run of empty cups: of equal ones, the foremost.
func widestGap(p automaton.Pattern) (first, cups int) {
	empty := 0
	for cup := range p.Len() {
		if p.Cup(cup) > 0 {
			empty = 0
			continue
		}
		if empty++; empty >= cups {
			first, cups = cup+1-empty, empty
		}
	}
	return first, cups
}

// gapOf returns the gap that has been changed last, so that the keys stay with it however narrow it gets. At first it is the widest.
func gapOf(s timeline.Start) (first, cups int) {
	if s.Gap == 0 {
		return widestGap(s.Pattern)
	}
	for s.Pattern.Cup(s.Gap+cups) == 0 {
		cups++
	}
	return s.Gap, cups
}

// gapKeys go through the crashes of two groups, if the start is on the line and has a gap.
func (c *commands) gapKeys() []ui.Binding {
	if s := c.timeline.Start(); s.Pattern.Board().IsRing() || s.Pattern.IsGapless() && s.Gap == 0 {
		return nil
	}
	return []ui.Binding{ui.Axis("gap", "the widest gap narrower, wider", c.changeGap, '<', '>', ',', '.').Buttons(ui.SwitchPlace, "Narrower gap", "Wider gap")}
}

func (c *commands) changeGap(by int) {
	t := c.timeline
	start := t.Start().Pattern
	first, cups := gapOf(t.Start())
	if cups+by < 0 {
		t.Loop.Refuse("The gap is closed.")
		return
	}
	p, err := automaton.New(start.Board(), slices.Replace(start.Cups(), first, first+cups, make([]int, cups+by)...)...)
	if t.Loop.Try(cmp.Or(err, timeline.CheckLimit(p))) {
		t.History.Do("the change of the gap", t.Replaced(timeline.Start{Pattern: p, Gap: first}))
		t.Loop.Say("The gap has " + words.Count(cups+by, "cup") + ". " + pane.Active(t).Outcome())
	}
}
