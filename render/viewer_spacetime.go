package render

import (
	"math/bits"
	"slices"

	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// spacetime is the mode in which the whole screen is steps, one under another. Its lens
// goes from numbers to shaded cells, on until the pattern fits, and then takes more
// steps to a row.
type spacetime struct {
	*viewer
	lens     lens
	furthest stage.Zoom
	page     int64 // the steps in view
	perRow   int64
	// fittedCups hold still once the zoom is by hand, or the scale would change as a pattern shrinks.
	fittedCups map[*track]int
}

func (v *viewer) openSpacetime() {
	v.enter(&spacetime{viewer: v, page: 1, perRow: 1, fittedCups: map[*track]int{}})
}

func (m *spacetime) refresh() {}

func (m *spacetime) about() string {
	return "Each row is the cups at one step, shaded by their pebbles, and time runs down. A march is a slant. " +
		"With the rear held still, a period is a texture that repeats. Zoom out for more steps at once; drag to look around."
}

func (m *spacetime) status() string {
	if m.hidden {
		return m.track().question()
	}
	return m.track().verdictSentence()
}

func (m *spacetime) keys() []ui.Binding {
	byPage := func(by int) { m.moveBy(int64(by) * max(m.page/2, 1)) }
	return slices.Concat(m.firstKeys(), []ui.Binding{
		ui.Axis("step", "one row back, on", func(by int) { m.moveBy(int64(by) * m.perRow) }, ui.Up, ui.Down, 'k', 'j'),
		ui.Axis("", "half a screen back, on", byPage, ui.PageUp, ui.PageDown),
	}, lensKeys(&m.lens, m.furthest, "zoom"), []ui.Binding{
		ui.Axis("", "look back, ahead", m.lens.look, ui.Left, ui.Right, 'h', 'l'),
		ui.Bind("hold", "hold the rear still, or not", m.toggleHold, 'f'),
		ui.Bind("cups", "back to the cups", m.leaveMode, 't', ui.Escape),
	}, m.commonKeys())
}

func (m *spacetime) moveBy(steps int64) {
	m.halt()
	if m.step == 0 && steps < 0 {
		m.loop.Refuse("This is step 0.")
		return
	}
	m.try(m.seek(max(m.step+steps, 0), false))
}

func (m *spacetime) toggleHold() {
	if !m.lens.panned {
		m.follow = !m.follow
	}
	m.lens.panned = false
}

// sowingsPerBeat leaves out the pebbles, which this view does not show.
func (m *spacetime) sowingsPerBeat() int64 { return max(m.pace.sowingsPerBeat(), 1) }

func (m *spacetime) draw(c ui.Canvas) {
	drag := m.lens.dragged()
	c.OnDrag(func(dx, dy int) {
		drag(dx)
		if dy != 0 {
			m.moveBy(-int64(dy) * m.perRow)
		}
	})
	width := c.W / len(m.tracks)
	for i, t := range m.tracks {
		m.drawTrack(c.Sub(i*width, 0, width, c.H), t)
	}
}

func (m *spacetime) drawTrack(c ui.Canvas, t *track) {
	l := m.layOut(c, t)
	title := l.title()
	if len(m.tracks) > 1 {
		title = t.origin.Pattern.Caption(c.W/3) + " │ " + title
	}
	body := c.Panel(title)
	if ui.Width(title)+l.legendWidth() < c.W {
		l.drawLegend(c.Sub(c.W-l.legendWidth(), 0, l.legendWidth(), 1))
	}
	l.draw(body, t, m.step, m.hidden)
}

// layOut settles the scale and the part in view, and tells the lens what it has chosen.
func (m *spacetime) layOut(c ui.Canvas, t *track) loom {
	rows := max(c.H-1, 1)
	l := loom{ring: t.now().Board().Cups(), full: t.room.Usual, stepsPerRow: 1}
	l.gutter = max(ui.Digits(m.step+int64(rows)*m.perRow), 3) + 3
	room := max(c.W-l.gutter-3, 1)
	zoom := m.chooseScale(&l, t, room)
	if zoom >= 2 && c.HasHalfCells() {
		l.stepsPerRow = 2
	}
	m.chooseSteps(&l, rows)
	m.chooseCups(&l, t, room)
	return l
}

// chooseScale gives l the size of its cells and its stride, and returns the zoom that they stand for.
func (m *spacetime) chooseScale(l *loom, t *track, room int) stage.Zoom {
	if m.lens.fit != byHand || m.fittedCups[t] == 0 {
		m.fittedCups[t] = m.lens.cupsToFit(t)
	}
	cups := m.fittedCups[t]
	if l.ring > 0 && l.ring <= room {
		cups = l.ring
	}
	pitch := ui.Digits(t.room.Usual*2) + 1
	fitted := max(stage.ZoomFor(cups, room), 2)
	m.furthest = fitted + stage.Zoom(bits.Len(longestStride)-1)
	if m.lens.fit != byHand {
		m.lens.zoom = stage.ZoomFor(cups, room)
		if cups*pitch <= room {
			m.lens.zoom = stage.Pebbles
		}
	}
	zoom := min(m.lens.zoom, m.furthest)
	l.cupsPerCell, l.columnsPerCell = min(zoom, fitted).Scale()
	switch {
	case zoom == stage.Pebbles:
		l.numbered = true
		l.columnsPerCell = pitch
	case l.ring == cups: // a ring that fits is spread over the screen
		l.columnsPerCell = min(max(room/cups, l.columnsPerCell), 8)
	}
	l.stride = 1 << max(zoom-fitted, 0)
	if m.playing { // so that the picture scrolls, and does not flicker
		l.stride = min(max(l.stride, m.sowingsPerBeat()/4), longestStride)
	}
	return zoom
}

// chooseSteps puts the present step in the middle row.
func (m *spacetime) chooseSteps(l *loom, rows int) {
	l.steps = rows * l.stepsPerRow
	m.perRow = l.stride * int64(l.stepsPerRow)
	m.page = l.stride * int64(l.steps)
	l.firstStep = max(m.step/m.perRow-int64(rows/2), 0) * m.perRow
}

// chooseCups settles which cups are in view, and whether they count from the rear.
func (m *spacetime) chooseCups(l *loom, t *track, room int) {
	l.cells = room / l.columnsPerCell
	slantsAway := t.now().Board().RearMovesOneCup() && (l.stride > 1 || l.ring > l.cells*l.cupsPerCell)
	l.holdsRear = m.follow || slantsAway
	if !m.lens.panned {
		m.lens.first = 0
	}
	m.lens.first = min(max(m.lens.first, 0), 2*MaxPebbles)
	l.offset = int(m.lens.first)
	m.lens.view = stage.View{Cups: l.cells * l.cupsPerCell, Columns: room}
}
