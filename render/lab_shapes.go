package render

import (
	"math"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// paintNecklace strings the slots on a circle, with those of the unit marked, and explains it beside or below.
func (m *lab) paintNecklace(c ui.Canvas, g automaton.Group) {
	cell := c.Cell()
	const wordRows = 5
	loop, words := c.SplitLeft(min(int(c.Area().H/cell.X), c.W*3/10))
	words = words.Sub(1, max(c.H-wordRows, 0)/2, words.W-1, min(c.H, wordRows))
	if c.H >= 2*wordRows {
		loop, words = c.SplitTop(c.H - wordRows + 1)
	}
	a := loop.Area().Inset(0, cell.X/4)
	width := min(a.W, a.H)
	bead := min(width/4, 2*cell.Y, 2.4*width/float64(g.Slots()+2))
	radius := (width - bead*1.2) / 2
	c.Paint(ui.Hoop, ui.Faint, ui.Around(a.Middle(), 2*radius))
	for slot := range g.Slots() {
		sin, cos := math.Sincos(2 * math.Pi * float64(slot) / float64(g.Slots()))
		at := ui.Point{X: a.Middle().X + radius*sin, Y: a.Middle().Y - radius*cos}
		c.PaintShape(ui.Shape{Form: ui.Hollow, Area: ui.Around(at, bead*1.1), Corner: bead})
		if slot < g.Period() && !m.hidden {
			c.Paint(ui.Hoop, ui.Good, ui.Around(at, bead*1.1))
		}
		if g.HasExtra(slot) {
			c.Paint(ui.Diamond, ui.Extra, ui.Around(at, bead*0.85))
		} else {
			c.Paint(ui.Slot, ui.Faint, ui.Around(at, bead*0.7))
		}
		c.OnClickIn(ui.Around(at, bead*1.3), func(ui.Click) { m.clickSlot(slot) })
	}
	if m.hidden {
		words.Sentence(ui.Plain, howItTurns)
	} else {
		explainPeriod(words, g)
	}
}

// A periodPlot is the axes of the lab's chart in a page.
type periodPlot struct {
	area    ui.Area
	first   int     // count of pebbles
	periods [][]int // of each count
	longest int
}

// newPeriodPlot turns like a page as the pebbles grow, so that no mark moves under the finger that has tapped it.
func newPeriodPlot(c ui.Canvas, board automaton.Board, pebbles int) periodPlot {
	const leastPitch = 3 // columns
	cell := c.Cell()
	p := periodPlot{area: c.Sub(3, 0, c.W-3, c.H-1).Area().Inset(0, cell.Y/3), longest: 2}
	counts := max(int(p.area.W/cell.X/leastPitch), 1)
	p.first = (pebbles-1)/counts*counts + 1
	for n := p.first; n < p.first+counts; n++ {
		periods, _ := automaton.Periods(board, n) // a count past the limits has no marks
		p.periods = append(p.periods, periods)
		p.longest = slices.Max(append(slices.Clone(periods), p.longest))
	}
	return p
}

func (p periodPlot) pitch() float64 { return p.area.W / float64(len(p.periods)) }

func (p periodPlot) at(pebbles int, period float64) ui.Point {
	return ui.Point{
		X: p.area.X + (float64(pebbles-p.first)+0.5)*p.pitch(),
		Y: p.area.Bottom() - (period-0.5)/float64(p.longest)*p.area.H,
	}
}

// paintLawChart has a mark for each period of each count. A tap opens a cycle of the nearest.
func (m *lab) paintLawChart(c ui.Canvas, g automaton.Group) {
	p := newPeriodPlot(c, m.run().now().Board(), g.Pebbles())
	p.paintAxes(c, g.Pebbles())
	size := min(p.pitch()*0.55, max(p.area.H/float64(p.longest)*0.85, c.Cell().X/2))
	for i, periods := range p.periods {
		pebbles := p.first + i
		periods = slices.DeleteFunc(periods, func(period int) bool { return !m.isKnown(pebbles, period) })
		for _, period := range periods {
			at := p.at(pebbles, float64(period))
			if period == 1 {
				c.Paint(ui.Pointer, ui.Pebble, ui.Area{X: at.X - size*0.6, Y: at.Y + size/2, W: size * 1.2, H: -size})
			} else {
				c.Paint(ui.Disc, ui.Extra, ui.Around(at, size))
			}
			if pebbles == g.Pebbles() && period == g.Period() {
				c.Paint(ui.Hoop, ui.Hand, ui.Around(at, size+c.Cell().X))
			}
		}
		for k, period := range periods { // from the bottom, each above the half way to the one before
			bottom := p.area.Bottom() + c.Cell().Y
			if k > 0 {
				bottom = p.at(pebbles, float64(periods[k-1]+period)/2).Y
			}
			column := ui.Area{X: p.area.X + float64(i)*p.pitch(), Y: c.Area().Y, W: p.pitch(), H: bottom - c.Area().Y}
			c.OnClickIn(column, func(ui.Click) { m.openCycle(pebbles, period, 0) })
		}
	}
}

// paintAxes numbers the present count, and round counts and periods that have room.
func (p periodPlot) paintAxes(c ui.Canvas, present int) {
	cell := c.Cell()
	apart := int64(1)
	for float64(apart)*p.area.H/float64(p.longest) < cell.Y*0.9 {
		apart = ui.NextRound(apart)
	}
	for period := int(apart); period <= p.longest; period += int(apart) {
		y := p.at(p.first, float64(period)).Y
		c.Paint(ui.Block, ui.Grid, ui.Area{X: p.area.X, Y: y, W: p.area.W, H: float64(c.FinestDots())})
		c.Annotate(ui.Point{X: p.area.X - cell.X/2, Y: y}, ui.End, ui.Faint, strconv.Itoa(period))
	}
	width := float64(ui.Digits(p.first+len(p.periods))+1) * cell.X
	for apart = 1; float64(apart)*p.pitch() < width; {
		apart = ui.NextRound(apart)
	}
	for pebbles := p.first; pebbles < p.first+len(p.periods); pebbles++ {
		at := ui.Point{X: p.at(pebbles, 1).X, Y: p.area.Bottom() + cell.Y*0.55}
		switch {
		case pebbles == present:
			c.Annotate(at, ui.Middle, ui.Hand, strconv.Itoa(pebbles))
		case pebbles%int(apart) == 0 && math.Abs(float64(pebbles-present))*p.pitch() >= width:
			c.Annotate(at, ui.Middle, ui.Faint, strconv.Itoa(pebbles))
		}
	}
}
