package viewer

import (
	"cmp"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// listing offers the user's own patterns, or else the named ones.
type listing struct {
	*viewer
	list    ui.Picker
	title   string
	entries []automaton.Named
}

func (v *viewer) openList() {
	m := &listing{viewer: v, title: "named patterns", entries: automaton.NamedPatterns()}
	if own := v.settings.List; len(own) > 0 {
		m.title, m.entries = "your patterns", slices.Clone(own)
	}
	kept := v.kept()
	if len(kept) > 0 {
		m.title = "kept, and " + m.title
		m.entries = slices.Concat(kept, m.entries)
	}
	m.list.List = ui.List{Count: len(m.entries), Row: m.row, Pitches: []int{nameColumns + 2, patternColumns + 2}, Pick: m.pick}
	if v.settings.Forget != nil {
		m.list.Removable, m.list.Remove = len(kept), func(i int) { m.forget(kept[i]) }
	}
	// The list opens at the present pattern, unless that would put the kept ones out of sight.
	startsWithin := len(m.entries)
	if len(kept) > 0 && len(v.settings.List) == 0 {
		startsWithin = len(kept)
	}
	isPresent := func(n automaton.Named) bool { return n.Pattern.Equal(v.run().origin.Pattern) }
	m.list.At = max(slices.IndexFunc(m.entries[:startsWithin], isPresent), 0)
	for i, entry := range m.entries {
		m.entries[i].Name = cmp.Or(entry.Name, strconv.Itoa(i+1))
		if v.hidden || v.settings.Quiz || entry.About == "" { // the reasons would give a quiz away
			m.entries[i].About = words.Count(entry.Pattern.Pebbles(), "pebble")
		}
	}
	v.mode = m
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

const nameColumns, patternColumns = 14, 32

func (m *listing) row(i, width int) []string {
	entry := m.entries[i]
	if width < 114 && !m.loop.IsPage() { // the reason is in the status line too
		return []string{entry.Name, entry.Pattern.Caption(width - nameColumns - 2)}
	}
	return []string{entry.Name, entry.Pattern.Caption(patternColumns), entry.About}
}

// forget removes a kept pattern, as an act that can be undone.
func (v *viewer) forget(n automaton.Named) {
	var putBack func() error
	remove := func() (err error) {
		putBack, err = v.settings.Forget(n)
		return err
	}
	report := func(err error, done string) bool {
		if _, isListing := v.mode.(*listing); isListing {
			v.openList()
		}
		v.loop.Say(done)
		return v.loop.Try(err)
	}
	removed := "Removed " + n.Name + ", which was " + n.Pattern.Caption(60) + ". Undo brings it back."
	if !report(remove(), removed) {
		return
	}
	v.history.PushEffect(func(by int) {
		if by > 0 {
			report(remove(), removed)
		} else if putBack != nil {
			report(putBack(), n.Name+" is kept again.")
		}
	})
}

func (m *listing) pick(i int) {
	m.open(m.entries[i].Pattern)
	m.loop.Say(m.entries[i].About + ".")
}

func (m *listing) layOut(c ui.Canvas) { m.list.Fit(c) }
func (m *listing) draw(c ui.Canvas)   { c.Panel(m.title).List(m.list.List) }
func (m *listing) refresh()           {}
func (m *listing) about() string {
	return "Choose a pattern to watch. Undo brings back the present one."
}

func (m *listing) keys() []ui.Binding {
	return m.list.Keys("open", "Open", m.leaveMode)
}

func (m *listing) status() string {
	return m.loop.Either(m.entries[m.list.At].About, "Tap a pattern to watch it. Undo brings back the present one.")
}
