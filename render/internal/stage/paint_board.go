package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// paintBoard is [Scene.drawBoard] for a page.
func (s Scene) paintBoard(c ui.Canvas) {
	l, cell := s.layOutBoard(c), c.Cell()
	pits := s.pitsInView(l)
	room := c.Area().Inset(c.Area().W/70, cell.X/4)
	margin := ui.Point{X: cell.X / 2, Y: cell.X / 2}
	if pits[0].Label != "" {
		margin.Y = cell.Y
	}
	laneHeight := min(max(room.H/8, cell.Y), 2*cell.Y)
	height := (room.H - 2*margin.Y - laneHeight) / 2
	width := min((room.W-2*margin.X)/float64(l.inView), max(height*1.15, 5*cell.X))
	height = min(height, width*1.9, width+3*cell.Y)

	all := float64(l.inView) * width
	lane := ui.Area{X: room.Middle().X - all/2, Y: room.Middle().Y - laneHeight/2, W: all, H: laneHeight}
	c.PaintShape(ui.Shape{Form: ui.Card, Style: ui.Pebble, Area: lane.Inset(-margin.X, -height-margin.Y), Corner: min(width, height) / 3})
	for _, p := range pits {
		a := ui.Area{X: lane.X + float64(p.column)*width, Y: lane.Bottom(), W: width, H: height}
		labelY, toPointer := a.Bottom()+margin.Y*0.45, laneHeight/3
		if p.isFar {
			a.Y = lane.Y - height
			labelY, toPointer = a.Y-margin.Y*0.45, -toPointer
		}
		s.paintPit(c, a.Inset(width*0.05, 0), p.Cup, lane.Middle().Y)
		c.OnClickIn(a, p.Click)
		if p.Label != "" {
			c.Annotate(ui.Point{X: a.Middle().X, Y: labelY}, ui.Middle, ui.Plain, p.Label)
		}
		if p.hasHand {
			hand := ui.Point{X: a.Middle().X, Y: lane.Middle().Y}
			betweenArrows := lane.Inset(cell.X*1.5, 0)
			c.Glide(hand, ui.Caption{}, s.Hand.shapes(c, hand, betweenArrows, laneHeight*0.6, toPointer))
		}
	}
	s.paintLaneEnds(c, l, lane)
}

// paintLaneEnds shows which way the hand turns at each end, or that the board goes on there.
func (s Scene) paintLaneEnds(c ui.Canvas, l boardLayout, lane ui.Area) {
	first, left, right := s.firstColumn(l), "↓", "↑"
	if first > 0 {
		left = "‹"
	}
	if first+l.inView < l.columns {
		right = "›"
	}
	c.Annotate(ui.Point{X: lane.X, Y: lane.Middle().Y}, ui.Start, ui.Faint, left)
	c.Annotate(ui.Point{X: lane.Right(), Y: lane.Middle().Y}, ui.End, ui.Faint, right)
}

// paintPit has the count at the bottom, and above it pebbles of the size that suits a usual cup.
func (s Scene) paintPit(c ui.Canvas, a ui.Area, cup Cup, handY float64) {
	_, edge, _ := cup.look()
	if cup.Chosen {
		edge = ui.Chosen
	}
	corner := min(a.W, a.H) / 3
	c.PaintShape(ui.Shape{Form: ui.Hollow, Area: a, Corner: corner})
	if cup.Role != 0 || cup.Chosen {
		c.PaintShape(ui.Shape{Form: ui.Rim, Style: edge, Area: a, Corner: corner})
	}
	size := min(s.numberSize(c, a.W), max(a.H/c.Cell().Y/4, 1))
	number := c.Cell().Y * size
	c.AnnotateLarge(ui.Point{X: a.Middle().X, Y: a.Bottom() - number*0.55}, ui.Middle, cup.countStyle(), strconv.Itoa(cup.Pebbles), size)
	pile := ui.Area{X: a.X, Y: a.Y + corner/3, W: a.W, H: a.H - number - corner/3}.Inset(a.W*0.1, 0)
	if pile.H > c.Cell().X/2 {
		square, across := pack(pile, s.Usual, 2*c.Cell().Y, 1)
		paintPile(c, pile, cup, square, across, handY)
	}
}
