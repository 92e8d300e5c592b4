package ui

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A dragging is a button held down on something that can be dragged.
type dragging struct {
	at   image.Point
	drag func(dx, dy int)
}

// mouse turns the press of a button into a click on what is shown there, or the start of a drag.
func (l *Loop) mouse(ev *tcell.EventMouse) {
	const buttons = tcell.ButtonPrimary | tcell.ButtonSecondary
	at := image.Pt(ev.Position())
	pressed := ev.Buttons() & buttons &^ l.held
	l.held = ev.Buttons()
	switch {
	case ev.Buttons()&tcell.WheelUp != 0 && l.prompt == nil:
		l.keys().press(WheelUp)
	case ev.Buttons()&tcell.WheelDown != 0 && l.prompt == nil:
		l.keys().press(WheelDown)
	case pressed&tcell.ButtonSecondary != 0:
		l.click(at, RightButton)
	case pressed != 0:
		l.click(at, LeftButton)
	case ev.Buttons()&buttons == 0:
		l.dragging = nil
	case l.dragging != nil && at != l.dragging.at:
		moved := at.Sub(l.dragging.at)
		l.dragging.at = at
		l.dragging.drag(moved.X, moved.Y)
	}
}

func (l *Loop) click(at image.Point, button Button) {
	l.dragging = nil
	l.compose() // keys may have come since the last frame
	for _, spot := range slices.Backward(l.frame.hotspots) {
		if !at.In(spot.area) {
			continue
		}
		l.message = message{}
		if spot.drag != nil {
			l.dragging = &dragging{at, spot.drag}
		} else {
			spot.click(button)
		}
		return
	}
}
