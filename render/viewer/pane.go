package viewer

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A pane is the room for the parts of one run. A part that has no room is empty.
type pane struct {
	cups, verdict, diagram ui.Canvas
	titled                 bool // the cups have a title over them
	brief                  bool // the verdict is one sentence, with no panel
}

// sentenceRows hold the verdict's sentence on a narrow screen.
const sentenceRows = 2

// splitStage returns the room for the cups, and for the panels under them.
func splitStage(c ui.Canvas) (cups, panels ui.Canvas) {
	tenths := 3
	if c.HasShapes() { // whose pebbles need no whole rows
		tenths = 4
	}
	return c.SplitTop(max(c.H-max(c.H*tenths/10, 8), min(c.H-4, 9)))
}

// verdictWidth returns the columns that the verdict takes of a screen's.
func verdictWidth(screen int) int { return min(max(screen*2/5, 22), 48) }

// wholePane has the cups above the diagram and the verdict.
func wholePane(c ui.Canvas) (p pane) {
	if c.IsNarrow() {
		return stackedPane(c)
	}
	cups, panels := splitStage(c)
	p.cups = cups
	p.diagram, p.verdict = panels.SplitLeft(c.W - verdictWidth(c.W))
	return p
}

// stackedPane has the verdict under the cups, and the diagram under that if the screen is tall.
func stackedPane(c ui.Canvas) (p pane) {
	const verdictRows, leastForCups, leastForDiagram = 8, 13, 7
	diagramRows := min(c.H-leastForCups-verdictRows, c.H/3)
	if diagramRows < leastForDiagram {
		diagramRows = 0
	}
	upper, diagram := c.SplitTop(c.H - diagramRows)
	p.cups, p.verdict = upper.SplitTop(upper.H - min(verdictRows, c.H*3/8))
	p.diagram = diagram
	return p
}

// listPane is wholePane with room for a list in the place of the diagram, on any screen.
func listPane(c ui.Canvas) pane {
	if !c.IsNarrow() {
		return wholePane(c)
	}
	upper, list := c.SplitTop(c.H * 11 / 20)
	p := halfPane(upper)
	p.titled, p.diagram = false, list
	return p
}

// halfPane has the cups beside the verdict, or on a narrow screen above its sentence.
func halfPane(c ui.Canvas) pane {
	if c.IsNarrow() {
		return briefPane(c)
	}
	cups, side := c.SplitLeft(c.W - verdictWidth(c.W))
	return pane{cups: cups, verdict: side, titled: true}
}

// briefPane has the cups above the verdict's sentence.
func briefPane(c ui.Canvas) pane {
	cups, sentence := c.SplitTop(c.H - sentenceRows)
	return pane{cups: cups, verdict: sentence.Sub(1, 0, c.W-2, sentenceRows), titled: true, brief: true}
}

func (p pane) drawVerdict(r *run, hidden bool) {
	if p.brief {
		p.verdict.Sentence(ui.Good, r.verdictSentence(hidden))
	} else {
		r.drawVerdict(p.verdict.ProsePanel("verdict"), hidden)
	}
}

// stage returns the room for the cups themselves.
func (p pane) stage() ui.Canvas {
	if p.titled {
		return p.cups.InPanel()
	}
	return p.cups
}

// drawTitle draws the title, if the pane has one, and returns the stage.
func (p pane) drawTitle(prefix string, r *run) ui.Canvas {
	if p.titled {
		p.cups.Panel(prefix + r.now().Caption((p.cups.W+p.verdict.W)/4) + " │ " + words.Count(r.now().Pebbles(), "pebble"))
	}
	return p.stage()
}
