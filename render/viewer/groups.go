package viewer

import (
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A groupList offers each kind of group that a run ends in, and then each faster kind sent into each slower one.
type groupList struct {
	timeline *timeline.Timeline
	list     ui.Picker
	kinds    int
	entries  []groupEntry
}

type groupEntry struct {
	name, number, about string
	pattern             func() (automaton.Pattern, error)
}

func (c *commands) groupsKey() ui.Binding {
	return ui.Bind("groups", "the groups that come out", c.openGroups, 'G').Buttons(ui.SwitchPlace, "Groups")
}

func (c *commands) openGroups() {
	if c.timeline.IsHidden {
		c.timeline.Loop.Refuse("The groups would give the answer away.")
		return
	}
	c.timeline.OpenAside(timeline.Groups)
}

// LayOut fills the list as soon as the groups are known.
func (m *groupList) LayOut(c ui.Canvas) {
	if orbit := m.timeline.Run().Orbit; orbit != nil && m.entries == nil {
		kinds := orbit.FinalGroups.Kinds()
		m.kinds, m.entries = len(kinds), slices.Concat(entriesOf(kinds), collisionsOf(kinds))
	}
	row := func(i, _ int) []string { return []string{m.entries[i].name, m.entries[i].number, m.entries[i].about} }
	m.list = *ui.NewPicker(ui.List{Count: len(m.entries), Row: row, Pitches: []int{shapeColumns + 2, 8}, Pick: m.pick}, &m.timeline.Cursor)
	m.list.LayOut(c)
}

const shapeColumns = 28

func entriesOf(kinds []automaton.Kind) (entries []groupEntry) {
	for _, kind := range kinds {
		about := fmt.Sprintf("period %s, %s", words.Grouped(kind.Period), kind.Speed().InWords())
		alone := func() (automaton.Pattern, error) { return kind.Cycle, nil }
		entries = append(entries, groupEntry{kind.Cycle.Abridged(shapeColumns), fmt.Sprint("× ", kind.Number), about, alone})
	}
	return entries
}

// collisionsOf takes kinds from the fastest down.
func collisionsOf(kinds []automaton.Kind) (entries []groupEntry) {
	const most, half = 60, (shapeColumns - len(" into ")) / 2
	for i, fast := range kinds {
		for _, slow := range kinds[i+1:] {
			if fast.Speed() != slow.Speed() && len(entries) < most {
				name := fast.Cycle.Abridged(half) + " into " + slow.Cycle.Abridged(half)
				about := fmt.Sprintf("a collision, at the speeds %v and %v", fast.Speed(), slow.Speed())
				entries = append(entries, groupEntry{name, "", about, func() (automaton.Pattern, error) { return sentInto(fast.Cycle, slow.Cycle) }})
			}
		}
	}
	return entries
}

// sentInto puts one group behind another, out of its reach.
func sentInto(fast, slow automaton.Pattern) (automaton.Pattern, error) {
	gap := make([]int, fast.Pebbles()+4)
	return automaton.New(fast.Board(), slices.Concat(fast.Cups(), gap, slow.Cups())...)
}

func (m *groupList) pick(i int) {
	p, err := m.entries[i].pattern()
	if err == nil && !timeline.Admits(p) {
		err = timeline.ErrLimit
	}
	if !m.timeline.Loop.Try(err) {
		return
	}
	s := m.timeline.Opened(timeline.Start{Pattern: p})
	if i < m.kinds {
		m.timeline.Loop.Say("Alone it has " + m.entries[i].about + ". Undo brings back the whole row.")
	} else if s.View == timeline.Cups {
		s = s.WithView(timeline.Spacetime)
	}
	m.timeline.History.Do("the opening of a group", s)
}

func (m *groupList) Keys() []ui.Binding { return m.list.Keys("open", "Open", m.timeline.CloseAside) }

func (m *groupList) Draw(c ui.Canvas) {
	c.Panel(words.Count(m.kinds, "kind") + " of group").List(m.list.List)
}

func (m *groupList) About() string {
	return "These are the groups that the row ends in, each with how many of it there are, its period and its speed. " +
		"Open one alone to watch it or to keep it, or open a collision to send a faster kind into a slower one."
}

func (m *groupList) Status() string {
	switch {
	case m.timeline.Run().Orbit == nil:
		return "The groups are still being worked out."
	case m.entries == nil:
		return "No group is known: the search has given up."
	}
	advice := "Tap a group to open it alone."
	if len(m.entries) > m.kinds {
		advice += " The collisions after them send one into another."
	}
	return m.timeline.Loop.Either(m.entries[m.list.At].name+": "+m.entries[m.list.At].about, advice)
}
