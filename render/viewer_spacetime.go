package render

import (
	"math/bits"
	"slices"

	"example.org/owari/render/internal/spacetime"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// spacetimeView is the mode in which the whole screen is steps, one under another. Its lens
// goes from numbers to shaded cells, on until the pattern fits, and then takes more
// steps to a row.
type spacetimeView struct {
	*viewer
	lens     lens
	furthest stage.Zoom
	page     int64 // the steps in view
	perRow   int64
	// fittedCups hold still once the zoom is by hand, or the scale would change as a pattern shrinks.
	fittedCups map[*track]int
}

func (v *viewer) openSpacetime() {
	v.enter(&spacetimeView{viewer: v, fittedCups: map[*track]int{}})
}

func (m *spacetimeView) refresh() {}

func (m *spacetimeView) about() string {
	return "Each row is the cups at one step, shaded by their pebbles, and time runs down. A march is a slant. " +
		"With the rear held still, a period is a texture that repeats. Zoom out for more steps at once; drag to look around."
}

func (m *spacetimeView) status() string {
	if m.hidden {
		return m.track().question()
	}
	return m.track().verdictSentence()
}

func (m *spacetimeView) keys() []ui.Binding {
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

func (m *spacetimeView) moveBy(steps int64) {
	m.halt()
	if m.step == 0 && steps < 0 {
		m.loop.Refuse("This is step 0.")
		return
	}
	m.try(m.seek(max(m.step+steps, 0), false))
}

func (m *spacetimeView) toggleHold() {
	if !m.lens.panned {
		m.follow = !m.follow
	}
	m.lens.panned = false
}

// sowingsPerBeat leaves out the pebbles, which this view does not show.
func (m *spacetimeView) sowingsPerBeat() int64 { return max(m.pace.sowingsPerBeat(), 1) }

func (m *spacetimeView) draw(c ui.Canvas) {
	drag := m.lens.dragged()
	c.OnDrag(func(dx, dy int) {
		drag(dx)
		if dy != 0 {
			m.moveBy(-int64(dy) * m.perRow)
		}
	})
	for i, t := range m.tracks {
		m.drawTrack(m.columnOf(c, i), t)
	}
}

func (m *spacetimeView) columnOf(c ui.Canvas, track int) ui.Canvas {
	width := c.W / len(m.tracks)
	return c.Sub(track*width, 0, width, c.H)
}

func (m *spacetimeView) drawTrack(c ui.Canvas, t *track) {
	shown := t.spacetime
	title := shown.layout.Title()
	if len(m.tracks) > 1 {
		title = t.origin.Pattern.Caption(c.W/3) + " │ " + title
	}
	body := c.Panel(title)
	_, afterTitle := c.SplitLeft(ui.Width(title) + 4)
	shown.layout.DrawLegend(afterTitle)
	picture := t.marked(shown.layout, shown.rows, m.hidden)
	picture.Present = m.step
	picture.Draw(body)
}

// layOut settles the scale and the part in view, and sets about the rows.
func (m *spacetimeView) layOut(c ui.Canvas) {
	for i, t := range m.tracks {
		column := m.columnOf(c, i)
		l := spacetime.Layout{Look: spacetime.Shades, Ring: t.now().Board().Cups(), Full: t.room.Usual, Lines: max(c.H-1, 1), RowsPerLine: 1}
		l.Gutter = max(ui.Digits(m.step+int64(l.Lines)*m.perRow), 3) + 3
		room := max(column.W-l.Gutter-3, 1)
		if zoom := m.chooseScale(&l, t, room); zoom >= 2 && c.HasHalfCells() {
			l.RowsPerLine = 2
		}
		m.chooseSteps(&l)
		m.chooseCups(&l, t, room)
		t.askForRows(m.loop, l, m.settings.MaxSteps, m.playing)
	}
}

// longestStride lets a screen hold some millions of steps, and still be made within a few frames.
const longestStride = 1 << 15

// chooseScale gives l the size of its cells and its stride, and returns the zoom that they stand for.
func (m *spacetimeView) chooseScale(l *spacetime.Layout, t *track, room int) stage.Zoom {
	if m.lens.fit != byHand || m.fittedCups[t] == 0 {
		m.fittedCups[t] = m.lens.cupsToFit(t)
	}
	cups := m.fittedCups[t]
	if l.Ring > 0 && l.Ring <= room {
		cups = l.Ring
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
	l.CupsPerCell, l.ColumnsPerCell = min(zoom, fitted).Scale()
	switch {
	case zoom == stage.Pebbles:
		l.Look = spacetime.ShadedNumbers
		l.ColumnsPerCell = pitch
	case l.Ring == cups: // a ring that fits is spread over the screen
		l.ColumnsPerCell = min(max(room/cups, l.ColumnsPerCell), 8)
	}
	l.Stride = 1 << max(zoom-fitted, 0)
	if m.playing { // so that the picture scrolls, and does not flicker
		l.Stride = min(max(l.Stride, m.sowingsPerBeat()/4), longestStride)
	}
	return zoom
}

// chooseSteps puts the present step in the middle row.
func (m *spacetimeView) chooseSteps(l *spacetime.Layout) {
	m.perRow = l.StepsPerLine()
	m.page = m.perRow * int64(l.Lines)
	l.FirstStep = max(m.step/m.perRow-int64(l.Lines/2), 0) * m.perRow
}

// chooseCups settles which cups are in view, and whether they count from the rear.
func (m *spacetimeView) chooseCups(l *spacetime.Layout, t *track, room int) {
	l.Cells = room / l.ColumnsPerCell
	slantsAway := t.now().Board().RearMovesOneCup() && (l.Stride > 1 || l.Ring > l.Cells*l.CupsPerCell)
	l.HoldsRear = m.follow || slantsAway
	if !m.lens.panned {
		m.lens.first = 0
	}
	m.lens.first = min(max(m.lens.first, 0), 2*MaxPebbles)
	l.Offset = int(m.lens.first)
	m.lens.view = stage.View{Cups: l.Cells * l.CupsPerCell, Columns: room}
}
