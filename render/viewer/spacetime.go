package viewer

import (
	"cmp"
	"context"
	"slices"

	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// spacetimeView fills the screen with steps, one under another. Its lens goes from numbers to shaded
// cells, on until the pattern fits, and then takes more steps to a row.
type spacetimeView struct {
	timeline *timeline.Timeline
	commands *commands
	pictures [2]background[diagram.Layout, cachedRows]

	// These are as the active run was last laid out.
	lens     lens
	layout   diagram.Layout
	furthest stage.Zoom
	perDrag  int64 // the steps that a drag by one row of text passes
}

// cachedRows are the rows of a picture, and the cache that has made them.
type cachedRows struct {
	rows  []diagram.Row
	cache *diagram.Cache // nil while a job has it
}

func newSpacetimeView(t *timeline.Timeline, c *commands) *spacetimeView {
	return &spacetimeView{timeline: t, commands: c, lens: lens{look: &t.Picture}}
}

func (m *spacetimeView) askForRows(run int, l diagram.Layout) {
	r, shown := m.timeline.Runs[run], &m.pictures[run]
	shown.ask(r, l, m.timeline.Play, func() (func(context.Context) cachedRows, bool) {
		cache, from := cmp.Or(shown.picture.cache, new(diagram.Cache)), sourceOf(r)
		shown.picture.cache = nil
		work := func(ctx context.Context) cachedRows { return cachedRows{cache.Rows(ctx, l, from), cache} }
		return work, cache.Work(l, from) <= timeline.InstantWork
	})
}

// picture returns that of a run at the timeline's step, which may be past its rest.
func (m *spacetimeView) picture(run int, l diagram.Layout) *diagram.Picture {
	picture := pane.Run{Run: m.timeline.Runs[run], Time: m.timeline.Time}.Marked(l, m.pictures[run].picture.rows)
	picture.Present = m.timeline.Step
	return picture
}

func (m *spacetimeView) About() string {
	return "Each row is the cups at one step, and time runs down. Cups are shaded by their pebbles, or on the plain line by their holes, extras and strays. A march is a slant. " +
		"With the rear held still, a period is a texture that repeats. Zoom out for more steps at once; drag to look around."
}

func (m *spacetimeView) Status() string { return pane.Active(m.timeline).Sentence() }

func (m *spacetimeView) Keys() []ui.Binding {
	holdLabel := "Line up the rows"
	if m.layout.HoldsRear {
		holdLabel = "Let the rows march"
	}
	byPage := func(by int) { m.timeline.Clock.MoveBy(int64(by) * max(m.layout.Steps()/2, 1)) }
	return slices.Concat(m.timeline.Clock.FirstKeys(), []ui.Binding{
		ui.Axis("step", "one row back, on", func(by int) { m.timeline.Clock.MoveBy(int64(by) * m.layout.StepsPerLine()) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("", "half a screen back, on", byPage, ui.PageUp, ui.PageDown).Buttons(ui.OneTapFurther, "Many steps back", "Many steps on"),
	}, m.lens.keys(m.furthest, ui.IfThereIsRoom), []ui.Binding{
		ui.Axis("", "look back, ahead", m.lens.lookAside, ui.Left, ui.Right, 'h', 'l'),
		ui.Bind("hold", "hold the rear still, or not", m.toggleHold, 'f').Buttons(ui.OneTapFurther, holdLabel),
		m.commands.cupsKey('t'),
	}, m.commands.keys())
}

func (m *spacetimeView) toggleHold() {
	if !m.lens.look.IsPanned {
		m.timeline.Follows = !m.timeline.Follows
	}
	m.lens.endPanning()
}

func (m *spacetimeView) Draw(c ui.Canvas) {
	drag := m.lens.dragged()
	c.OnDrag(func(dx, dy int) {
		drag(dx)
		if dy != 0 {
			m.timeline.Clock.MoveBy(-int64(dy) * m.perDrag)
		}
	})
	for i := range m.timeline.Runs {
		m.drawRun(m.roomOf(c, i), i)
	}
}

// roomOf has two runs side by side, or on a narrow screen one above the other.
func (m *spacetimeView) roomOf(c ui.Canvas, run int) ui.Canvas {
	if c.IsNarrow() {
		height := c.H / len(m.timeline.Runs)
		return c.Sub(0, run*height, c.W, height)
	}
	width := c.W / len(m.timeline.Runs)
	return c.Sub(run*width, 0, width, c.H)
}

// splitLegend gives the marks a row for their legend in a narrow page, whose title has no room for that.
func splitLegend(c ui.Canvas, l diagram.Layout) (picture, legend ui.Canvas) {
	if c.HasShapes() && c.IsNarrow() && l.Marks.HasStaircase() {
		return c.SplitTop(c.H - 1)
	}
	return c.SplitTop(c.H)
}

func (m *spacetimeView) drawRun(c ui.Canvas, run int) {
	layout := m.pictures[run].layout
	title := layout.Title()
	if m.timeline.HasBeside() {
		title = m.timeline.Starts[run].Pattern.Caption(c.W/3) + " │ " + title
	}
	body := c.Panel(title)
	if m.pictures[run].isBeingMade() {
		body.Sentence(ui.Faint, beingMade)
		return
	}
	body, legend := splitLegend(body, layout)
	if legend.H == 0 {
		_, legend = c.TitleRow().SplitLeft(ui.Width(title) + 2)
	}
	layout.DrawLegend(legend)
	m.picture(run, layout).Draw(body)
}
