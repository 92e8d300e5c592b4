package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A lineLayout is the size at which the line is drawn. From the top it has the
// hand, its pointer, the piles, the bowls, their numbers and a ruler.
type lineLayout struct {
	size          Size
	across        int // the pebbles side by side in a cup; 0 where cups are bars
	pitch         int // the columns from one cup to the next
	piles, number int // rows
}

// layOutLine takes the largest pebbles with which the settled pattern fits, with room to march.
func (s Scene) layOutLine(c ui.Canvas) lineLayout {
	const room = 3
	mostAcross := 4
	if s.Upright {
		mostAcross = 1
	}
	var l lineLayout
	for _, size := range Sizes(c) {
		l = lineLayout{size: size, number: 1}
		if c.H >= 24 && size.Height() > 1 && !c.ASCII() {
			l.number = 3
		}
		ruler := 1
		if c.H < 5+6*size.Height() {
			ruler = 0 // it is the first thing to give way
		}
		l.piles = max(c.H-size.Height()-2-l.number-ruler, 1)
		up := max(l.piles/size.Height(), 1)
		l.across = (s.Usual + up - 1) / up
		l.pitch = max(size.width(l.across)+2+3*size.gap, ui.Digits(s.Fullest)+1)
		if c.W/l.pitch >= s.SettledCups+room && l.across <= mostAcross && (size.Height() == 1 || l.across == 1 && c.H >= 15) {
			return l
		}
	}
	if l.across > mostAcross {
		l.across = 0
		l.pitch = max(ui.Digits(s.Fullest)+1, min(c.W/(s.SettledCups+room), 6))
	}
	return l
}

// firstInView returns the leftmost cup to draw. With the cups held still the
// pattern walks across the screen, and the view then turns like a page.
func (s Scene) firstInView(inView int) int {
	if s.Panned {
		return s.First
	}
	first := -1
	if !s.Follow {
		first -= int(ui.Modulo(s.Rear, int64(max(inView-s.SettledCups-1, inView/3, 1))))
	}
	if past := s.Focus - (first + inView - 1); past > 0 {
		page := max(inView/2, 1)
		first += (past + page - 1) / page * page
	}
	return min(first, s.Focus)
}

func (s Scene) drawLine(c ui.Canvas) {
	l, v := s.layOutLine(c), s.View(c)
	first, inView := v.First, v.Cups
	left := (c.W - inView*l.pitch + l.size.gap) / 2
	s.tellOutside(c, v)
	if l.across > 0 { // the hand comes down to the piles, and the whole goes to the middle
		spare := max(l.piles-(s.Fullest+l.across-1)/l.across*l.size.Height(), 0)
		c = c.Sub(0, (spare+1)/2, c.W, c.H-spare)
		l.piles -= spare
	}
	top := l.size.Height() + 1
	for n := range inView {
		i := first + n
		column := c.Sub(left+n*l.pitch, top, l.pitch-l.size.gap, c.H-top)
		s.drawBowl(column, l, s.Cup(i))
		x := left + n*l.pitch + (column.W-1)/2
		place := s.Rear + int64(i)
		if label := "╵cup " + strconv.FormatInt(place, 10); place%10 == 0 && ui.Width(label) <= min(c.W-x, 10*l.pitch) {
			c.Text(x, top+l.piles+1+l.number, ui.Faint, label)
		}
		if s.Hand.Shown && s.Hand.At == i {
			c.Text(x, top-1, ui.Hand, "▼")
			l.size.drawHand(c, x, s.Hand)
		}
	}
	if s.Cup(first-1).Pebbles > 0 {
		c.Text(0, top+l.piles, ui.Strong, "‹")
	}
	if first+inView < s.Length {
		c.Text(c.W-1, top+l.piles, ui.Strong, "›")
	}
}

func (s Scene) drawBowl(c ui.Canvas, l lineLayout, cup Cup) {
	border, edge, number := cup.look()
	pile, below := c.SplitTop(l.piles)
	if l.across > 0 {
		l.size.pile(pile, cup, l.across)
	} else {
		drawBar(pile.Sub(1, 0, pile.W-1, pile.H), cup, s.Usual)
	}
	below.Text(0, 0, edge, border.Bottom(c.W))
	if cup.Pebbles > 0 || cup.Chosen {
		drawNumber(below.Sub(0, 1, c.W, l.number), number, cup.Pebbles)
	} else {
		below.Centre(1+l.number/2, number, "·")
	}
	c.OnClick(cup.Click)
}
