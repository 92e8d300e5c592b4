package viewer

import (
	"cmp"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A patternList offers the kept patterns, and then the user's own or else the named ones.
type patternList struct {
	timeline *timeline.Timeline
	list     *ui.Picker
	title    string
	entries  []automaton.Named
}

func newPatternList(t *timeline.Timeline, c *commands) *patternList {
	m := &patternList{timeline: t, title: "named patterns", entries: automaton.NamedPatterns()}
	own, kept := c.settings.List, c.kept()
	if len(own) > 0 {
		m.title, m.entries = "your patterns", slices.Clone(own)
	}
	if len(kept) > 0 {
		m.title = "kept, and " + m.title
		m.entries = slices.Concat(kept, m.entries)
	}
	list := ui.List{Count: len(m.entries), Row: m.row, Pitches: []int{nameColumns + 2, patternColumns + 2}, Pick: m.pick}
	if c.settings.Forget != nil {
		list.Removable, list.Remove = len(kept), func(i int) { c.forget(kept[i]) }
	}
	// The list opens at the present pattern, unless that would put the kept ones out of sight.
	startsWithin := len(m.entries)
	if len(kept) > 0 && len(own) == 0 {
		startsWithin = len(kept)
	}
	isPresent := func(n automaton.Named) bool { return n.Pattern.Equal(t.Start().Pattern) }
	list.At = max(slices.IndexFunc(m.entries[:startsWithin], isPresent), 0)
	m.list = ui.NewPicker(list, &t.Cursor)
	for i, entry := range m.entries {
		m.entries[i].Name = cmp.Or(entry.Name, strconv.Itoa(i+1))
		if t.IsHidden || t.IsQuiz || entry.About == "" { // the reasons would give a quiz away
			m.entries[i].About = words.Count(entry.Pattern.Pebbles(), "pebble")
		}
	}
	return m
}

const nameColumns, patternColumns = 14, 32

func (m *patternList) row(i, width int) []string {
	entry := m.entries[i]
	if width < 114 && !m.timeline.Loop.IsPage() { // the reason is in the status line too
		return []string{entry.Name, entry.Pattern.Caption(width - nameColumns - 2)}
	}
	return []string{entry.Name, entry.Pattern.Caption(patternColumns), entry.About}
}

func (m *patternList) pick(i int) {
	m.timeline.Open(timeline.Start{Pattern: m.entries[i].Pattern})
	m.timeline.Loop.Say(m.entries[i].About + ".")
}

func (m *patternList) LayOut(c ui.Canvas) { m.list.LayOut(c) }
func (m *patternList) Draw(c ui.Canvas)   { c.Panel(m.title).List(m.list.List) }
func (m *patternList) About() string {
	return "Choose a pattern to watch. Undo brings back the present one."
}

func (m *patternList) Keys() []ui.Binding {
	return m.list.Keys("open", "Open", m.timeline.CloseAside)
}

func (m *patternList) Status() string {
	return m.timeline.Loop.Either(m.entries[m.list.At].About, "Tap a pattern to watch it. Undo brings back the present one.")
}
