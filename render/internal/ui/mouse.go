package ui

import (
	"image"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Click is the press of a mouse button.
type Click struct {
	Right bool // not the main button
	Again bool // it follows a click in the same place at once, as the second of a double click does
}

// A hotspot is a part of a frame that answers to the pointer.
type hotspot struct {
	area  image.Rectangle // in dots
	click func(Click)
	once  bool
	drag  func(dx, dy int)
}

// OnClick makes all of c clickable in this frame. Later calls lie on top.
func (c Canvas) OnClick(click func(Click)) {
	if click != nil {
		c.frame.hotspots = append(c.frame.hotspots, hotspot{area: c.visible(), click: click})
	}
}

// OnClickIn is [Canvas.OnClick] for a part of a page that is no whole cells.
func (c Canvas) OnClickIn(area Area, click func(Click)) {
	if click != nil {
		c.frame.hotspots = append(c.frame.hotspots, hotspot{area: area.rectangle().Intersect(c.visible()), click: click})
	}
}

// OnClickNear is [Canvas.OnClick] for a line of text, which in a page is too low for a finger.
func (c Canvas) OnClickNear(click func(Click)) {
	area := c.visible()
	if c.HasShapes() {
		area = area.Inset(-c.frame.cell.Y * 2 / 3)
	}
	c.frame.hotspots = append(c.frame.hotspots, hotspot{area: area, click: click})
}

// OnClickAround is [Canvas.OnClick] for one of several things that stand a cell apart. In a page a finger gets half of each gap too.
func (c Canvas) OnClickAround(click func(Click)) {
	area := c.visible()
	if c.HasShapes() {
		area = c.Area().Inset(-c.Cell().X/2, -c.Cell().Y/2).rectangle()
	}
	c.frame.hotspots = append(c.frame.hotspots, hotspot{area: area, click: click})
}

// OnChoice is OnClick for the main button, on something that then gives way to something
// else. The rest of a double click is dropped, for it would fall on what no one has seen yet.
func (c Canvas) OnChoice(choose func()) {
	click := func(click Click) {
		if !click.Right {
			choose()
		}
	}
	c.frame.hotspots = append(c.frame.hotspots, hotspot{area: c.visible(), click: click, once: true})
}

// OnDrag tells how many cells the pointer moves, while a button that was pressed in c is held.
func (c Canvas) OnDrag(drag func(dx, dy int)) {
	c.frame.hotspots = append(c.frame.hotspots, hotspot{area: c.visible(), drag: drag})
}

// A pointer is what the loop remembers of the mouse.
type pointer struct {
	held tcell.ButtonMask
	at   image.Point      // where it was last pressed, or has been dragged to
	drag func(dx, dy int) // nil unless it is dragging something

	clicked    time.Time
	madeChoice bool // by that click
}

// mouse turns the press of a button into a click on what is shown there, or the start of a drag.
func (l *Loop) mouse(ev *tcell.EventMouse) {
	const buttons = tcell.ButtonPrimary | tcell.ButtonSecondary
	p, at := &l.pointer, image.Pt(ev.Position())
	pressed := ev.Buttons() & buttons &^ p.held
	p.held = ev.Buttons()
	switch {
	case ev.Buttons()&tcell.WheelUp != 0 && l.prompt == nil:
		l.keys().press(WheelUp)
	case ev.Buttons()&tcell.WheelDown != 0 && l.prompt == nil:
		l.keys().press(WheelDown)
	case pressed != 0:
		l.click(at, pressed&tcell.ButtonSecondary != 0)
	case ev.Buttons()&buttons == 0:
		p.drag = nil
	default:
		l.dragTo(at)
	}
}

// dragTo moves what is being dragged by whole cells.
func (l *Loop) dragTo(at image.Point) {
	p, cell := &l.pointer, l.frame.cell
	dx, dy := (at.X-p.at.X)/cell.X, (at.Y-p.at.Y)/cell.Y
	if p.drag != nil && (dx != 0 || dy != 0) {
		p.at = p.at.Add(image.Pt(dx*cell.X, dy*cell.Y))
		p.drag(dx, dy)
	}
}

func (l *Loop) click(at image.Point, right bool) {
	const doubleClickTime = 500 * time.Millisecond // as Windows and macOS have it
	p, now := &l.pointer, l.Now()
	again := at == p.at && now.Sub(p.clicked) < doubleClickTime
	p.at, p.clicked, p.drag = at, now, nil
	if again && p.madeChoice {
		return
	}
	l.compose() // keys may have come since the last frame
	spot := l.clickAt(at, Click{right, again})
	p.drag, p.madeChoice = spot.drag, spot.once
}

// clickAt clicks on the uppermost hotspot at a place, and returns it.
func (l *Loop) clickAt(at image.Point, click Click) hotspot {
	for _, spot := range slices.Backward(l.frame.hotspots) {
		if at.In(spot.area) {
			l.message = message{}
			if spot.click != nil {
				spot.click(click)
			}
			return spot
		}
	}
	return hotspot{}
}
