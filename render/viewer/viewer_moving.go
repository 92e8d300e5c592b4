package viewer

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// movingView is space-time for the active run in a frame that moves with it, so that collisions fill the
// view. Under it may stand the switches of the rule.
type movingView struct {
	*viewer
	pager
	unasked  bool      // it was opened to suit the pattern
	panned   int       // as in [diagram.MovingLayout]
	switches *switches // nil unless they are shown
}

// hasCollisions reports whether a board is best seen in a moving frame: its groups may differ in speed,
// and have cups of more than one pebble. Other boards have pictures that stand still.
func hasCollisions(b automaton.Board) bool { return b.MaySpread() && b.MostInACup() > 1 }

func (m *movingView) refresh() {
	if b := m.run().now().Board(); !hasCollisions(b) && (m.switches == nil || !b.StepIsAPass()) {
		m.enterOverview(m.spacetimeFor(m.unasked))
	}
}

func (m *movingView) about() string {
	if m.switches != nil {
		return aboutSwitches
	}
	return "Each row is the cups at one pass, shaded by their pebbles, and time runs down. The view moves along with the pebbles, so " +
		"a group of that speed makes an upright track. Faster ones lean to the right, and slower ones to the left. " + m.run().now().Board().Explain()
}

func (m *movingView) status() string {
	if m.switches != nil {
		return m.run().now().Board().Explain()
	}
	if m.run().orbit != nil && !m.hidden && m.run().orbit.Fate == automaton.FateApart {
		told := m.run().verdict(0)
		return told.Headings[0] + ", " + told.Facts[0].Text + ". " + m.loop.Either("G lists them.", "They are under Groups.")
	}
	return m.run().verdictSentence(m.hidden)
}

func (m *movingView) keys() []ui.Binding {
	look := ui.Axis("", "scroll left, right (drag)", func(by int) { m.panned += 2 * by }, '[', ']').Buttons(ui.OneTapFurther, "Scroll left", "Scroll right")
	fit := ui.Bind("", "fit the whole pattern", func() { m.zoom, m.panned = 0, 0 }, '0').Buttons(ui.OneTapFurther, "Show it all")
	cups := ui.Bind("cups", "back to the cups", m.leaveOverview, 't', ui.Escape).Buttons(ui.SwitchPlace, "Cups")
	own := slices.Concat(m.firstKeys(), m.pager.keys(m.viewer), []ui.Binding{cups})
	if m.switches != nil {
		return slices.Concat(m.switchKeys(), ui.Quiet(slices.Concat(own, m.commonKeys(look, fit))...))
	}
	return append(own, m.commonKeys(look, fit)...)
}

// stepsOfCollisions returns the passes until a period or a little after a run has settled, but no more than
// would show their tracks.
func (r *run) stepsOfCollisions() int64 {
	const least, mostOfASmallRow, most = 30, 300, 2000
	steps := int64(min(max(2*r.origin.Pattern.Len(), mostOfASmallRow), most))
	if r.orbit != nil && r.orbit.Fate != automaton.FateUnknown {
		steps = min(r.orbit.Transient*5/4+max(min(r.orbit.Period, steps), least), steps)
	}
	return steps
}

// split returns the room of the picture's panel, and that of the switches.
func (m *movingView) split(c ui.Canvas) (panel, switches ui.Canvas) {
	if m.switches == nil {
		return c.SplitTop(c.H)
	}
	if !c.HasShapes() { // where the rule's sentence grows upwards
		const longestSentence = 112
		c, _ = c.SplitTop(c.H - longestSentence/(c.W-2))
	}
	return c.SplitTop(c.H - c.RowsForSwitches())
}

func (m *movingView) layOut(c ui.Canvas) {
	const widestCup = 2 // columns
	r := m.run()
	panel, _ := m.split(c)
	sheet := panel.InPanel()
	l := diagram.MovingLayout{Magnified: max(m.zoom, 0), Panned: m.panned}
	l.Columns, l.Rows = sheet.FinestGrid()
	l.FirstStep, l.Steps = m.turnTo(r, evenRows(r.stepsOfCollisions(), int64(l.Rows)), sheet.H)
	room := diagram.SheetRoom(sheet, l.FirstStep+l.Steps)
	l.Columns, _ = room.FinestGrid()
	l.LeastCups = max(room.W/widestCup, 1)
	r.askForMovingSheet(l, m.settings.MaxSteps, m.playing)
	if m.wantsDownload && !r.moving.isBusy() {
		draw := func(c ui.Canvas) {
			c.Text(0, -1, ui.Faint, r.moving.picture.Title())
			m.sheet().Draw(c)
		}
		m.downloadSheet("owari-spacetime.png", "", r.moving.picture.Sheet, sheet, draw, movingLegend.DrawKey)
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
	s := m.run().markedSheet(m.run().moving.picture.Sheet, m.hidden)
	if m.hidden && s.Levels != nil {
		rows := int64(len(s.Levels) / s.Columns)
		seen := min(max((m.step-s.FirstStep)*rows/s.Steps+1, 0), rows)
		s.Levels = slices.Clone(s.Levels)
		clear(s.Levels[int(seen)*s.Columns:])
	}
	return s
}

func (m *movingView) draw(c ui.Canvas) {
	panel, switches := m.split(c)
	title := m.run().moving.picture.Title()
	body := panel.Panel(title)
	_, afterTitle := panel.TitleRow().SplitLeft(ui.Width(title) + 4)
	movingLegend.DrawLegend(afterTitle)
	columns := 0
	panel.OnDrag(func(dx, dy int) {
		m.panned -= (columns+dx)*8/max(body.W, 1) - columns*8/max(body.W, 1)
		columns += dx
		m.drag(m.viewer, dy)
	})
	m.sheet().Draw(body)
	if m.switches != nil {
		switches.Switches(m.switchRows())
	}
}
