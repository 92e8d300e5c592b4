package viewer

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// editing changes the pattern cup by cup. The cups hold still meanwhile, also when
// the rear one is emptied, so the cursor counts from where the rear was at first.
type editing struct {
	*viewer
	base   int64 // the place of that cup
	cursor int
	room   stage.Scene // as it was at first, so that no cup moves under the pointer
}

func (v *viewer) openEditor() {
	v.halt()
	const roomToAdd = 3
	room := v.run().room
	room.Fullest += roomToAdd
	v.mode = &editing{viewer: v, base: v.run().moment().Rear, room: room}
}

// lead returns the empty cups between the base and the rear.
func (m *editing) lead() int {
	atBase := automaton.Moment{Pattern: m.run().now(), Rear: m.base}
	return atBase.CupAt(m.run().moment().Rear)
}

// refresh takes a new base if undo or redo has left the old one behind, far away, or
// under the pebbles of a ring that reach round to it.
func (m *editing) refresh() {
	p := m.run().now()
	lead := m.lead()
	reachesRound := func() bool {
		return slices.ContainsFunc(p.Cups()[p.Len()-lead:], func(held int) bool { return held > 0 })
	}
	if lead < 0 || lead > MaxPebbles || p.Board().IsRing() && reachesRound() {
		m.base, m.cursor = m.run().moment().Rear, 0
	}
	m.move(0)
}

func (m *editing) move(by int) {
	if ring := m.run().now().Board().Cups(); ring > 0 {
		m.cursor = ui.Modulo(m.cursor+by, ring)
	} else {
		m.cursor = min(max(m.cursor+by, 0), MaxPebbles-1)
	}
}

func (m *editing) add(pebbles int) {
	if next, rear, canAdd := m.addToCup(m.cursor-m.lead(), pebbles); canAdd {
		edited := m.snapshotWith(m.run().placed(next, rear))
		edited.isEdit = true
		m.push(edited)
	}
}

// addToCup is [automaton.Pattern.Add] for the present pattern. If that cannot be done it says why.
func (v *viewer) addToCup(cup, pebbles int) (next automaton.Pattern, rear int, canAdd bool) {
	p := v.run().now()
	next, rear, err := p.Add(cup, pebbles)
	switch {
	case pebbles == 0:
	case p.Cup(cup)+pebbles < 0:
		v.loop.Refuse("This cup is empty.")
	case p.Pebbles()+pebbles == 0:
		v.loop.Refuse("That would leave no pebbles. Put one in another cup first.")
	case !admits(next):
		v.loop.Refuse(ui.Sentence(errLimit))
	default:
		canAdd = v.loop.Try(err)
	}
	return next, rear, canAdd
}

func (m *editing) keys() []ui.Binding {
	return []ui.Binding{
		ui.Axis("cup", "choose a cup", m.move, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "Left", "Right"),
		ui.Bind("add", "add a pebble", func() { m.add(+1) }, ui.Up, 'k').Repeating().Buttons(ui.AtHand, "Add one"),
		ui.Bind("take", "take a pebble", func() { m.add(-1) }, ui.Down, 'j').Repeating().Buttons(ui.AtHand, "Take one"),
		ui.Choice("set", "that many pebbles", func(n int) { m.add(n - m.run().now().Cup(m.cursor-m.lead())) }, "0123456789"),
		ui.Bind("done", "end editing", m.leaveMode, ui.Enter, ui.Escape, 'e').Buttons(ui.SwitchPlace, "Done"),
		ui.Bind("play", "end editing, and play", m.leaveAndPlay, ' ').Buttons(ui.PlayPlace, "Play"),
		ui.Bind("", "type a pattern", m.askPattern, '/', ui.Paste).Buttons(ui.AtHand, "Type in"),
		m.verdictKey(),
	}
}

func (m *editing) howToPoint() string {
	return m.loop.Either("A click adds a pebble to a cup, and a right click takes one.", "A tap adds a pebble to a cup, and the button Take one takes it out.")
}

func (m *editing) status() string { return "Editing. " + m.howToPoint() }

func (m *editing) about() string {
	return "Change any cup, also the empty ones ahead, and the verdict follows. " + m.howToPoint() + " Each change can be undone."
}

func (m *editing) layOut(c ui.Canvas) { m.aimLenses(c) }

func (m *editing) draw(c ui.Canvas) {
	s := m.run().scene(&m.clock)
	lead := m.lead()
	face := s.Cup
	s.Usual, s.Fullest, s.SettledCups = m.room.Usual, m.room.Fullest, m.room.SettledCups
	s.Rear = m.base
	s.Length += lead
	s.Focus = m.cursor
	s.Hand = stage.Hand{}
	s.LookAt = func(cup int) { m.move(cup - m.cursor) }
	s.Cup = func(i int) stage.Cup {
		f := face(i - lead)
		f.Chosen = i == m.cursor
		if i >= 0 {
			f.Click = func(click ui.Click) {
				m.cursor = i
				if cupIsFull := f.Pebbles >= m.run().now().Board().MostInACup(); click.Right || cupIsFull {
					m.add(-1)
				} else {
					m.add(+1)
				}
			}
		}
		return f
	}
	m.drawRuns(c, s.Draw)
}
