package viewer

import (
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

// gapKeys go through the crashes of two groups, if the start is on the line and has a gap.
func (c *commands) gapKeys() []ui.Binding {
	if p := c.timeline.Start().Pattern; p.Board().IsRing() || p.IsGapless() {
		return nil
	}
	return []ui.Binding{ui.Axis("gap", "the widest gap narrower, wider", c.changeGap, '<', '>', ',', '.').Buttons(ui.SwitchPlace, "Narrower gap", "Wider gap")}
}

func (c *commands) changeGap(by int) {
	t := c.timeline
	start := t.Start().Pattern
	first, cups := widestGap(start)
	p, err := automaton.New(start.Board(), slices.Replace(start.Cups(), first, first+cups, make([]int, cups+by)...)...)
	if err == nil && !timeline.Admits(p) {
		err = timeline.ErrLimit
	}
	if t.Loop.Try(err) {
		t.History.Do("the change of the gap", t.Replaced(timeline.Start{Pattern: p}))
		t.Loop.Say("The gap has " + words.Count(cups+by, "cup") + ". " + pane.Active(t).Outcome())
	}
}
