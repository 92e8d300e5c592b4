package render

import (
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// watching is the viewer's plain mode.
type watching struct{ *viewer }

func (m watching) keys() []ui.Binding { return m.commonKeys() }
func (m watching) status() string     { return m.track().narration(m.hidden) }
func (m watching) refresh()           {}

func (m watching) about() string {
	if b := m.track().now().Board(); !b.HasLaw() {
		return "Scoop a cup, and drop its pebbles one by one into the cups ahead. That is one sowing. " + b.Explain() +
			" A move that does not come to rest falls into a cycle, and never ends. No law is known for its period."
	}
	return "Scoop the rear cup, and drop its pebbles one by one into the cups ahead. That is one sowing, " +
		"and the next cup becomes the rear. After some sowings (the transient) every pattern falls into a cycle, " +
		"which repeats every so many (the period). A marching group such as 4 3 2 1 moves on unchanged."
}

func (m watching) draw(c ui.Canvas) { m.drawTracks(c, m.track().scene(&m.clock)) }

// drawTracks draws the viewer's usual picture, with that scene for the active track.
func (v *viewer) drawTracks(c ui.Canvas, active stage.Scene) {
	if len(v.tracks) == 1 {
		v.track().drawDiagram(v.drawStage(c, active).Panel("space-time"), v.hidden)
		return
	}
	for i, half := range halves(c) {
		t, s, mark := v.tracks[i], active, "▸ "
		if i != v.active {
			s, mark = t.scene(&v.clock), ""
		}
		t.drawPane(half, mark, s, v.hidden)
	}
}

// splitStage returns the room for the cups, and for the panels under them.
func splitStage(c ui.Canvas) (cups, panels ui.Canvas) {
	return c.SplitTop(max(c.H-max(c.H*3/10, 8), min(c.H-4, 9)))
}

// drawStage draws the cups and the verdict, and returns the room left of the verdict.
func (v *viewer) drawStage(c ui.Canvas, s stage.Scene) ui.Canvas {
	cups, panels := splitStage(c)
	s.Draw(cups)
	left, verdict := panels.SplitLeft(c.W - verdictWidth(c.W))
	v.track().drawVerdict(verdict.Panel("verdict"), v.hidden)
	return left
}

// halves is the split screen. They are equal, so that both get pebbles of one size.
func halves(c ui.Canvas) [2]ui.Canvas {
	return [2]ui.Canvas{c.Sub(0, 0, c.W, c.H/2), c.Sub(0, c.H/2, c.W, c.H/2)}
}

// splitPane divides one half of a split screen.
func splitPane(c ui.Canvas, title string) (cups, verdict ui.Canvas) {
	cups, verdict = c.SplitLeft(c.W - verdictWidth(c.W))
	return cups.Panel(title), verdict.Panel("verdict")
}

// drawPane draws a track in one half of a split screen.
func (t *track) drawPane(c ui.Canvas, prefix string, s stage.Scene, hidden bool) {
	cups, verdict := splitPane(c, prefix+t.now().Caption(c.W/4)+" │ "+ui.Count(t.now().Pebbles(), "pebble"))
	s.Draw(cups)
	t.drawVerdict(verdict, hidden)
}
