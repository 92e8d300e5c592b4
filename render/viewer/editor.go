package viewer

import (
	"cmp"

	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// An editor changes the pattern cup by cup. The cups hold still meanwhile, also when
// the rear one is emptied, so the cursor counts from where the rear was at first.
type editor struct {
	timeline *timeline.Timeline
	commands *commands
	cups     *cupsView
}

func newEditor(t *timeline.Timeline, c *commands, cups *cupsView) *editor {
	m := &editor{t, c, cups}
	if p := t.Run().Now(); p.Board().IsRing() {
		t.Editor.Lead = min(t.Editor.Lead, p.Len()-p.Reach())
	}
	m.move(0)
	return m
}

func (m *editor) room() timeline.Room {
	const roomToAdd = 3
	room := m.timeline.Run().Room
	room.Fullest += roomToAdd
	return cmp.Or(m.timeline.Editor.Room, room)
}

func (m *editor) move(by int) {
	t := m.timeline
	if ring := t.Run().Now().Board().Cups(); ring > 0 {
		t.Cursor = ui.Modulo(t.Cursor+by, ring)
	} else {
		t.Cursor = min(max(t.Cursor+by, 0), timeline.MaxPebbles-1)
	}
}

// cup returns the one under the cursor, counted from the rear.
func (m *editor) cup() int { return m.timeline.Cursor - m.timeline.Editor.Lead }

func (m *editor) add(pebbles int) {
	t := m.timeline
	start, canAdd := t.Added(m.cup(), pebbles)
	if !canAdd {
		return
	}
	first := t.Run().Moment()
	first.Rear = first.Place(-t.Editor.Lead)
	s := t.Replaced(start)
	s.Editor = timeline.Editor{Lead: first.CupAt(start.Rear), Room: m.room()}
	t.History.Do("the edit", s)
}

func (m *editor) Keys() []ui.Binding {
	t := m.timeline
	return []ui.Binding{
		ui.Axis("cup", "choose a cup", m.move, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "Left", "Right"),
		ui.Bind("add", "add a pebble", func() { m.add(+1) }, ui.Up, 'k').Repeating().Buttons(ui.AtHand, "Add one"),
		ui.Bind("take", "take a pebble", func() { m.add(-1) }, ui.Down, 'j').Repeating().Buttons(ui.AtHand, "Take one"),
		ui.Choice("set", "that many pebbles", func(n int) { m.add(n - t.Run().Now().Cup(m.cup())) }, "0123456789"),
		ui.Bind("done", "end editing", t.CloseAside, ui.Enter, ui.Escape, 'e').Buttons(ui.SwitchPlace, "Done"),
		ui.Bind("play", "end editing, and play", t.CloseAsideAndPlay, ' ').Buttons(ui.PlayPlace, "Play"),
		ui.Bind("", "type a pattern", m.commands.askPattern, '/', ui.Paste).Buttons(ui.AtHand, "Type in"),
		t.Clock.VerdictKey(),
	}
}

func (m *editor) howToPoint() string {
	return m.timeline.Loop.Either("A click adds a pebble to a cup, and a right click takes one.", "A tap adds a pebble to a cup, and the button Take one takes it out.")
}

func (m *editor) Status() string { return "Editing. " + m.howToPoint() }

func (m *editor) About() string {
	return "Change any cup, also the empty ones ahead, and the verdict follows. " + m.howToPoint() + " Each change can be undone."
}

func (m *editor) LayOut(c ui.Canvas) { m.cups.LayOut(c) }

func (m *editor) Draw(c ui.Canvas) {
	t, room := m.timeline, m.room()
	s, lead := pane.Active(t).Scene(), t.Editor.Lead
	face := s.Cup
	s.Usual, s.Fullest, s.SettledCups = room.Usual, room.Fullest, room.SettledCups
	s.Rear = t.Run().Moment().Place(-lead)
	s.Length += lead
	s.Focus = t.Cursor
	s.Hand = stage.Hand{}
	s.LookAt = func(cup int) { m.move(cup - t.Cursor) }
	s.Cup = func(i int) stage.Cup {
		f := face(i - lead)
		f.Chosen = i == t.Cursor
		if i >= 0 {
			f.Click = func(click ui.Click) {
				t.Cursor = i
				if cupIsFull := f.Pebbles >= t.Run().Now().Board().MostInACup(); click.Right || cupIsFull {
					m.add(-1)
				} else {
					m.add(+1)
				}
			}
		}
		return f
	}
	m.cups.drawWith(c, s.Draw)
}
