// Package pane shows one run at one time: its cups, its verdict, and the small diagram of its last steps.
// The viewer, the lab and Life build their screens from these.
package pane

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Pane is the room for the parts of one run. A part that has no room is empty.
type Pane struct {
	Cups, Verdict, Diagram ui.Canvas
	IsTitled               bool // the cups have a title over them
	IsBrief                bool // the verdict is one sentence, with no panel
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

// Whole has the cups above the diagram and the verdict.
func Whole(c ui.Canvas) (p Pane) {
	if c.IsNarrow() {
		return stacked(c)
	}
	cups, panels := splitStage(c)
	p.Cups = cups
	p.Diagram, p.Verdict = panels.SplitLeft(c.W - verdictWidth(c.W))
	return p
}

// stacked has the verdict under the cups, and the diagram under that if the screen is tall.
func stacked(c ui.Canvas) (p Pane) {
	const verdictRows, leastForCups, leastForDiagram = 8, 13, 7
	diagramRows := min(c.H-leastForCups-verdictRows, c.H/3)
	if diagramRows < leastForDiagram {
		diagramRows = 0
	}
	upper, diagram := c.SplitTop(c.H - diagramRows)
	p.Cups, p.Verdict = upper.SplitTop(upper.H - min(verdictRows, c.H*3/8))
	p.Diagram = diagram
	return p
}

// WithList is Whole with room for a list in the place of the diagram, on any screen.
func WithList(c ui.Canvas) Pane {
	if !c.IsNarrow() {
		return Whole(c)
	}
	upper, list := c.SplitTop(c.H * 11 / 20)
	p := Half(upper)
	p.IsTitled, p.Diagram = false, list
	return p
}

// Half has the cups beside the verdict, or on a narrow screen above its sentence.
func Half(c ui.Canvas) Pane {
	if c.IsNarrow() {
		return Brief(c)
	}
	cups, side := c.SplitLeft(c.W - verdictWidth(c.W))
	return Pane{Cups: cups, Verdict: side, IsTitled: true}
}

// Brief has the cups above the verdict's sentence.
func Brief(c ui.Canvas) Pane {
	cups, sentence := c.SplitTop(c.H - sentenceRows)
	return Pane{Cups: cups, Verdict: sentence.Sub(1, 0, c.W-2, sentenceRows), IsTitled: true, IsBrief: true}
}

// DrawVerdict says what becomes of a run.
func (p Pane) DrawVerdict(r Run) {
	if p.IsBrief {
		p.Verdict.Sentence(ui.Good, r.Sentence())
	} else {
		r.drawVerdict(p.Verdict.ProsePanel("verdict"))
	}
}

// Stage returns the room for the cups themselves.
func (p Pane) Stage() ui.Canvas {
	if p.IsTitled {
		return p.Cups.InPanel()
	}
	return p.Cups
}

// DrawTitle draws the title, if the pane has one, and returns the stage.
func (p Pane) DrawTitle(prefix string, r Run) ui.Canvas {
	if p.IsTitled {
		p.Cups.Panel(prefix + r.Now().Caption((p.Cups.W+p.Verdict.W)/4) + " │ " + words.Count(r.Now().Pebbles(), "pebble"))
	}
	return p.Stage()
}

// Beside returns the room of one of two runs. They get equal halves, and so pebbles of one size.
func Beside(c ui.Canvas, run int) Pane {
	p := Half(c.Sub(0, run*(c.H/2), c.W, c.H/2))
	if !p.IsBrief {
		p.Verdict, p.Diagram = p.Verdict.SplitTop(max(p.Verdict.H*2/5, 4))
	}
	return p
}
