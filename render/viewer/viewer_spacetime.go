package viewer

import (
	"slices"

	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// spacetimeView is the mode in which the whole screen is steps, one under another. Its lens
// goes from numbers to shaded cells, on until the pattern fits, and then takes more
// steps to a row.
type spacetimeView struct {
	*viewer
	unasked  bool // it was opened to suit the pattern
	lens     lens
	furthest stage.Zoom
	page     int64 // the steps in view
	perRow   int64 // the steps of a line of the picture
	perDrag  int64 // the steps that a drag by one row of text passes
	// stepDigits is the width of the steps' numbers. It never shrinks: the scale depends on the room that
	// the numbers leave and they depend on the scale, so the two could otherwise flip back and forth.
	stepDigits int
	// fittedCups is how many cups of each run the zoom counts from. It is frozen once the user has zoomed,
	// so that the scale does not change as a pattern shrinks.
	fittedCups map[*run]int
}

// spacetimeFor returns the picture that suits the present board.
func (v *viewer) spacetimeFor(unasked bool) mode {
	if hasCollisions(v.run().now().Board()) {
		return &movingView{viewer: v, unasked: unasked}
	}
	return &spacetimeView{viewer: v, unasked: unasked, fittedCups: map[*run]int{}}
}

func (v *viewer) openSpacetime() { v.enterOverview(v.spacetimeFor(false)) }

func (m *spacetimeView) refresh() {
	if hasCollisions(m.run().now().Board()) {
		m.enterOverview(m.spacetimeFor(m.unasked))
	}
}

func (m *spacetimeView) about() string {
	return "Each row is the cups at one step, and time runs down. Cups are shaded by their pebbles, or on the plain line by their holes, extras and strays. A march is a slant. " +
		"With the rear held still, a period is a texture that repeats. Zoom out for more steps at once; drag to look around."
}

func (m *spacetimeView) status() string { return m.run().verdictSentence(m.hidden) }

func (m *spacetimeView) keys() []ui.Binding {
	holdLabel := "Line up the rows"
	if m.run().spacetime.layout.HoldsRear {
		holdLabel = "Let the rows march"
	}
	byPage := func(by int) { m.moveBy(int64(by) * max(m.page/2, 1)) }
	return slices.Concat(m.firstKeys(), []ui.Binding{
		ui.Axis("step", "one row back, on", func(by int) { m.moveBy(int64(by) * m.perRow) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("", "half a screen back, on", byPage, ui.PageUp, ui.PageDown).Buttons(ui.OneTapFurther, "Many steps back", "Many steps on"),
	}, lensKeys(&m.lens, m.furthest, ui.IfThereIsRoom), []ui.Binding{
		ui.Axis("", "look back, ahead", m.lens.look, ui.Left, ui.Right, 'h', 'l'),
		ui.Bind("hold", "hold the rear still, or not", m.toggleHold, 'f').Buttons(ui.OneTapFurther, holdLabel),
		ui.Bind("cups", "back to the cups", m.leaveOverview, 't', ui.Escape).Buttons(ui.SwitchPlace, "Cups"),
	}, m.commonKeys())
}

func (m *spacetimeView) toggleHold() {
	if !m.lens.panned {
		m.follow = !m.follow
	}
	m.lens.panned = false
}

func (m *spacetimeView) draw(c ui.Canvas) {
	drag := m.lens.dragged()
	c.OnDrag(func(dx, dy int) {
		drag(dx)
		if dy != 0 {
			m.moveBy(-int64(dy) * m.perDrag)
		}
	})
	for i, r := range m.runs {
		m.drawRun(m.roomOf(c, i), r)
	}
}

// roomOf has two runs side by side, or on a narrow screen one above the other.
func (m *spacetimeView) roomOf(c ui.Canvas, run int) ui.Canvas {
	if c.IsNarrow() {
		height := c.H / len(m.runs)
		return c.Sub(0, run*height, c.W, height)
	}
	width := c.W / len(m.runs)
	return c.Sub(run*width, 0, width, c.H)
}

func (m *spacetimeView) drawRun(c ui.Canvas, r *run) {
	shown := r.spacetime
	title := shown.layout.Title()
	if len(m.runs) > 1 {
		title = r.origin.Pattern.Caption(c.W/3) + " │ " + title
	}
	body := c.Panel(title)
	_, afterTitle := c.TitleRow().SplitLeft(ui.Width(title) + 2)
	shown.layout.DrawLegend(afterTitle)
	picture := r.marked(shown.layout, shown.picture.rows, m.hidden)
	picture.Present = m.step
	picture.Draw(body)
}
