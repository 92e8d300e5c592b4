package stage

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/render/internal/ui"
)

// profileColumns leaves a margin for the scale of pebbles.
func (s Scene) profileColumns(c ui.Canvas) int { return max(c.W-ui.Digits(s.Usual)-4, 1) }

func (s Scene) viewOfProfile(c ui.Canvas) View {
	cupsPerCell, width := s.Zoom.Scale()
	room := s.profileColumns(c)
	v := View{Cups: max(s.Zoom.CupsIn(room), 1)}
	if s.Ring > 0 {
		v.Cups = min(v.Cups, s.Ring)
	}
	switch {
	case s.Panned:
		v.First = s.First
	case s.Ring > 0 && v.Cups == s.Ring && !s.Follow:
		v.First = -int(s.Rear)
	default: // the view turns like a page when the hand leaves it
		v.First = s.Focus / v.Cups * v.Cups
	}
	v.Columns = (v.Cups + cupsPerCell - 1) / cupsPerCell * width
	return v
}

// drawProfile draws a bar for each cell: as high as its fullest cup, with a mark for an extra.
// From the top it has the hand, the bars, the ground and a ruler.
func (s Scene) drawProfile(c ui.Canvas) {
	cupsPerCell, width := s.Zoom.Scale()
	room, v := s.profileColumns(c), s.viewOfProfile(c)
	cells := v.Columns / width
	left := c.W - room - 1
	bars := c.Sub(left, 1, v.Columns, c.H-3)
	s.tellOutside(c, v)
	c.Sub(left-1, 2, 1, bars.H-1).Fill(ui.Faint, "│")
	c.Text(1, 2, ui.Faint, strconv.Itoa(s.Usual))
	c.Text(left-1, c.H-2, ui.Faint, "└"+strings.Repeat("─", v.Columns))
	for cell := range cells {
		first := v.First + cell*cupsPerCell
		drawBar(bars.Sub(cell*width, 0, width, bars.H), s.Summary(first, min(cupsPerCell, v.Cups-cell*cupsPerCell)), s.Usual)
	}
	s.drawRuler(c.Sub(left, c.H-2, room, 2), v)
	if at := s.within(v, s.Hand.At); s.Hand.Shown && at >= 0 && at < v.Cups {
		x := left + at/cupsPerCell*width
		c.Text(x, 0, ui.Hand, "▼")
		if s.Hand.Holds.Pebbles() > 0 {
			label := fmt.Sprintf(" %d in hand ", s.Hand.Holds.Pebbles())
			if x > c.W/2 {
				x -= len(label) + 1
			}
			c.Text(x+1, 0, ui.Hand, label)
		}
	}
}

// within returns how far into a view a cup lies.
func (s Scene) within(v View, cup int) int {
	if s.Ring > 0 {
		return ui.Modulo(cup-v.First, s.Ring)
	}
	return cup - v.First
}

// drawRuler names some places on the ground, far enough apart for their numbers.
func (s Scene) drawRuler(c ui.Canvas, v View) {
	cupsPerCell, width := s.Zoom.Scale()
	first := s.Rear + int64(v.First)
	apart := int64(10)
	for apart*int64(width) < int64((ui.Digits(first)+10)*cupsPerCell) {
		apart = ui.NextRound(apart)
	}
	for offset := ui.Modulo(-first, apart); offset < int64(v.Cups); offset += apart {
		place := first + offset
		if s.Ring > 0 {
			place = ui.Modulo(place, int64(s.Ring))
		}
		x, label := int(offset)/cupsPerCell*width, fmt.Sprint("cup ", place)
		if x+len(label) <= c.W {
			drawTick(c.Sub(x, 0, 1, 1))
			c.Text(x, 1, ui.Faint, label)
		}
	}
}

func drawTick(c ui.Canvas) {
	if a := c.Area(); c.HasShapes() {
		c.Paint(ui.Line, ui.Faint, ui.Area{X: a.X, Y: a.Y, H: a.H / 2})
	} else {
		c.Text(0, 0, ui.Faint, "┬")
	}
}

// drawBar stands in for a pile that is too large to show pebble by pebble. Holes fill the cells
// up to the staircase's outline and strays those above it, with one cell at least.
func drawBar(c ui.Canvas, cup Cup, full int) {
	b := cup.bar(full)
	inEighths := func(pebbles int) int { return (pebbles*8*max(c.H-1, 0) + full - 1) / full }
	eighths, style := inEighths(b.body), cup.barStyle()
	top := c.H - eighths/8
	c.Sub(0, top, c.W, c.H).Fill(style, "█")
	if eighths%8 > 0 {
		top--
		c.Sub(0, top, c.W, 1).Fill(style, string('▁'+rune(eighths%8-1)))
	}
	stack := func(height int, style ui.Style, glyph string) {
		rows := max(top-(c.H-(inEighths(height)+7)/8), 1)
		top -= rows
		c.Sub((c.W-1)/2, top, 1, rows).Fill(style, glyph)
	}
	if b.holesTo > 0 {
		stack(b.holesTo, ui.Hole, "○")
	}
	if b.straysTo > 0 {
		stack(b.straysTo, ui.Stray, "▲")
	}
	switch {
	case cup.Pebbles > full:
		c.Text((c.W-1)/2, max(top-1, 0), ui.Pebble, "⋮")
	case cup.Strays > 0:
	case cup.Extra:
		c.Text((c.W-1)/2, top-1, ui.Extra, "◆")
	case cup.Slot:
		c.Text((c.W-1)/2, top-1, ui.Faint, "◇")
	}
}
