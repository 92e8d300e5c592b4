package viewer

import (
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// watching is the viewer's plain mode.
type watching struct{ *viewer }

func (m watching) keys() []ui.Binding {
	return m.commonKeys(append(lensKeys(&m.lenses[m.active], stage.Furthest, ui.OneTapFurther), m.followKey(m.followAgain))...)
}

func (m watching) status() string { return m.run().narration(m.hidden) }
func (m watching) refresh()       {}

func (m watching) about() string { return m.run().now().Board().ExplainInFull() }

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
