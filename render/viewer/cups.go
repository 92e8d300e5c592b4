package viewer

import (
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// cupsView shows the cups and the hand of each run, with its verdict and its last steps.
type cupsView struct {
	timeline *timeline.Timeline
	commands *commands
	lenses   [2]lens
}

func newCupsView(t *timeline.Timeline, c *commands) *cupsView {
	return &cupsView{t, c, [2]lens{{look: &t.Starts[0].Look}, {look: &t.Starts[1].Look}}}
}

func (m *cupsView) Keys() []ui.Binding {
	l := &m.lenses[m.timeline.Active]
	follow := m.timeline.Clock.ToggleFollow
	if l.look.IsPanned {
		follow = l.endPanning
	}
	return m.commands.keys(append(l.keys(stage.Furthest, ui.OneTapFurther), m.timeline.Clock.FollowKey(follow))...)
}

func (m *cupsView) Status() string { return pane.Active(m.timeline).Narration() }

func (m *cupsView) About() string { return m.timeline.Run().Now().Board().ExplainInFull() }

func (m *cupsView) LayOut(c ui.Canvas) {
	t := m.timeline
	skipsSteps := t.Play != timeline.Paused && t.Clock.Pace().StepsPerBeat() > 1
	for i, r := range t.Runs {
		p := m.paneOf(c, i)
		if !skipsSteps { // when there is no time to sow those between
			r.Recall(max(p.Diagram.H, 2))
		}
		m.lenses[i].aim(p.Stage(), r, pane.Run{Run: r, Time: t.Time}.Scene())
	}
}

func (m *cupsView) Draw(c ui.Canvas) { m.drawWith(c, m.throughLens(m.timeline.Active)) }

// A painter draws the cups of a run.
type painter func(ui.Canvas)

func (m *cupsView) throughLens(i int) painter {
	r := pane.Run{Run: m.timeline.Runs[i], Time: m.timeline.Time}
	return func(c ui.Canvas) { m.lenses[i].draw(c, r, r.Scene()) }
}

// drawWith has that painter for the active run.
func (m *cupsView) drawWith(c ui.Canvas, active painter) {
	for i, run := range m.timeline.Runs {
		p, r := m.paneOf(c, i), pane.Run{Run: run, Time: m.timeline.Time}
		paint, mark := active, "▸ "
		if i != m.timeline.Active {
			paint, mark = m.throughLens(i), ""
		}
		paint(p.DrawTitle(mark, r))
		p.DrawVerdict(r)
		switch {
		case p.Diagram.H == 0:
		case p.IsTitled:
			r.DrawDiagram(p.Diagram.Below("space-time"))
		default:
			r.DrawDiagram(p.Diagram.Panel("space-time"))
		}
	}
}

func (m *cupsView) paneOf(c ui.Canvas, run int) pane.Pane {
	if m.timeline.HasBeside() {
		return pane.Beside(c, run)
	}
	return pane.Whole(c)
}
