package viewer

import (
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// listingGroups offers each kind of group that a run ends in, and then each faster kind sent into each slower one.
type listingGroups struct {
	*viewer
	list    ui.Picker
	kinds   int
	entries []groupEntry
}

type groupEntry struct {
	name, number, about string
	pattern             func() (automaton.Pattern, error)
}

func (v *viewer) groupsKey() ui.Binding {
	return ui.Bind("groups", "the groups that come out", v.openGroups, 'G').Buttons(ui.SwitchPlace, "Groups")
}

func (v *viewer) openGroups() {
	orbit := v.run().orbit
	switch {
	case v.hidden:
		v.loop.Refuse("The groups would give the answer away.")
		return
	case orbit == nil:
		v.loop.Refuse("The groups are still being worked out.")
		return
	case len(orbit.FinalGroups.Kinds()) == 0:
		v.loop.Refuse("No group is known: the search has given up.")
		return
	}
	kinds := orbit.FinalGroups.Kinds()
	m := &listingGroups{viewer: v, kinds: len(kinds), entries: slices.Concat(entriesOf(kinds), collisionsOf(kinds))}
	row := func(i, _ int) []string { return []string{m.entries[i].name, m.entries[i].number, m.entries[i].about} }
	m.list.List = ui.List{Count: len(m.entries), Row: row, Pitches: []int{shapeColumns + 2, 8}, Pick: m.pick}
	v.mode = m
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

func (m *listingGroups) pick(i int) {
	p, err := m.entries[i].pattern()
	if err == nil && !admits(p) {
		err = errLimit
	}
	if !m.loop.Try(err) {
		return
	}
	m.open(p)
	if i < m.kinds {
		m.loop.Say("Alone it has " + m.entries[i].about + ". Undo brings back the whole row.")
	} else if m.overview == nil {
		m.openSpacetime()
	}
}

func (m *listingGroups) layOut(c ui.Canvas) { m.list.Fit(c) }
func (m *listingGroups) refresh()           {}
func (m *listingGroups) keys() []ui.Binding { return m.list.Keys("open", "Open", m.leaveMode) }

func (m *listingGroups) draw(c ui.Canvas) {
	c.Panel(words.Count(m.kinds, "kind") + " of group").List(m.list.List)
}

func (m *listingGroups) about() string {
	return "These are the groups that the row ends in, each with how many of it there are, its period and its speed. " +
		"Open one alone to watch it or to keep it, or open a collision to send a faster kind into a slower one."
}

func (m *listingGroups) status() string {
	advice := "Tap a group to open it alone."
	if len(m.entries) > m.kinds {
		advice += " The collisions after them send one into another."
	}
	return m.loop.Either(m.entries[m.list.At].name+": "+m.entries[m.list.At].about, advice)
}
