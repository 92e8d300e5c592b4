package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// slotName numbers the slots from 1, as the worksheets do.
func slotName(slot int) string { return strconv.Itoa(slot + 1) }

// A necklace is the slots of a group at one step, and which of them hold an extra.
type necklace struct {
	caption string
	extras  []bool
	unit    int     // the slots that it repeats; 0 if that is not to be shown
	turned  float64 // the share of a sowing that is under way
	click   func(slot int)
	// beadKey names a bead through all its turns. It is nil for a necklace that stands still.
	beadKey func(slot int) string
}

// necklaces returns that of the start, to compare with, and the present one. For a group that was
// poked, the start is the step at which it has healed.
func (m *View) necklaces() (start, now necklace) {
	r, marks := m.run(), m.marks()
	slots := marks.Slots()
	_, isGroup := m.group()
	sowings := m.timeline.Step
	if isGroup {
		sowings -= m.healedAt()
	}
	start = necklace{caption: "start", extras: make([]bool, slots)}
	if isGroup && m.healedAt() > 0 {
		start.caption = "healed"
	}
	now = necklace{caption: words.Count(sowings, "sowing"), extras: make([]bool, slots), click: m.clickSlot}
	for slot := range slots {
		now.extras[slot] = marks.Pile(slot, r.Now().Cup(slot)).HasExtra
		if isGroup {
			start.extras[(int64(slot)+sowings)%int64(slots)] = now.extras[slot]
		} else {
			start.extras[slot] = marks.Pile(slot, r.Origin.Pattern.Cup(slot)).HasExtra
		}
	}
	if isGroup && !m.timeline.IsHidden {
		start.unit = m.period()
	}
	now.turned = float64(m.timeline.Beat) / float64(m.timeline.Beats())
	now.beadKey = func(slot int) string { return fmt.Sprint(start.extras, (int64(slot)+m.timeline.Step)%int64(slots)) }
	return start, now
}

// drawNecklaces explains the period beside or under them, if there is room. Otherwise the title tells it.
func (m *View) drawNecklaces(c ui.Canvas) {
	start, now := m.necklaces()
	beads, explanation := necklaceRoomIn(c.InPanel())
	title := fmt.Sprint("order ", m.order())
	g, isGroup := m.group()
	extras, period := ", "+words.Count(g.Filled(), "extra"), ""
	if isGroup && explanation.H == 0 && !m.timeline.IsHidden {
		period = fmt.Sprint(", period ", g.Period())
	}
	switch {
	case !isGroup:
		title = verdict.Counted(m.run().Count())
	case len(title+extras+period) <= beads.W || period == "":
		title += extras + period
	default:
		title += period
	}
	c.Panel(title)
	if c.HasShapes() {
		left, right := beads.SplitLeft(beads.W / 2)
		start.paint(left)
		now.paint(right)
	} else {
		drawNecklaceRows(beads, start, now)
	}
	explanation.Prose(m.explanation(explanation.W)...)
}

// necklaceRoomIn returns the room for the beads, and for words under them: none in a low panel.
func necklaceRoomIn(c ui.Canvas) (beads, explanation ui.Canvas) {
	const wordRows, glyphRows, leastForCircles = 3, 4, 5
	switch {
	case !c.HasShapes() && c.H >= glyphRows+wordRows:
		return c.SplitTop(glyphRows)
	case c.HasShapes() && c.H >= leastForCircles+wordRows:
		forTwoCircles := c.W / 4 // side by side, in cells twice as high as wide, over their captions
		return c.SplitTop(min(c.H-wordRows, forTwoCircles))
	}
	return c.SplitTop(c.H)
}

func (m *View) explanation(width int) []ui.Paragraph {
	g, isGroup := m.group()
	switch {
	case !isGroup:
		return []ui.Paragraph{{Text: verdict.SettlesWhen(m.run().Count())}}
	case m.timeline.IsHidden:
		return []ui.Paragraph{{Style: ui.Strong, Text: "What will the period be?"}, {Text: "A sowing turns this necklace of slots back by one."}}
	}
	heading := ui.Paragraph{Style: ui.Good, Text: fmt.Sprint("period ", g.Period())}
	heading.Aside = ", cycle " + g.Name().Pattern().Abridged(width-len(heading.Text+", cycle "))
	if judged, exists := m.judgement(); exists {
		heading = judged
	}
	why := fmt.Sprintf("A sowing turns it one slot. Its unit of %d repeats %d times.", g.Period(), g.Slots()/g.Period())
	if g.Period() == g.Slots() {
		why = "A sowing turns it one slot, and only a full turn fits."
	}
	return []ui.Paragraph{heading, {Text: why}}
}

// drawNecklaceRows has the two under the numbers of their slots, with a brace over the unit that they repeat.
func drawNecklaceRows(c ui.Canvas, start, now necklace) {
	slots := len(now.extras)
	_, beads := c.SplitLeft(len(start.caption) + 1)
	pitch := min(max((beads.W-1)/slots, 1), ui.Digits(slots)+1)
	shown := min(slots, beads.W/pitch)
	top := min(c.H-3, 1) // the row of the numbers; the brace is the first thing to give way
	if inside := (min(start.unit, shown)-1)*pitch - 1; start.unit > 0 {
		brace := "╷"
		if inside >= 0 {
			brace = "┌" + strings.Repeat("─", inside) + "┐"
		}
		if ui.Width(brace+" unit") <= beads.W {
			brace += " unit"
		}
		beads.Text(0, top-1, ui.Good, brace)
	}
	c.Text(0, top, ui.Faint, "slot")
	for slot := range shown {
		if name := slotName(slot); len(name) < pitch || (slot+1)%5 == 0 || slot == 0 {
			beads.Text(slot*pitch, top, ui.Faint, name)
		}
	}
	c.Text(0, top+1, ui.Faint, start.caption)
	c.Text(0, top+2, ui.Strong, "now")
	start.drawRow(beads.Sub(0, top+1, shown*pitch, 1), pitch)
	now.drawRow(beads.Sub(0, top+2, shown*pitch, 1), pitch)
	if x := shown*pitch + 1; x+ui.Width(now.caption) <= beads.W {
		beads.Text(x, top+2, ui.Faint, now.caption)
	}
}

// drawRow has the extras half way to the slots behind them while a sowing is under way.
func (n necklace) drawRow(c ui.Canvas, pitch int) {
	for slot, hasExtra := range n.extras[:c.W/pitch] {
		bead := c.Sub(slot*pitch, 0, 1, 1)
		bead.Text(0, 0, ui.Plain, "◇")
		if n.click != nil {
			bead.OnClick(func(ui.Click) { n.click(slot) })
		}
		if hasExtra && n.turned == 0 {
			bead.Text(0, 0, ui.Extra, "◆")
		}
	}
	for slot, hasExtra := range n.extras[:c.W/pitch] {
		if hasExtra && n.turned > 0 {
			c.Text(ui.Modulo(slot*pitch-pitch/2, len(n.extras)*pitch), 0, ui.Extra, "◆")
		}
	}
	if c.W/pitch < len(n.extras) {
		c.Text(c.W-pitch, 0, ui.Plain, "…")
	}
}

// paint strings the slots on a circle, clockwise from the top, with the caption beside or under it.
func (n necklace) paint(c ui.Canvas) {
	const mostGliding = 30
	cell, slots := c.Cell(), len(n.extras)
	a := n.paintCaption(c)
	width := min(a.W, a.H)
	bead := min(width/3, 2*cell.Y, 2.6*width/float64(slots+3))
	radius := (width - bead*1.1) / 2
	placeOf := func(slot float64) ui.Point {
		sin, cos := math.Sincos(2 * math.Pi * slot / float64(slots))
		return ui.Point{X: a.Middle().X + radius*sin, Y: a.Middle().Y - radius*cos}
	}
	c.Paint(ui.Hoop, ui.Faint, ui.Around(a.Middle(), 2*radius))
	for slot, hasExtra := range n.extras {
		at, rim := placeOf(float64(slot)), ui.Plain
		if slot < n.unit {
			rim = ui.Good
		}
		c.PaintShape(ui.Shape{Form: ui.Hollow, Area: ui.Around(at, bead), Corner: bead})
		c.Paint(ui.Hoop, rim, ui.Around(at, bead))
		extra := ui.Shape{Form: ui.Disc, Style: ui.Extra, Area: ui.Around(placeOf(float64(slot)-n.turned), bead*0.92)}
		switch {
		case hasExtra && n.beadKey != nil && slots <= mostGliding:
			c.Move(n.beadKey(slot), extra)
		case hasExtra:
			c.PaintShape(extra)
		}
		if number := ui.Faint; bead >= cell.X*float64(ui.Digits(slots)+1) {
			if hasExtra && n.turned == 0 {
				number = ui.OnExtra
			}
			c.Annotate(at, ui.Middle, number, slotName(slot))
		}
		if n.click != nil {
			c.OnClickIn(ui.Around(at, bead*1.3), func(ui.Click) { n.click(slot) })
		}
	}
}

// paintCaption returns the room that is left for the circle.
func (n necklace) paintCaption(c ui.Canvas) ui.Area {
	a, cell := c.Area(), c.Cell()
	if beside := cell.X * float64(len("10 sowings")); a.W-beside >= a.H {
		circle := ui.Area{X: a.Middle().X - (a.H+beside)/2, Y: a.Y, W: a.H, H: a.H}
		c.Annotate(ui.Point{X: circle.Right() + cell.X/3, Y: a.Middle().Y}, ui.Start, ui.Faint, n.caption)
		return circle
	}
	a.H -= cell.Y
	c.Annotate(ui.Point{X: a.Middle().X, Y: a.Middle().Y + (min(a.W, a.H)+cell.Y)/2}, ui.Middle, ui.Faint, n.caption)
	return a
}
