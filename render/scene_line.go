package render

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A lineLayout is the size at which the line is drawn. From the top it has the
// hand, its pointer, the piles, the bowls, their numbers and a ruler.
type lineLayout struct {
	kit           kit
	across        int // the pebbles side by side in a cup; 0 where cups are bars
	pitch         int // the columns from one cup to the next
	piles, number int // rows
}

// layOutLine takes the largest pebbles with which the settled pattern fits, with room to march.
func (s scene) layOutLine(c ui.Canvas) lineLayout {
	const mostAcross, room = 4, 3
	var l lineLayout
	for _, k := range kits(c) {
		l = lineLayout{kit: k, number: 1}
		if c.H >= 24 && k.height() > 1 && !c.ASCII() {
			l.number = 3
		}
		ruler := min(c.H/(5+6*k.height()), 1) // it is the first thing to give way
		l.piles = max(c.H-k.height()-2-l.number-ruler, 1)
		up := max(l.piles/k.height(), 1)
		l.across = (s.usual + up - 1) / up
		l.pitch = max(k.width(l.across)+2+3*k.gap, digits(s.fullest)+1)
		if c.W/l.pitch >= s.span+room && l.across <= mostAcross && (k.height() == 1 || l.across == 1 && c.H >= 15) {
			return l
		}
	}
	if l.across > mostAcross {
		l.across, l.pitch = 0, digits(s.fullest)+1
	}
	return l
}

// firstInView returns the leftmost cup to draw. With the cups held still the
// pattern walks across the screen, and the view then turns like a page.
func (s scene) firstInView(inView int) int {
	first := -1
	if !s.follow {
		first -= int(modulo(s.rear, int64(max(inView-s.span-1, inView/3, 1))))
	}
	if past := s.focus - (first + inView - 1); past > 0 {
		page := max(inView/2, 1)
		first += (past + page - 1) / page * page
	}
	return min(first, s.focus)
}

func (s scene) drawLine(c ui.Canvas) {
	l := s.layOutLine(c)
	inView := max((c.W-2)/l.pitch, 1)
	first, left := s.firstInView(inView), (c.W-inView*l.pitch+l.kit.gap)/2
	if l.across > 0 { // the hand comes down to the piles, and the whole goes to the middle
		spare := max(l.piles-(s.fullest+l.across-1)/l.across*l.kit.height(), 0)
		c, l.piles = c.Sub(0, (spare+1)/2, c.W, c.H-spare), l.piles-spare
	}
	top := l.kit.height() + 1
	for n := range inView {
		i := first + n
		column := c.Sub(left+n*l.pitch, top, l.pitch-l.kit.gap, c.H-top)
		s.drawBowl(column, l, s.cup(i))
		x := left + n*l.pitch + (column.W-1)/2
		place := s.rear + int64(i)
		if label := "╵cup " + strconv.FormatInt(place, 10); place%10 == 0 && ui.Width(label) <= min(c.W-x, 10*l.pitch) {
			c.Text(x, top+l.piles+1+l.number, ui.Faint, label)
		}
		if s.hand.shown && s.hand.at == i {
			c.Text(x, top-1, ui.Hand, "▼")
			l.kit.drawHand(c, x, s.hand)
		}
	}
	if s.cup(first-1).pebbles > 0 {
		c.Text(0, top+l.piles, ui.Strong, "‹")
	}
	if first+inView < s.length {
		c.Text(c.W-1, top+l.piles, ui.Strong, "›")
	}
}

func (s scene) drawBowl(c ui.Canvas, l lineLayout, f cupFace) {
	border, edge, number := f.look()
	pile, below := c.SplitTop(l.piles)
	if l.across > 0 {
		l.kit.pile(pile, f, l.across)
	} else {
		drawBar(pile.Sub(1, 0, pile.W-1, pile.H), f, s.usual)
	}
	below.Text(0, 0, edge, border.Bottom(c.W))
	if f.pebbles > 0 || f.chosen {
		drawNumber(below.Sub(0, 1, c.W, l.number), number, f.pebbles)
	} else {
		below.Centre(1+l.number/2, number, "·")
	}
	c.OnClick(f.click)
}

// drawBar stands in for a pile that is too large to show pebble by pebble.
func drawBar(c ui.Canvas, f cupFace, full int) {
	eighths := (min(f.pebbles, full)*8*(c.H-1) + full - 1) / full
	style := ui.Pebble
	if f.role == filled {
		style = ui.Hand
	}
	top := c.H - eighths/8
	c.Sub(0, top, c.W, c.H).Fill(style, "█")
	if eighths%8 > 0 {
		top--
		c.Sub(0, top, c.W, 1).Fill(style, string('▁'+rune(eighths%8-1)))
	}
	switch {
	case f.pebbles > full:
		c.Centre(top-1, ui.Pebble, "⋮")
	case f.extra:
		c.Centre(top-1, ui.Extra, "◆")
	case f.slot:
		c.Centre(top-1, ui.Faint, "◇")
	}
}
