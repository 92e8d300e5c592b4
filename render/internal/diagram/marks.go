package diagram

import (
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/ui"
)

var (
	// markBrackets stand round a number in a terminal, and recall the ring, the diamond and the triangle of the cups.
	markBrackets = [...][2]string{staircase.Extra: {"<", ">"}, staircase.Stray: {"/", `\`}, staircase.Hole: {"(", ")"}}
	markForms    = [...]ui.Form{staircase.Extra: ui.Diamond, staircase.Stray: ui.Peak, staircase.Hole: ui.Hoop}
	markNames    = [...]string{staircase.Extra: "extra", staircase.Stray: "stray", staircase.Hole: "hole"}
	markStyles   = [...]ui.Style{
		staircase.Empty: ui.Faint, staircase.Plain: ui.Plain, staircase.Extra: ui.Extra, staircase.Stray: ui.Stray, staircase.Hole: ui.Hole,
	}
)

// The tones of holes and strays.
const (
	traceTone = iota
	lightTone
	fullTone
)

// levelOf returns the shade of a mark. Under numbers it is light.
func (l Layout) levelOf(mark staircase.Mark) int {
	tone, extra := fullTone, ui.ExtraLevel
	if l.Look == ShadedNumbers {
		tone, extra = traceTone, ui.Stripe
	}
	return [...]int{staircase.Plain: ui.Grey, staircase.Extra: extra, staircase.Stray: ui.StrayTones + tone, staircase.Hole: ui.HoleTones + tone}[mark]
}

// levelOfCell is levelOf for a cell that begins with that cup. The more holes it has the paler it is, as an emptier cup.
func (l Layout) levelOfCell(cell spacetime.Cell, cup int) int {
	const few = 3
	switch holes := l.Marks.Pile(cup, int(cell.Pebbles)).Holes; {
	case cell.Mark != staircase.Hole || l.Look != Shades || holes < few+l.CupsPerCell:
		return l.levelOf(cell.Mark)
	case holes < l.Marks.Order()/few:
		return ui.HoleTones + lightTone
	}
	return ui.HoleTones + traceTone
}

// drawMarked draws a number that has two columns to spare: between brackets, or in a page before a small shape.
func drawMarked(c ui.Canvas, mark staircase.Mark, style ui.Style, number string) {
	brackets, a := markBrackets[mark], c.Area()
	if c.HasShapes() || brackets[0] == "" {
		c.TextBefore(c.W-1, 0, style, number)
	} else {
		c.TextBefore(c.W, 0, style, brackets[0]+number+brackets[1])
	}
	if width := c.Cell().X; c.HasShapes() && brackets[0] != "" {
		c.Paint(markForms[mark], markStyles[mark], ui.Around(ui.Point{X: a.Right() - width/2, Y: a.Y + a.H*0.38}, width*0.75))
	}
}

const marksLegendWidth = len(" ### hole ## extra ## stray  ")

// drawMarksLegend names the marks at the right end of c, if they fit: as they stand by numbers, or else by their shades. Holes have three.
func drawMarksLegend(c ui.Canvas, levelOf func(staircase.Mark) int, byNumbers bool) {
	x := c.W - marksLegendWidth
	if x < 0 {
		return
	}
	x = c.Text(x, 0, ui.Plain, " ")
	for _, mark := range []staircase.Mark{staircase.Hole, staircase.Extra, staircase.Stray} {
		level := levelOf(mark)
		switch {
		case byNumbers:
			drawMarked(c.Sub(x, 0, 2, 1), mark, markStyles[mark], "")
		case mark == staircase.Hole:
			for tone := range fullTone + 1 {
				c.Shade(x+tone, 0, ui.HoleTones+tone, ui.HoleTones+tone)
			}
			x++
		default:
			c.Shade(x, 0, level, level)
			c.Shade(x+1, 0, level, level)
		}
		x = c.Text(x+2, 0, ui.Plain, " "+markNames[mark]+" ")
	}
}
