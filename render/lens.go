package render

import (
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// A lens is how the cups are looked at: how near, and where. The zero lens chooses both.
type lens struct {
	fit    fit
	zoom   stage.Zoom // as last drawn, and under byHand as it is to be
	panned bool
	first  int64 // the place of the first cup in view; as last drawn unless panned
	view   stage.View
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

// draw draws the scene of a track through l.
func (l *lens) draw(c ui.Canvas, t *track, s stage.Scene) {
	drag := l.dragged()
	c.OnDrag(func(dx, _ int) { drag(dx) })
	cups := l.cupsToFit(t)
	if cups > s.SettledCups { // by the start, so that the pebbles keep their size while it shrinks
		s.SettledCups = max(cups, t.origin.Pattern.Reach())
	}
	if l.fit != byHand {
		l.zoom = s.Fit(c, cups)
	} else {
		s.SettledCups = t.room.SettledCups
	}
	s.Zoom = l.zoom
	s.Panned = l.panned
	s.First = t.moment().CupAt(l.first)
	l.view = s.Draw(c)
	if !l.panned {
		l.first = t.moment().Place(l.view.First)
	}
}
