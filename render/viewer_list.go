package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// listing offers the user's own patterns, or else the named ones.
type listing struct {
	*viewer
	list    picker
	title   string
	entries []automaton.Named
}

func (v *viewer) openList() {
	m := &listing{viewer: v, title: "named patterns", entries: automaton.NamedPatterns()}
	if own := v.settings.List; len(own) > 0 {
		m.title, m.entries = "your patterns", slices.Clone(own)
	}
	if kept := v.kept(); len(kept) > 0 {
		m.title = "kept, and " + m.title
		m.entries = slices.Concat(kept, m.entries)
	}
	m.list = picker{count: len(m.entries), row: m.row, pick: m.pick}
	var found bool
	for i, entry := range m.entries {
		m.entries[i].Name = cmp.Or(entry.Name, strconv.Itoa(i+1))
		if v.hidden || v.settings.Quiz || entry.About == "" { // the reasons would give a quiz away
			m.entries[i].About = words.Count(entry.Pattern.Pebbles(), "pebble")
		}
		if entry.Pattern.Equal(v.track().origin.Pattern) && !found {
			found = true
			m.list.at = i
		}
	}
	v.enter(m)
}

// kept returns the kept patterns that the viewer admits.
func (v *viewer) kept() []automaton.Named {
	if v.settings.Kept == nil {
		return nil
	}
	kept, err := v.settings.Kept()
	v.loop.Try(err)
	return slices.DeleteFunc(slices.Clone(kept), func(n automaton.Named) bool { return !admits(n.Pattern) })
}

func (m *listing) row(i, width int) string {
	const name, pattern = 14, 32
	entry := m.entries[i]
	if width < 114 { // the reason is in the status line too
		return fmt.Sprintf("%-*s  %s", name, entry.Name, entry.Pattern.Caption(width-name-2))
	}
	return fmt.Sprintf("%-*s  %-*s  %s", name, entry.Name, pattern, entry.Pattern.Caption(pattern), entry.About)
}

func (m *listing) pick(i int) {
	m.open(m.entries[i].Pattern)
	m.loop.Say(m.entries[i].About + ".")
}

func (m *listing) layOut(ui.Canvas) {}
func (m *listing) draw(c ui.Canvas) { m.list.draw(c.Panel(m.title)) }
func (m *listing) refresh()         {}
func (m *listing) about() string {
	return "Choose a pattern to watch. Undo brings back the present one."
}

func (m *listing) keys() []ui.Binding {
	return m.list.keys("open", m.leaveMode)
}

func (m *listing) status() string { return m.entries[m.list.at].About }
