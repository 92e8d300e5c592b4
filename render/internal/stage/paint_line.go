package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A dotLine is the size of the line in a page.
type dotLine struct {
	cups, columns int     // in view
	pitch         float64 // from one cup to the next
	square        float64 // that a pebble takes; 0 where cups are bars
	across        int     // the pebbles side by side in a cup

	// The heights, from the top.
	caption, hand, pointer, piles, bowl, number, ruler float64
}

// pileShare is how much of the pitch a pile may take.
const pileShare = 0.72

// lineInDots takes the largest pebbles with which the settled pattern fits, with room to march.
func (s Scene) lineInDots(c ui.Canvas) dotLine {
	const roomToMarch, roomyRows = 2, 11
	cell, a := c.Cell(), c.Area().Inset(c.Cell().X, 0)
	leastPitch := cell.X * (float64(ui.Digits(s.Fullest)) + 0.5)
	m := dotLine{columns: c.W - 2, pitch: max(a.W/float64(s.SettledCups+roomToMarch), leastPitch), pointer: cell.X * 1.3, bowl: cell.Y / 4}
	if c.H >= roomyRows || s.Hand.Trails.Exists() {
		m.ruler = cell.Y
	}
	hasLabelsOutside := s.LabelsAre != "" && m.pitch*float64(s.SettledCups+1) > a.W // the top row then counts them
	if c.H >= roomyRows || hasLabelsOutside {
		m.caption = cell.Y
	}
	m.number = cell.Y * s.numberSize(c, m.pitch)
	spare := a.H - m.caption - m.pointer - m.bowl - m.number - m.ruler - cell.Y/4
	m.square, m.across = s.choosePebbles(ui.Area{W: m.pitch * pileShare, H: spare}, cell)
	m.hand = min(max(m.square, cell.X/2), 2*cell.Y)
	m.piles = max(spare-m.hand, 1)
	if m.square < cell.X/2 {
		m.square = 0
		m.pitch = min(m.pitch, max(6*cell.X, leastPitch))
	} else {
		m.piles = min(m.piles, m.square*float64((s.Fullest+m.across-1)/m.across))
		m.pitch = max(min(m.pitch, m.square*(float64(m.across)+0.9)), leastPitch, min(m.pitch, 5*cell.X))
	}
	m.cups = max(int(a.W/m.pitch+0.01), 1)
	if s.Upright { // a group that is being worked on stands in the middle
		m.cups = min(m.cups, s.SettledCups+2*roomToMarch)
	}
	return m
}

// choosePebbles fits a usual pile, with the hand above it, into an area. Only upright piles look like a
// staircase, so a pile is wider only if its pebbles would be small, and so become much larger.
func (s Scene) choosePebbles(a ui.Area, cell ui.Point) (square float64, across int) {
	const worthIt = 1.6
	largeEnough, largest := 1.2*cell.X, 3*cell.Y
	across = 1
	for n := 1; n <= s.mostAcross() && square < largeEnough; n++ {
		rows := (s.Usual+n-1)/n + 1
		if fits := min(a.W/float64(n), a.H/float64(rows), largest); fits > square*worthIt {
			square, across = fits, n
		}
	}
	return square, across
}

func (m dotLine) inView() (cups, columns int) { return m.cups, m.columns }

func (m dotLine) show(c ui.Canvas, s Scene, cups []lineCup) {
	a := c.Area()
	top := a.Y + (a.H-m.caption-m.hand-m.pointer-m.piles-m.bowl-m.number-m.ruler)/2
	row := ui.Area{X: a.Middle().X - float64(m.cups)*m.pitch/2, Y: top + m.caption + m.hand + m.pointer, W: float64(m.cups) * m.pitch, H: m.piles}
	handY := top + m.caption + m.hand/2
	for n, cup := range cups {
		column := ui.Area{X: row.X + float64(n)*m.pitch, Y: row.Y, W: m.pitch, H: row.H}
		s.paintBowl(c, m, column, cup.Cup, handY)
		m.paintTick(c, column, cup)
		if cup.Label != "" {
			labels := ui.Point{X: column.Middle().X, Y: row.Y - m.pointer/2 - c.Cell().Y/4}
			c.Annotate(labels, ui.Middle, ui.Faint, cup.Label)
			if n > 0 && cups[n-1].Label == "" {
				c.Annotate(ui.Point{X: column.X, Y: labels.Y}, ui.End, ui.Faint, s.LabelsAre)
			}
		}
		if cup.underHand {
			hand := ui.Point{X: column.Middle().X, Y: handY}
			var caption ui.Caption
			if m.caption > 0 {
				caption = s.Hand.caption(c, ui.Point{X: hand.X, Y: top + m.caption/2})
			}
			c.Glide(hand, caption, s.Hand.shapes(c, hand, row, m.hand, m.hand/2))
		}
	}
}

func (m dotLine) paintTick(c ui.Canvas, column ui.Area, cup lineCup) {
	form, style := cup.tick.look()
	if cup.showsMark() {
		middle := ui.Point{X: column.Middle().X, Y: column.Bottom() + m.bowl + m.number/2}
		c.PaintShape(pebbleAt(form, style, middle, 0.7*min(m.number, m.pitch)))
	}
	label := cup.tick.name
	at := ui.Point{X: column.Middle().X, Y: column.Bottom() + m.bowl + m.number + m.ruler/2}
	half := float64(len(label)) * c.Cell().X / 2
	if a := c.Area(); label != "" && m.ruler > 0 && half < min(at.X-a.X, a.Right()-at.X, 5*m.pitch) {
		c.Annotate(at, ui.Middle, style, label)
	}
}

// paintBowl paints a cup whose pile has that room.
func (s Scene) paintBowl(c ui.Canvas, m dotLine, room ui.Area, cup Cup, handY float64) {
	whole := ui.Area{X: room.X, Y: room.Y, W: room.W, H: room.H + m.bowl + m.number}
	if cup.Chosen {
		c.Paint(ui.Card, ui.Chosen, whole)
		c.Paint(ui.Rim, ui.Chosen, whole)
	}
	if height := min(float64(cup.Stair)*m.square, room.H); cup.Stair > 0 && m.across == 1 && m.square > 0 && !cup.Chosen {
		stair := ui.Area{X: room.X, Y: room.Bottom() - height, W: room.W, H: height}
		c.PaintShape(ui.Shape{Form: ui.Card, Style: ui.Pebble, Area: stair})
	}
	_, edge, _ := cup.look()
	depth := min(m.pitch*0.3, m.piles/3) + m.bowl/2
	bowl := ui.Area{X: room.X, Y: room.Bottom() + m.bowl*0.7 - depth, W: room.W, H: depth}.Inset(m.pitch*0.06, 0)
	c.PaintShape(ui.Shape{Form: ui.Bowl, Style: edge, Area: bowl, Corner: depth * 0.8})
	if pile := room.Inset(m.pitch*(1-pileShare)/2, 0); m.square > 0 {
		paintPile(c, pile, cup, m.square, m.across, handY)
	} else {
		paintByStyle(c, barShapes(c, pile, cup, s.Usual))
	}
	if cup.Pebbles > 0 || cup.Chosen {
		at := ui.Point{X: room.Middle().X, Y: whole.Bottom() - m.number/2}
		c.AnnotateLarge(at, ui.Middle, cup.countStyle(), strconv.Itoa(cup.Pebbles), m.number/c.Cell().Y)
	}
	c.OnClickIn(whole, cup.Click)
}
