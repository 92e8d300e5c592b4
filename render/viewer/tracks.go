package viewer

import (
	"context"
	"slices"

	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// tracksView shows the active run in the frame that turns with its necklace. At first
// it has the whole transient. Zoomed in, it turns like a page as the present moves on.
type tracksView struct {
	pager
	commands *commands
	sheet    background[diagram.TrackLayout, diagram.Sheet]
}

func (m *tracksView) About() string {
	return "Time runs down, in a frame that turns with the necklace of extras. So extras stand still, and make upright stripes. " +
		"Holes go round faster and run to the left, until each meets an extra, which falls in. Strays are slower and run to the right, " +
		"until each meets an empty slot. What leaves at one side comes in at the other. The stripes that remain are the necklace."
}

func (m *tracksView) Status() string {
	switch count := pane.Active(m.timeline).Count(); {
	case m.timeline.IsHidden:
		return pane.Active(m.timeline).Question()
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

func (m *tracksView) Keys() []ui.Binding {
	return slices.Concat(m.keys(), []ui.Binding{m.commands.cupsKey('T')}, m.commands.keys())
}

func (m *tracksView) LayOut(c ui.Canvas) {
	r := m.timeline.Run()
	_, sheet := c.InPanel().SplitTop(1)
	l := diagram.TrackLayout{Tracks: spacetime.Tracks{Marks: r.Marks}}
	l.FirstStep, l.Steps = m.turnTo(wholeSteps(r), sheet.H)
	l.Columns, l.Rows = diagram.Sheet{FirstStep: l.FirstStep, Steps: l.Steps}.RoomIn(sheet).FinestGrid()
	m.sheet.ask(r, l, m.timeline.Play, func() (func(context.Context) diagram.Sheet, bool) {
		from := sourceOf(r)
		return func(ctx context.Context) diagram.Sheet { return l.Sheet(ctx, from) }, l.Work() <= timeline.InstantWork
	})
	if m.commands.wantsDownload && !m.sheet.isBusy() {
		m.commands.downloadSheet("owari-tracks.png", "The tracks of ", m.sheet.picture, sheet, m.drawSheet, diagram.DrawTrackLegend)
	}
}

func (m *tracksView) Draw(c ui.Canvas) {
	const title = "tracks"
	body := c.Panel(title)
	if m.timeline.IsHidden {
		body.Sentence(ui.Plain, "The tracks would give the answer away.")
		return
	}
	if m.sheet.isBeingMade() {
		body.Sentence(ui.Faint, beingMade)
		return
	}
	_, afterTitle := c.TitleRow().SplitLeft(len(title) + 4)
	diagram.DrawTrackLegend(afterTitle)
	c.OnDrag(func(_, dy int) { m.byLines(dy) })
	m.drawSheet(body)
}

// drawSheet has the numbers of the slots in its first row.
func (m *tracksView) drawSheet(c ui.Canvas) {
	sheet := pane.Active(m.timeline).MarkedSheet(m.sheet.picture)
	slots, rest := c.SplitTop(1)
	sheet.DrawSlots(slots, m.timeline.Run().Marks.Slots())
	sheet.Draw(rest)
}
