package viewer

import (
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// A lens is how the cups are looked at: how near, and where. The zero lens chooses both.
type lens struct {
	fit    fit
	zoom   stage.Zoom // chosen by the fit, or by the keys
	panned bool
	// holdsWhole keeps all groups in view at once, wherever the hand is.
	holdsWhole bool
	first      int64 // the place of the first cup in view
	view       stage.View
}

// A fit is what the zoom keeps in view.
type fit uint8

const (
	fitGroup fit = iota // the start and what it settles into, but not the tail that a large hand leaves
	fitWhole
	byHand
)

// cupsToFit returns how many cups of a run are to be in view.
func (l *lens) cupsToFit(r *run) int {
	if r.now().Board().MaySpread() {
		return max(r.room.SettledCups, r.now().Len()+r.groups.Fastest())
	}
	reach := r.now().Reach()
	if l.fit != fitWhole {
		reach = min(reach, r.origin.Pattern.Reach())
	}
	return max(reach, r.room.SettledCups)
}

func (l *lens) zoomBy(by int, furthest stage.Zoom) {
	l.zoom = min(max(l.zoom+stage.Zoom(by), stage.Pebbles), furthest)
	l.fit = byHand
}

func (l *lens) pan(cups int) {
	l.first += int64(cups)
	l.panned = true
}

// look moves the view by a quarter of itself.
func (l *lens) look(by int) { l.pan(by * max(l.view.Cups/4, 1)) }

// dragged returns a function that moves the cups with the pointer, however many columns each takes.
func (l *lens) dragged() func(dx int) {
	columns, panned := 0, 0
	return func(dx int) {
		columns += dx
		cups := -columns * l.view.Cups / max(l.view.Columns, 1)
		if cups != panned {
			l.pan(cups - panned)
			panned = cups
		}
	}
}

// applied returns the scene of a run as l shows it.
func (l *lens) applied(r *run, s stage.Scene) stage.Scene {
	if cups := l.cupsToFit(r); l.fit != byHand && cups > s.SettledCups {
		s.SettledCups = max(cups, r.origin.Pattern.Reach()) // so that the pebbles keep their size while it shrinks
	}
	s.Zoom, s.Panned, s.First = l.zoom, l.panned || l.holdsWhole, r.moment().CupAt(l.first)
	return s
}

// aim chooses whatever the user has not: the zoom, and the cups in view.
func (l *lens) aim(c ui.Canvas, r *run, s stage.Scene) {
	if l.fit != byHand {
		l.zoom = l.applied(r, s).Fit(c, l.cupsToFit(r))
	}
	l.holdsWhole = false
	l.view = l.applied(r, s).View(c)
	l.holdsWhole = r.now().Board().StepIsAPass() && l.cupsToFit(r) < l.view.Cups
	switch {
	case l.panned:
	case l.holdsWhole:
		l.keepWhole(r, s.Follow)
	default:
		l.first = r.moment().Place(l.view.First)
	}
}

// keepWhole lets the ground stand still until the pattern would leave the view.
func (l *lens) keepWhole(r *run, follow bool) {
	behind := -r.moment().CupAt(l.first) // the cups in view behind the rear
	if follow || behind < 1 || behind+l.cupsToFit(r) > l.view.Cups {
		l.first = r.moment().Place(-1)
	}
}

func (l *lens) draw(c ui.Canvas, r *run, s stage.Scene) {
	drag := l.dragged()
	c.OnDrag(func(dx, _ int) { drag(dx) })
	s.LookAt = func(cup int) { l.lookAt(r, cup) }
	l.applied(r, s).Draw(c)
}

// lookAt puts a cup in the middle of the view. Near the rear of the line it goes back to following the pattern.
func (l *lens) lookAt(r *run, cup int) {
	first := cup - l.view.Cups/2
	isNearRear := first <= 0 && !r.now().Board().IsRing()
	l.first = r.moment().Place(first)
	l.panned = !isNearRear || !l.panned
}
