package render

import (
	"slices"

	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// tracksView is the mode that shows the active run in the frame that turns with its necklace. At first
// it has the whole transient. Zoomed in, it turns like a page as the present moves on.
type tracksView struct {
	*viewer
	zoom    int   // the times that the steps in view have been halved, or if negative doubled
	steps   int64 // in view
	perLine int64 // the steps of one line of text
}

func (v *viewer) tracksKey() []ui.Binding {
	if !v.run().marks.HasStaircase() {
		return nil
	}
	return []ui.Binding{ui.Bind("tracks", "tracks of holes and strays", v.openTracks, 'T').Buttons(ui.SwitchPlace, "Tracks")}
}

func (v *viewer) openTracks() { v.enterOverview(&tracksView{viewer: v}) }

func (m *tracksView) refresh() {
	if !m.run().marks.HasStaircase() {
		m.leaveOverview()
	}
}

func (m *tracksView) about() string {
	return "Time runs down, in a frame that turns with the necklace of extras. So extras stand still, and make upright stripes. " +
		"Holes go round faster and run to the left, until each meets an extra, which falls in. Strays are slower and run to the right, " +
		"until each meets an empty slot. What leaves at one side comes in at the other. The stripes that remain are the necklace."
}

func (m *tracksView) status() string {
	switch count := m.run().count(); {
	case m.hidden:
		return m.run().question()
	case count.IsSettled() && count.Extras == 0:
		return "No hole and no stray is left, and no extra either: a marching group."
	case count.IsSettled():
		return "No hole and no stray is left. The stripes are the necklace of extras."
	case count.Holes > 0:
		return verdict.Counted(count) + ". A hole ends where it meets an extra."
	default:
		return verdict.Counted(count) + ". A stray ends at an empty slot."
	}
}

func (m *tracksView) keys() []ui.Binding {
	return slices.Concat(m.firstKeys(), []ui.Binding{
		ui.Axis("step", "one line back, on", func(by int) { m.moveBy(int64(by) * m.perLine) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.BackPlace, "Back", "On"),
		ui.Axis("", "one sowing back, on", func(by int) { m.moveBy(int64(by)) }, ui.Left, ui.Right, 'h', 'l'),
		ui.Axis("zoom", "zoom out, in (wheel)", m.zoomBy, 'z', 'Z', ui.WheelDown, ui.WheelUp).Buttons(ui.IfThereIsRoom, "Zoom out", "Zoom in"),
		ui.Bind("cups", "back to the cups", m.leaveOverview, 'T', ui.Escape).Buttons(ui.SwitchPlace, "Cups"),
	}, slices.DeleteFunc(m.commonKeys(), func(b ui.Binding) bool { return b.Has('f') }))
}

func (m *tracksView) zoomBy(by int) {
	const furthest, fewestSteps = -3, 8
	if by < 0 || m.steps >= 2*fewestSteps {
		m.zoom = max(m.zoom+by, furthest)
	}
}

// wholeSteps returns the steps that show the transient, and a little of the necklace after it.
func (r *run) wholeSteps() int64 {
	transient := int64(r.origin.Pattern.Pebbles()) // about, until the orbit is known
	if r.orbit != nil {
		transient = r.orbit.Transient
	}
	return transient + max(transient/6, 4)
}

// stepDigits returns the width of the steps' numbers in a picture.
func stepDigits(l diagram.TrackLayout) int { return ui.Digits(l.FirstStep + l.Steps) }

func (m *tracksView) layOut(c ui.Canvas) {
	r := m.run()
	m.steps = max(r.wholeSteps()<<max(-m.zoom, 0)>>max(m.zoom, 0), 1)
	l := diagram.TrackLayout{Tracks: spacetime.Tracks{Marks: r.marks}, FirstStep: m.step / m.steps * m.steps, Steps: m.steps}
	room := diagram.TrackRoom(c.InPanel(), stepDigits(l))
	l.Columns, l.Rows = room.FinestGrid()
	m.perLine = max(m.steps/int64(max(room.H, 1)), 1)
	r.askForTracks(l, m.playing)
	if m.wantsDownload && !r.tracks.isBusy() {
		m.download()
	}
}

func (m *tracksView) picture() diagram.TrackPicture {
	r := m.run()
	p := diagram.TrackPicture{TrackLayout: r.tracks.layout, Levels: r.tracks.picture, Present: m.step}
	if r.orbit != nil {
		p.Settles = r.orbit.Transient
	}
	return p
}

func (m *tracksView) draw(c ui.Canvas) {
	const title = "tracks"
	body := c.Panel(title)
	if m.hidden {
		body.Sentence(ui.Plain, "The tracks would give the answer away.")
		return
	}
	_, afterTitle := c.TitleRow().SplitLeft(len(title) + 4)
	diagram.DrawTrackLegend(afterTitle)
	c.OnDrag(func(_, dy int) {
		if dy != 0 {
			m.moveBy(int64(dy) * m.perLine)
		}
	})
	p := m.picture()
	p.Draw(body, stepDigits(p.TrackLayout))
}

// download saves the picture with its start and its legend, with at least a pixel for each of its cells.
func (m *tracksView) download() {
	const captionRows, legendRows, leastSide = 2, 2, 1000
	p, cell := m.picture(), ui.SheetCell
	factor := (leastSide + max(p.Columns, p.Rows) - 1) / max(p.Columns, p.Rows)
	columns, rows := stepDigits(p.TrackLayout)+3+factor*p.Columns/cell.X, 2+factor*p.Rows/cell.Y
	m.offerDownload("owari-tracks.png", columns, captionRows+rows+legendRows, func(c ui.Canvas) {
		c.Text(0, 0, ui.Strong, "The tracks of "+m.run().origin.Pattern.Caption(c.W-20))
		p.Draw(c.Sub(0, captionRows, c.W, rows), stepDigits(p.TrackLayout))
		diagram.DrawTrackLegend(c.Sub(0, c.H-1, c.W, 1))
	})
}
