package render

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A pane is the room for the parts of one track.
type pane struct {
	cups, verdict, diagram ui.Canvas
	titled                 bool // the cups have a title over them
}

// splitStage returns the room for the cups, and for the panels under them.
func splitStage(c ui.Canvas) (cups, panels ui.Canvas) {
	return c.SplitTop(max(c.H-max(c.H*3/10, 8), min(c.H-4, 9)))
}

// verdictWidth returns the columns that the verdict takes of a screen's.
func verdictWidth(screen int) int { return min(max(screen*2/5, 22), 48) }

// wholePane has the cups above the diagram and the verdict.
func wholePane(c ui.Canvas) (p pane) {
	cups, panels := splitStage(c)
	p.cups = cups
	p.diagram, p.verdict = panels.SplitLeft(c.W - verdictWidth(c.W))
	return p
}

// halfPane has the cups beside the verdict.
func halfPane(c ui.Canvas) pane {
	cups, side := c.SplitLeft(c.W - verdictWidth(c.W))
	return pane{cups: cups, verdict: side, titled: true}
}

// stage returns the room for the cups themselves.
func (p pane) stage() ui.Canvas {
	if p.titled {
		return p.cups.InPanel()
	}
	return p.cups
}

// drawTitle draws the title, if the pane has one, and returns the stage.
func (p pane) drawTitle(prefix string, t *track) ui.Canvas {
	if p.titled {
		p.cups.Panel(prefix + t.now().Caption((p.cups.W+p.verdict.W)/4) + " │ " + words.Count(t.now().Pebbles(), "pebble"))
	}
	return p.stage()
}
