package viewer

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
	pager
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
	cups := ui.Bind("cups", "back to the cups", m.leaveOverview, 'T', ui.Escape).Buttons(ui.SwitchPlace, "Cups")
	return slices.Concat(m.firstKeys(), m.pager.keys(m.viewer), []ui.Binding{cups}, m.commonKeys())
}

// wholeSteps returns the steps that show the transient, and a little of the necklace after it.
func (r *run) wholeSteps() int64 {
	transient := int64(r.origin.Pattern.Pebbles()) // about, until the orbit is known
	if r.orbit != nil {
		transient = r.orbit.Transient
	}
	return transient + max(transient/6, 4)
}

func (m *tracksView) layOut(c ui.Canvas) {
	r := m.run()
	_, sheet := c.InPanel().SplitTop(1)
	l := diagram.TrackLayout{Tracks: spacetime.Tracks{Marks: r.marks}}
	l.FirstStep, l.Steps = m.turnTo(r, r.wholeSteps(), sheet.H)
	l.Columns, l.Rows = diagram.SheetRoom(sheet, l.FirstStep+l.Steps).FinestGrid()
	r.askForTracks(l, m.playing)
	if m.wantsDownload && !r.tracks.isBusy() {
		m.downloadSheet("owari-tracks.png", "The tracks of ", r.tracks.picture, sheet, m.drawSheet, diagram.DrawTrackLegend)
	}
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
	c.OnDrag(func(_, dy int) { m.drag(m.viewer, dy) })
	m.drawSheet(body)
}

// drawSheet has the numbers of the slots in its first row.
func (m *tracksView) drawSheet(c ui.Canvas) {
	sheet := m.run().markedSheet(m.run().tracks.picture, false)
	slots, rest := c.SplitTop(1)
	sheet.DrawSlots(slots, m.run().marks.Slots())
	sheet.Draw(rest)
}
