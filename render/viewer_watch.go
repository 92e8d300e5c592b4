package render

import (
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// watching is the viewer's plain mode.
type watching struct{ *viewer }

func (m watching) keys() []ui.Binding {
	follow := ui.Bind("follow", "follow, or hold the cups", m.followAgain, 'f').Buttons(ui.OneTapFurther, "Follow, or hold")
	return m.commonKeys(append(lensKeys(&m.lenses[m.active], stage.Furthest, ui.OneTapFurther), follow)...)
}

func (m watching) status() string { return m.run().narration(m.hidden) }
func (m watching) refresh()       {}

func (m watching) about() string {
	switch b := m.run().now().Board(); {
	case b.GroupsPart():
		return "This is the box-ball system. A cup holds one pebble at most, and the hand goes along the whole line. " +
			b.Explain() + " That is one pass. A group of k pebbles moves k cups a pass. " +
			"When it overtakes a slower group, both come out whole."
	case b.StepIsAPass():
		return "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. Then scoop the next full cup " +
			"beyond the last pebble, and so on to the front. That is one pass, and it moves every group at once. " +
			"A pass can be undone in just one way, so every pattern comes back. The passes until then are its period."
	case b.IsRelay():
		return "Scoop a cup, and drop its pebbles one by one into the cups ahead. That is one sowing. " + b.Explain() +
			" A move that does not come to rest falls into a cycle, and never ends. No law is known for its period."
	}
	return "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. That is one sowing, " +
		"and the next cup becomes the rear. After some sowings (the transient) every pattern falls into a cycle, " +
		"which repeats every so many (the period). A marching group such as 4 3 2 1 moves on unchanged."
}

func (m watching) layOut(c ui.Canvas) { m.aimLenses(c) }
func (m watching) draw(c ui.Canvas)   { m.drawRuns(c, m.throughLens(m.active)) }

// A painter draws the cups of a run.
type painter func(ui.Canvas)

func (v *viewer) throughLens(i int) painter {
	return func(c ui.Canvas) { v.lenses[i].draw(c, v.runs[i], v.runs[i].scene(&v.clock)) }
}

func (v *viewer) aimLenses(c ui.Canvas) {
	for i, r := range v.runs {
		v.lenses[i].aim(v.paneOf(c, i).stage(), r, r.scene(&v.clock))
	}
}

// drawRuns draws the viewer's usual picture, with that painter for the active run.
func (v *viewer) drawRuns(c ui.Canvas, active painter) {
	for i, r := range v.runs {
		p := v.paneOf(c, i)
		paint, mark := active, "▸ "
		if i != v.active {
			paint, mark = v.throughLens(i), ""
		}
		paint(p.drawTitle(mark, r))
		p.drawVerdict(r, v.hidden)
		switch {
		case p.diagram.H == 0:
		case p.titled:
			r.drawDiagram(p.diagram.Below("space-time"), v.hidden)
		default:
			r.drawDiagram(p.diagram.Panel("space-time"), v.hidden)
		}
	}
}

// paneOf returns the room of a run. Two get equal halves, and so pebbles of one size.
func (v *viewer) paneOf(c ui.Canvas, run int) pane {
	if len(v.runs) == 1 {
		return wholePane(c)
	}
	p := halfPane(c.Sub(0, run*(c.H/2), c.W, c.H/2))
	if !p.brief {
		p.verdict, p.diagram = p.verdict.SplitTop(max(p.verdict.H*2/5, 4))
	}
	return p
}
