package render

import (
	"slices"

	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// A lens is how the cups are looked at: how near, and where. The zero lens chooses both.
type lens struct {
	fit    fit
	zoom   stage.Zoom // as the fit has chosen it, or the keys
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

// cupsToFit returns how many cups of a track are to be in view.
func (l *lens) cupsToFit(t *track) int {
	if t.now().Board().GroupsPart() {
		return max(t.room.SettledCups, t.now().Len()+slices.Max(t.groups))
	}
	reach := t.now().Reach()
	if l.fit != fitWhole {
		reach = min(reach, t.origin.Pattern.Reach())
	}
	return max(reach, t.room.SettledCups)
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

// applied returns the scene of a track as l shows it.
func (l *lens) applied(t *track, s stage.Scene) stage.Scene {
	if cups := l.cupsToFit(t); l.fit != byHand && cups > s.SettledCups {
		s.SettledCups = max(cups, t.origin.Pattern.Reach()) // so that the pebbles keep their size while it shrinks
	}
	s.Zoom, s.Panned, s.First = l.zoom, l.panned || l.holdsWhole, t.moment().CupAt(l.first)
	return s
}

// aim chooses whatever the user has not: the zoom, and the cups in view.
func (l *lens) aim(c ui.Canvas, t *track, s stage.Scene) {
	if l.fit != byHand {
		l.zoom = l.applied(t, s).Fit(c, l.cupsToFit(t))
	}
	l.holdsWhole = false
	l.view = l.applied(t, s).View(c)
	l.holdsWhole = t.now().Board().StepIsAPass() && l.cupsToFit(t) < l.view.Cups
	switch {
	case l.panned:
	case l.holdsWhole:
		l.keepWhole(t, s.Follow)
	default:
		l.first = t.moment().Place(l.view.First)
	}
}

// keepWhole lets the ground stand still until the pattern would leave the view.
func (l *lens) keepWhole(t *track, follow bool) {
	behind := -t.moment().CupAt(l.first) // the cups in view behind the rear
	if follow || behind < 1 || behind+l.cupsToFit(t) > l.view.Cups {
		l.first = t.moment().Place(-1)
	}
}

func (l *lens) draw(c ui.Canvas, t *track, s stage.Scene) {
	drag := l.dragged()
	c.OnDrag(func(dx, _ int) { drag(dx) })
	s.LookAt = func(cup int) { l.lookAt(t, cup) }
	l.applied(t, s).Draw(c)
}

// lookAt puts a cup in the middle of the view. Near the rear of the line it goes back to following the pattern.
func (l *lens) lookAt(t *track, cup int) {
	first := cup - l.view.Cups/2
	isNearRear := first <= 0 && !t.now().Board().IsRing()
	l.first = t.moment().Place(first)
	l.panned = !isNearRear || !l.panned
}
