package viewer

import (
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A pager chooses the steps of a sheet. At first those are the steps of interest, and each zoom halves
// them, or if negative doubles them. The sheet turns like a page when the present leaves it.
type pager struct {
	timeline *timeline.Timeline
	steps    int64 // in view
	perLine  int64 // the steps of one line of text, or fewer if those would hold up a frame
}

const furthestPage, nearestPage = -4, 40 // zooms

func (p *pager) zoom() int { return min(max(p.timeline.Picture.Zoom, furthestPage), nearestPage) }

// turnTo returns the steps of the page that has the present one, on that many lines of text.
func (p *pager) turnTo(ofInterest int64, lines int) (first, steps int64) {
	r := p.timeline.Run()
	p.steps = max(ofInterest<<max(-p.zoom(), 0)>>max(p.zoom(), 0), 1)
	p.perLine = max(min(p.steps/int64(max(lines, 1)), timeline.InstantWork/2/r.StepCost), 1)
	return r.Moment().Step / p.steps * p.steps, p.steps
}

func (p *pager) zoomBy(by int) {
	const fewestSteps = 8
	if look := &p.timeline.Picture; by < 0 || p.steps >= 2*fewestSteps {
		look.Fit, look.Zoom = timeline.ByHand, max(p.zoom()+by, furthestPage)
	}
}

// byLines moves the line of the present, as with the pointer.
func (p *pager) byLines(lines int) {
	if lines != 0 {
		p.timeline.Clock.MoveBy(int64(lines) * p.perLine)
	}
}

func (p *pager) keys() []ui.Binding {
	clock := p.timeline.Clock
	return append(clock.FirstKeys(),
		ui.Axis("step", "one line back, on", p.byLines, ui.Up, ui.Down, 'k', 'j').Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("", "one "+clock.StepName()+" back, on", func(by int) { clock.MoveBy(int64(by)) }, ui.Left, ui.Right, 'h', 'l').
			Buttons(ui.OneTapFurther, "Just one back", "Just one on"),
		ui.Axis("zoom", "zoom out, in (wheel)", p.zoomBy, 'z', 'Z', ui.WheelDown, ui.WheelUp).Buttons(ui.IfThereIsRoom, "Zoom out", "Zoom in"))
}
