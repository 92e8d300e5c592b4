package viewer

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A groupList offers each kind of group that a run ends in, and then each faster kind sent into each
// slower one. Once a search has begun, it offers what that has found.
type groupList struct {
	timeline *timeline.Timeline
	commands *commands
	list     ui.Picker
	title    string
	entries  []groupEntry
	isBehind bool // the search has not yet come as far as the state says, as after a reload
}

type groupEntry struct {
	name, number, about string
	start               func() (timeline.Start, error)
	isKind              bool // and else a start whose groups collide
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

func (m *groupList) hasSearch() bool { return m.timeline.Search.Pebbles > 0 }

// LayOut fills the list as soon as the groups are known.
func (m *groupList) LayOut(c ui.Canvas) {
	switch orbit := m.timeline.Run().Orbit; {
	case m.hasSearch():
		s := m.commands.searchOf(m.timeline)
		m.entries, m.isBehind = s.entries, s.found.Starts < m.timeline.Search.Starts
		m.title = fmt.Sprintf("%s in %s │ each of %s", words.Count(len(s.found.Kinds), "kind"),
			words.GroupedCount(s.found.Starts, "random start"), words.Count(s.pebbles, "pebble"))
	case orbit != nil && m.entries == nil:
		kinds := orbit.FinalGroups.Kinds()
		for _, kind := range kinds {
			m.entries = append(m.entries, kindEntry(kind.FinalGroup, int64(kind.Number)))
		}
		m.entries = append(m.entries, collisionsOf(kinds)...)
		m.title = words.Count(len(kinds), "kind") + " of group"
	}
	row := func(i, _ int) []string { return []string{m.entries[i].name, m.entries[i].number, m.entries[i].about} }
	m.list = *ui.NewPicker(ui.List{Count: len(m.entries), Row: row, Pitches: []int{shapeColumns + 2, 11}, Pick: m.pick}, &m.timeline.Cursor)
	m.list.LayOut(c)
}

const shapeColumns = 28

func kindEntry(g automaton.FinalGroup, number int64) groupEntry {
	about := fmt.Sprintf("period %s, %s", words.Grouped(g.Period), g.Speed().InWords())
	alone := func() (timeline.Start, error) { return timeline.Start{Pattern: g.Cycle}, nil }
	return groupEntry{g.Cycle.Abridged(shapeColumns), "× " + words.Grouped(number), about, alone, true}
}

// collisionsOf takes kinds from the fastest down.
func collisionsOf(kinds []automaton.Kind) (entries []groupEntry) {
	const half = (shapeColumns - len(" into ")) / 2
	for i, fast := range kinds {
		for _, slow := range kinds[i+1:] {
			if fast.Speed() != slow.Speed() {
				entries = append(entries, groupEntry{
					name:  fast.Cycle.Abridged(half) + " into " + slow.Cycle.Abridged(half),
					about: fmt.Sprintf("a collision: speeds %v and %v", fast.Speed(), slow.Speed()),
					start: func() (timeline.Start, error) { return sentInto(fast.Cycle, slow.Cycle) },
				})
			}
		}
	}
	return entries
}

// sentInto puts one group behind another, out of its reach, and with a gap that is wider than any within them.
func sentInto(fast, slow automaton.Pattern) (timeline.Start, error) {
	_, withinFast := widestGap(fast)
	_, withinSlow := widestGap(slow)
	gap := make([]int, max(fast.Pebbles()+4, withinFast+1, withinSlow+1))
	p, err := automaton.New(fast.Board(), slices.Concat(fast.Cups(), gap, slow.Cups())...)
	return timeline.Start{Pattern: p}, err
}

func (m *groupList) pick(i int) {
	t, entry := m.timeline, m.entries[i]
	start, err := entry.start()
	if !t.Loop.Try(cmp.Or(err, timeline.CheckLimit(start.Pattern))) {
		return
	}
	s := t.Opened(start)
	switch {
	case entry.isKind && m.hasSearch():
		t.Loop.Say("Alone it has " + entry.about + ". " + t.Loop.Either("G", "Groups") + " leads back to the search.")
	case entry.isKind:
		t.Loop.Say("Alone it has " + entry.about + ". Undo brings back the whole row.")
	case s.View == timeline.Cups:
		s = s.WithView(timeline.Spacetime)
	}
	t.History.Do("the opening of a group", s)
}

func (m *groupList) Keys() []ui.Binding {
	t := m.timeline
	toggle := func() {
		t.Search.IsOn = !t.Search.IsOn
		if !m.hasSearch() {
			t.Search.Pebbles, t.Cursor = t.Start().Pattern.Pebbles(), 0
		}
	}
	search := ui.Bind("search", "search random starts, or stop", toggle, 's').Buttons(ui.SwitchPlace, "Search")
	if t.Search.IsOn {
		search = ui.Bind("stop  ", "search random starts, or stop", toggle, 's').Buttons(ui.SwitchPlace, "Stop")
	}
	leave := func() {
		t.Search = timeline.Search{}
		t.OpenAside(timeline.Groups)
	}
	own := ui.Bind("own groups", "the groups of this pattern", leave, 'G').IdleIf(!m.hasSearch()).Buttons(ui.AtHand, "This pattern's groups")
	return append(m.list.Keys("open", "Open", t.CloseAside), search, own)
}

func (m *groupList) Draw(c ui.Canvas) { c.Panel(cmp.Or(m.title, "groups")).List(m.list.List) }

func (m *groupList) About() string {
	return "These are the groups that the row ends in, each with how many of it there are, its period and its speed. " +
		"Open one alone to watch it or to keep it, or open a collision to send a faster kind into a slower one. " +
		"Search sows random starts of as many pebbles under this rule, and gathers their kinds of group. The rarest come last."
}

func (m *groupList) Status() string {
	t, advice := m.timeline, "Tap a group to open it alone, or Search for more kinds."
	switch {
	case m.hasSearch() && m.entries == nil:
		return "The search has begun."
	case m.isBehind:
		return "The search is being made again, up to start " + words.Grouped(t.Search.Starts) + "."
	case m.hasSearch():
		last := m.entries[len(m.entries)-1]
		advice = "Tap a row to open it. The newest kind is " + last.name + ": " + last.about + "."
	case t.Run().Orbit == nil:
		return "The groups are still being worked out."
	case m.entries == nil:
		return "No group is known, for the pattern is not seen to settle."
	}
	return t.Loop.Either(m.entries[m.list.At].name+": "+m.entries[m.list.At].about, advice)
}
