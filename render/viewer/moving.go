package viewer

import (
	"context"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// movingView is space-time for the active run in a frame that moves with it, so that collisions fill the
// view. Under it may stand the switches of the rule.
type movingView struct {
	pager
	commands *commands
	moving   background[diagram.MovingLayout, diagram.MovingSheet]
}

// needsMovingFrame reports whether space-time is best seen in one: where groups collide and change, and for
// the switches, which may lead to such a rule. Other rules have pictures that stand still.
func needsMovingFrame(t *timeline.Timeline) bool {
	return t.Switch > 0 || t.Start().Pattern.Board().Motion() == automaton.TypedPasses
}

// pan moves the frame by eighths of its width.
func (m *movingView) pan(eighths int) {
	look := &m.timeline.Picture
	look.First += int64(eighths)
	look.IsPanned = look.First != 0
}

func (m *movingView) About() string {
	if m.timeline.Switch > 0 {
		return aboutSwitches
	}
	return "Each row is the cups at one pass, shaded by their pebbles, and time runs down. The view moves along with the pebbles, so " +
		"a group of that speed makes an upright track. Faster ones lean to the right, and slower ones to the left. " + m.timeline.Run().Now().Board().Explain()
}

func (m *movingView) Status() string {
	if m.timeline.Switch > 0 {
		return m.timeline.Run().Now().Board().Explain()
	}
	if m.timeline.Run().Orbit != nil && !m.timeline.IsHidden && m.timeline.Run().Orbit.Fate == automaton.FateApart {
		told := pane.Active(m.timeline).Verdict(0)
		return told.Headings[0] + ", " + told.Facts[0].Text + ". " + m.timeline.Loop.Either("G lists them.", "They are under Groups.")
	}
	return pane.Active(m.timeline).Sentence()
}

func (m *movingView) Keys() []ui.Binding {
	look := ui.Axis("", "scroll left, right (drag)", func(by int) { m.pan(2 * by) }, '[', ']').Buttons(ui.OneTapFurther, "Scroll left", "Scroll right")
	own := append(m.keys(), m.commands.cupsKey('t'))
	if m.timeline.Switch > 0 {
		return slices.Concat(m.switchKeys(), ui.Quiet(slices.Concat(own, m.commands.keys(look))...))
	}
	return append(own, m.commands.keys(look)...)
}

// split returns the room of the picture's panel, and that of the switches.
func (m *movingView) split(c ui.Canvas) (panel, switches ui.Canvas) {
	if m.timeline.Switch == 0 {
		return c.SplitTop(c.H)
	}
	if !c.HasShapes() { // where the rule's sentence grows upwards
		const longestSentence = 112
		c, _ = c.SplitTop(c.H - longestSentence/(c.W-2))
	}
	return c.SplitTop(c.H - c.RowsForSwitches())
}

func (m *movingView) LayOut(c ui.Canvas) {
	const widestCup = 2 // columns
	r := m.timeline.Run()
	panel, _ := m.split(c)
	sheet := panel.InPanel()
	l := diagram.MovingLayout{Panned: int(m.timeline.Picture.First)}
	l.Columns, l.Rows = sheet.FinestGrid()
	l.FirstStep, l.Steps = m.turnTo(evenRows(r.StepsOfCollisions(), int64(l.Rows)), sheet.H)
	l.Magnified = max(m.zoom, 0)
	room := diagram.Sheet{FirstStep: l.FirstStep, Steps: l.Steps}.RoomIn(sheet)
	l.Columns, _ = room.FinestGrid()
	l.LeastCups = max(room.W/widestCup, 1)
	m.moving.ask(r, l, m.timeline.Play, func() (func(context.Context) diagram.MovingSheet, bool) {
		const aFramesWork = 25 * timeline.InstantWork // a switch is answered sooner by one late frame than by two on time
		from := sourceOf(r)
		return func(ctx context.Context) diagram.MovingSheet { return l.Sheet(ctx, from) }, l.Work(from) <= aFramesWork
	})
	if m.commands.wantsDownload && !m.moving.isBusy() {
		draw := func(c ui.Canvas) {
			title, sheet := c.SplitTop(1)
			title.Text(0, 0, ui.Faint, m.moving.picture.Title())
			m.sheet().Draw(sheet)
		}
		m.commands.downloadSheet("owari-spacetime.png", "", m.moving.picture.Sheet, sheet, draw, movingLegend.DrawKey)
	}
}

// evenRows returns at least that many steps, so that each takes whole rows or each row whole steps.
func evenRows(steps, rows int64) int64 {
	if steps <= rows {
		return rows / (rows / steps)
	}
	return (steps + rows - 1) / rows * rows
}

var movingLegend = diagram.Layout{Full: diagram.MovingFull}

// sheet leaves out the steps to come while a quiz hides them.
func (m *movingView) sheet() diagram.Sheet {
	s := pane.Active(m.timeline).MarkedSheet(m.moving.picture.Sheet)
	if m.timeline.IsHidden && s.Levels != nil {
		rows := int64(len(s.Levels) / s.Columns)
		seen := min(max((m.timeline.Step-s.FirstStep)*rows/s.Steps+1, 0), rows)
		s.Levels = slices.Clone(s.Levels)
		clear(s.Levels[int(seen)*s.Columns:])
	}
	return s
}

func (m *movingView) Draw(c ui.Canvas) {
	panel, switches := m.split(c)
	title := m.moving.picture.Title()
	body := panel.Panel(title)
	_, afterTitle := panel.TitleRow().SplitLeft(ui.Width(title) + 4)
	movingLegend.DrawLegend(afterTitle)
	columns := 0
	panel.OnDrag(func(dx, dy int) {
		m.pan(columns*8/max(body.W, 1) - (columns+dx)*8/max(body.W, 1))
		columns += dx
		m.byLines(dy)
	})
	if m.moving.isBeingMade() {
		body.Sentence(ui.Faint, beingMade)
	}
	m.sheet().Draw(body)
	if m.timeline.Switch > 0 {
		switches.Switches(m.switchRows())
	}
}
