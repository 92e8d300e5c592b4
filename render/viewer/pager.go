package viewer

import (
	"math/bits"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A pager chooses the steps of a sheet. At first those are the steps of interest. Each zoom halves them, or if
// negative doubles them, as far as the whole transient. The sheet turns like a page when the present leaves it.
type pager struct {
	timeline *timeline.Timeline
	zoom     int
	furthest int   // zoom
	steps    int64 // in view
	perLine  int64 // the steps of one line of text, or fewer if those would hold up a frame
}

// wholeSteps returns the steps that show the transient and a little after it, or all that its search has got to.
func wholeSteps(r *timeline.Run) int64 {
	transient := int64(r.Origin.Pattern.Pebbles()) // about, until the orbit is known
	if r.Orbit != nil {
		transient = max(r.Orbit.Transient, r.Orbit.Reached)
	}
	return min(transient+max(transient/6, 4), automaton.MaxStep)
}

// turnTo returns the steps of the page that has the present one, on that many lines of text. Unless the user has
// zoomed, the page on which the run settles is the last, for no later one has anything new.
func (p *pager) turnTo(ofInterest int64, lines int) (first, steps int64) {
	const leastZoomsOut, mostZoomsIn = 4, 40
	r, look := p.timeline.Run(), p.timeline.Picture
	zoomsToWhole := bits.Len64(uint64((wholeSteps(r) - 1) / ofInterest))
	p.furthest = -max(zoomsToWhole, leastZoomsOut)
	p.zoom = min(max(look.Zoom, p.furthest), mostZoomsIn)
	p.steps = max(ofInterest<<max(-p.zoom, 0)>>max(p.zoom, 0), 1)
	if look.Fit == timeline.FitWhole {
		p.zoom, p.steps = -zoomsToWhole, max(wholeSteps(r), ofInterest)
	}
	p.perLine = max(p.steps/int64(max(lines, 1)), 1)
	if !jumpsWithinAFrame(r) {
		p.perLine = max(min(p.perLine, timeline.InstantWork/2/r.StepCost), 1)
	}
	shown := min(p.timeline.Step, automaton.MaxStep-1) // the last step begins no page
	if look.Fit != timeline.ByHand && r.HasFate() {
		shown = min(shown, r.Orbit.Transient)
	}
	return shown / p.steps * p.steps, p.steps
}

// jumpsWithinAFrame reports whether a run can skip many steps without making them, and finds out quickly if it cannot.
func jumpsWithinAFrame(r *timeline.Run) bool {
	const mostCupsAStep = 2000
	return r.Origin.Pattern.Board().Motion() == automaton.TypedPasses && r.StepCost <= mostCupsAStep
}

func (p *pager) zoomBy(by int) {
	const fewestSteps = 8
	if look := &p.timeline.Picture; by < 0 || p.steps >= 2*fewestSteps {
		p.zoom = max(p.zoom+by, p.furthest)
		look.Fit, look.Zoom = timeline.ByHand, p.zoom
	}
}

// byLines moves the line of the present, as with the pointer.
func (p *pager) byLines(lines int) {
	if lines != 0 {
		p.timeline.Clock.MoveBy(int64(lines) * p.perLine)
	}
}

func (p *pager) bySteps(steps int) { p.timeline.Clock.MoveBy(int64(steps)) }

func (p *pager) keys() []ui.Binding {
	clock := p.timeline.Clock
	return append(clock.FirstKeys(),
		ui.Axis("step", "one line back, on", p.byLines, ui.Up, ui.Down, 'k', 'j').Buttons(ui.OneTapFurther, "Many steps back", "Many steps on"),
		ui.Axis("", "one "+clock.StepName()+" back, on", p.bySteps, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("zoom", "zoom out, in (wheel)", p.zoomBy, 'z', 'Z', ui.WheelDown, ui.WheelUp).Buttons(ui.IfThereIsRoom, "Zoom out", "Zoom in"),
		ui.Bind("", "the whole transient", func() { p.timeline.Picture = timeline.Look{Fit: timeline.FitWhole} }, '0').Buttons(ui.IfThereIsRoom, "Show it all"))
}
