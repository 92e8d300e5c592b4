package viewer

import (
	"math/bits"

	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A lens is a look at some cups, with whatever the user has left open chosen for the last frame.
type lens struct {
	look *timeline.Look // in the state

	zoom  stage.Zoom
	cups  int   // that the zoom counts from, if the picture needs that
	first int64 // the place of the first cup in view
	view  stage.View
	// holdsWhole keeps all groups in view at once, wherever the hand is.
	holdsWhole bool
}

// cupsToFit returns how many cups of a run are to be in view.
func (l *lens) cupsToFit(r *timeline.Run) int {
	if r.Now().Board().MaySpread() {
		return max(r.Room.SettledCups, r.Now().Len()+r.Groups.Fastest())
	}
	reach := r.Now().Reach()
	if l.look.Fit != timeline.FitWhole {
		reach = min(reach, r.Origin.Pattern.Reach())
	}
	return max(reach, r.Room.SettledCups)
}

// keys zoom and pan. The place is that of the buttons for zooming.
func (l *lens) keys(furthest stage.Zoom, place ui.Place) []ui.Binding {
	zoomBy := func(by int) {
		l.zoom = min(max(l.zoom-stage.Zoom(by), stage.Pebbles), furthest)
		l.look.Fit, l.look.Zoom, l.look.Cups = timeline.ByHand, int(l.zoom), l.cups
	}
	return []ui.Binding{
		ui.Axis("zoom", "zoom out, in (wheel)", zoomBy, 'z', 'Z', ui.WheelDown, ui.WheelUp).Buttons(place, "Zoom out", "Zoom in"),
		ui.Axis("", "look back, ahead (drag)", l.lookAside, '[', ']').Buttons(ui.OneTapFurther, "Scroll left", "Scroll right"),
		ui.Bind("", "fit the whole pattern", func() { *l.look = timeline.Look{Fit: timeline.FitWhole} }, '0').Buttons(ui.OneTapFurther, "Show it all"),
	}
}

func (l *lens) panTo(first int64) { l.first, l.look.First, l.look.IsPanned = first, first, true }

func (l *lens) endPanning() { l.look.First, l.look.IsPanned = 0, false }

// lookAside moves the view by a quarter of itself.
func (l *lens) lookAside(by int) { l.panTo(l.first + int64(by*max(l.view.Cups/4, 1))) }

// dragged returns a function that moves the cups with the pointer, however many columns each takes.
func (l *lens) dragged() func(dx int) {
	columns, panned := 0, 0
	return func(dx int) {
		columns += dx
		cups := -columns * l.view.Cups / max(l.view.Columns, 1)
		if cups != panned {
			l.panTo(l.first + int64(cups-panned))
			panned = cups
		}
	}
}

// applied returns the scene of a run as l shows it.
func (l *lens) applied(r *timeline.Run, s stage.Scene) stage.Scene {
	if cups := l.cupsToFit(r); l.look.Fit != timeline.ByHand && cups > s.SettledCups {
		s.SettledCups = max(cups, r.Origin.Pattern.Reach()) // so that the pebbles keep their size while it shrinks
	}
	s.Zoom, s.Panned, s.First = l.zoom, l.look.IsPanned || l.holdsWhole, r.Moment().CupAt(l.first)
	return s
}

// aim chooses whatever the user has not: the zoom, and the cups in view.
func (l *lens) aim(c ui.Canvas, r *timeline.Run, s stage.Scene) {
	*l = lens{look: l.look, zoom: min(max(stage.Zoom(l.look.Zoom), stage.Pebbles), stage.Furthest), first: l.look.First}
	if l.look.Fit != timeline.ByHand {
		l.zoom = l.applied(r, s).Fit(c, l.cupsToFit(r))
	}
	l.view = l.applied(r, s).View(c)
	spare := l.view.Cups - l.cupsToFit(r)
	l.holdsWhole = r.Now().Board().StepIsAPass() && spare > 0
	switch {
	case l.look.IsPanned:
	case l.holdsWhole && s.Follow:
		l.first = r.Moment().Place(-1)
	case l.holdsWhole: // the ground stands still, and turns like a page before the pattern would leave the view
		page := int64(1) << (bits.Len(uint(spare)) - 1) // which seldom changes as the pattern spreads
		l.first = r.Moment().Place(-1) - (r.Moment().Rear-r.Origin.Rear)%page
	default:
		l.first = r.Moment().Place(l.view.First)
	}
}

func (l *lens) draw(c ui.Canvas, r pane.Run, s stage.Scene) {
	drag := l.dragged()
	c.OnDrag(func(dx, _ int) { drag(dx) })
	s.LookAt = func(cup int) { l.lookAt(r.Run, cup) }
	l.applied(r.Run, s).Draw(c)
}

// lookAt puts a cup in the middle of the view. Near the rear of the line it goes back to following the pattern.
func (l *lens) lookAt(r *timeline.Run, cup int) {
	first := cup - l.view.Cups/2
	if isNearRear := first <= 0 && !r.Now().Board().IsRing(); isNearRear && l.look.IsPanned {
		l.endPanning()
	} else {
		l.panTo(r.Moment().Place(first))
	}
}
