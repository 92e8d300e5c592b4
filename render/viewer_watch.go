package render

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// watching is the viewer's plain mode.
type watching struct{ *viewer }

func (m watching) keys() []ui.Binding { return m.commonKeys() }
func (m watching) status() string     { return m.track().narration(m.hidden) }
func (m watching) refresh()           {}

func (m watching) about() string {
	if b := m.track().now().Board(); b.IsRelay() {
		return "Scoop a cup, and drop its pebbles one by one into the cups ahead. That is one sowing. " + b.Explain() +
			" A move that does not come to rest falls into a cycle, and never ends. No law is known for its period."
	}
	return "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. That is one sowing, " +
		"and the next cup becomes the rear. After some sowings (the transient) every pattern falls into a cycle, " +
		"which repeats every so many (the period). A marching group such as 4 3 2 1 moves on unchanged."
}

func (m watching) draw(c ui.Canvas) { m.drawTracks(c, m.throughLens(m.active)) }

// A painter draws the cups of a track.
type painter func(ui.Canvas)

func (v *viewer) throughLens(i int) painter {
	return func(c ui.Canvas) { v.lenses[i].draw(c, v.tracks[i], v.tracks[i].scene(&v.clock)) }
}

func plainly(s stage.Scene) painter { return func(c ui.Canvas) { s.Draw(c) } }

// drawTracks draws the viewer's usual picture, with that painter for the active track.
func (v *viewer) drawTracks(c ui.Canvas, active painter) {
	if len(v.tracks) == 1 {
		v.track().drawDiagram(v.drawStage(c, active).Panel("space-time"), v.hidden)
		return
	}
	for i, half := range halves(c) {
		paint, mark := active, "▸ "
		if i != v.active {
			paint, mark = v.throughLens(i), ""
		}
		t := v.tracks[i]
		side := t.drawPane(half, mark, paint)
		upper, diagram := side.SplitTop(max(side.H*2/5, 4))
		t.drawVerdict(upper.Panel("verdict"), v.hidden)
		t.drawDiagram(diagram.Below("space-time"), v.hidden)
	}
}

// splitStage returns the room for the cups, and for the panels under them.
func splitStage(c ui.Canvas) (cups, panels ui.Canvas) {
	return c.SplitTop(max(c.H-max(c.H*3/10, 8), min(c.H-4, 9)))
}

// drawStage draws the cups and the verdict, and returns the room left of the verdict.
func (v *viewer) drawStage(c ui.Canvas, paint painter) ui.Canvas {
	cups, panels := splitStage(c)
	paint(cups)
	left, verdict := panels.SplitLeft(c.W - verdictWidth(c.W))
	v.track().drawVerdict(verdict.Panel("verdict"), v.hidden)
	return left
}

// halves is the split screen. They are equal, so that both get pebbles of one size.
func halves(c ui.Canvas) [2]ui.Canvas {
	return [2]ui.Canvas{c.Sub(0, 0, c.W, c.H/2), c.Sub(0, c.H/2, c.W, c.H/2)}
}

// splitPane divides one half of a split screen, and returns the room beside the cups as it is.
func splitPane(c ui.Canvas, title string) (cups, side ui.Canvas) {
	cups, side = c.SplitLeft(c.W - verdictWidth(c.W))
	return cups.Panel(title), side
}

// drawPane draws the cups of a track in one half of a split screen, and returns the room beside them.
func (t *track) drawPane(c ui.Canvas, prefix string, paint painter) ui.Canvas {
	cups, side := splitPane(c, prefix+t.now().Caption(c.W/4)+" │ "+words.Count(t.now().Pebbles(), "pebble"))
	paint(cups)
	return side
}
