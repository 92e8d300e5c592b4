package viewer

import "example.org/owari/render/internal/ui"

// A pager chooses the steps of a sheet. At first those are the steps of interest. The sheet turns
// like a page when the present leaves it.
type pager struct {
	zoom    int   // the times that the steps in view have been halved, or if negative doubled
	steps   int64 // in view
	perLine int64 // the steps of one line of text, or fewer if those would hold up a frame
}

// turnTo returns the steps of the page that has the present one of a run, on that many lines of text.
func (p *pager) turnTo(r *run, ofInterest int64, lines int) (first, steps int64) {
	p.steps = max(ofInterest<<max(-p.zoom, 0)>>max(p.zoom, 0), 1)
	p.perLine = max(min(p.steps/int64(max(lines, 1)), instantWork/2/r.stepCost), 1)
	return r.moment().Step / p.steps * p.steps, p.steps
}

func (p *pager) zoomBy(by int) {
	const furthest, fewestSteps = -4, 8
	if by < 0 || p.steps >= 2*fewestSteps {
		p.zoom = max(p.zoom+by, furthest)
	}
}

// drag moves the line of the present with the pointer.
func (p *pager) drag(v *viewer, lines int) {
	if lines != 0 {
		v.moveBy(int64(lines) * p.perLine)
	}
}

func (p *pager) keys(v *viewer) []ui.Binding {
	return []ui.Binding{
		ui.Axis("step", "one line back, on", func(by int) { p.drag(v, by) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("", "one "+v.stepName()+" back, on", func(by int) { v.moveBy(int64(by)) }, ui.Left, ui.Right, 'h', 'l').
			Buttons(ui.OneTapFurther, "Just one back", "Just one on"),
		ui.Axis("zoom", "zoom out, in (wheel)", p.zoomBy, 'z', 'Z', ui.WheelDown, ui.WheelUp).Buttons(ui.IfThereIsRoom, "Zoom out", "Zoom in"),
	}
}
