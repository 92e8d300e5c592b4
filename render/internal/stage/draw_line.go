package stage

import (
	"example.org/owari/render/internal/ui"
)

// A glyphLine is the size of the line in a terminal.
type glyphLine struct {
	cups          int // in view
	size          Size
	across        int // the pebbles side by side in a cup; 0 where cups are bars
	pitch         int // the columns from one cup to the next
	piles, number int // rows
}

// lineInGlyphs takes the largest pebbles with which the settled pattern fits, with room to march.
func (s Scene) lineInGlyphs(c ui.Canvas) glyphLine {
	const room = 3
	var l glyphLine
	for _, size := range Sizes(c) {
		l = glyphLine{size: size, number: 1}
		if c.H >= 24 && size.Height() > 1 && !c.ASCII() {
			l.number = 3
		}
		ruler := 1
		if c.H < 5+6*size.Height() && !s.Hand.Trails.Exists() {
			ruler = 0 // it is the first thing to give way
		}
		l.piles = max(c.H-size.Height()-2-l.number-ruler, 1)
		up := max(l.piles/size.Height(), 1)
		l.across = (s.Usual + up - 1) / up
		l.pitch = max(size.width(l.across)+2+3*size.gap, ui.Digits(s.Fullest)+1)
		if c.W/l.pitch >= s.SettledCups+room && l.across <= s.mostAcross() && (size.Height() == 1 || l.across == 1 && c.H >= 15) {
			break
		}
	}
	if l.across > s.mostAcross() {
		l.across = 0
		l.pitch = max(ui.Digits(s.Fullest)+1, min(c.W/(s.SettledCups+room), 6))
	}
	l.cups = max((c.W-2)/l.pitch, 1)
	return l
}

func (l glyphLine) inView() (cups, columns int) { return l.cups, l.cups * l.pitch }

func (l glyphLine) show(c ui.Canvas, s Scene, cups []lineCup) {
	left := (c.W - l.cups*l.pitch + l.size.gap) / 2
	if l.across > 0 { // the hand comes down to the piles, and the whole goes to the middle
		spare := max(l.piles-(s.Fullest+l.across-1)/l.across*l.size.Height(), 0)
		c = c.Sub(0, (spare+1)/2, c.W, c.H-spare)
		l.piles -= spare
	}
	top := l.size.Height() + 1
	for n, cup := range cups {
		column := c.Sub(left+n*l.pitch, top, l.pitch-l.size.gap, c.H-top)
		s.drawBowl(column, l, cup.Cup)
		x := left + n*l.pitch + (column.W-1)/2
		form, style := cup.tick.look()
		if cup.showsMark() {
			smallSize.Draw(c, x, top+l.piles+1+l.number/2, form, style)
		}
		if label := "╵" + cup.tick.name; cup.tick.name != "" && ui.Width(label) <= min(c.W-x, 10*l.pitch) {
			c.Text(x, top+l.piles+1+l.number, style, label)
		}
		if cup.Label != "" {
			c.Text(x-(len(cup.Label)-1)/2, top-1, ui.Faint, cup.Label)
			if n > 0 && cups[n-1].Label == "" {
				c.TextBefore(left+n*l.pitch-1, top-1, ui.Faint, s.LabelsAre)
			}
		}
		if cup.underHand {
			c.Text(x, top-1, ui.Hand, "▼")
			l.size.drawHand(c, x, s.Hand)
		}
	}
	first := s.firstInView(l.cups)
	if s.Cup(first-1).Pebbles > 0 {
		c.Text(0, top+l.piles, ui.Strong, "‹")
	}
	if first+l.cups < s.Length {
		c.Text(c.W-1, top+l.piles, ui.Strong, "›")
	}
}

func (s Scene) drawBowl(c ui.Canvas, l glyphLine, cup Cup) {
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
