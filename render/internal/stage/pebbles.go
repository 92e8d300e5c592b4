package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A Size is one way to draw pebbles, from a character each to five by three.
type Size struct {
	Pebble, Extra, Slot []string // rows of glyphs
	gap                 int      // columns between two pebbles
}

var (
	tightSize = Size{[]string{"●"}, []string{"◆"}, []string{"◇"}, 0}
	smallSize = Size{[]string{"●"}, []string{"◆"}, []string{"◇"}, 1}
	largeSize = Size{[]string{"▗▄▖", "▜█▛"}, []string{" ▄ ", "▀█▀"}, []string{"╭┄╮", "╰┄╯"}, 1}
	hugeSize  = Size{
		[]string{" ▄▄▄ ", "█████", "▀███▀"}, []string{"  ▄  ", "▄███▄", " ▀█▀ "}, []string{"╭┄┄┄╮", "┊   ┊", "╰┄┄┄╯"}, 1,
	}
	largeASCIISize = Size{[]string{`/##\`, `\##/`}, []string{` /\ `, ` \/ `}, []string{".  .", ".  ."}, 1}
)

// Sizes returns the sizes that c can show, largest first.
func Sizes(c ui.Canvas) []Size {
	if c.ASCII() {
		return []Size{largeASCIISize, smallSize, tightSize}
	}
	return []Size{hugeSize, largeSize, smallSize, tightSize}
}

// Height returns the rows of a pebble.
func (k Size) Height() int { return len(k.Pebble) }

// Pitch returns the columns from one pebble to the next.
func (k Size) Pitch() int { return ui.Width(k.Pebble[0]) + k.gap }

// width returns the columns of n pebbles side by side.
func (k Size) width(n int) int { return n*k.Pitch() - k.gap }

// holds returns how many pebbles fit in c, across and up.
func (k Size) holds(c ui.Canvas) (across, up int) { return k.Across(c.W), c.H / k.Height() }

// Across returns how many pebbles fit side by side in that many columns.
func (k Size) Across(columns int) int { return (columns + k.gap) / k.Pitch() }

// DrawSprite draws rows of glyphs from (x, y) down.
func DrawSprite(c ui.Canvas, x, y int, style ui.Style, rows []string) {
	for i, row := range rows {
		c.Text(x, y+i, style, row)
	}
}

// pile stacks the pebbles of a cup on the floor of c, so many across, with the extra
// or its slot on top. If they do not fit, dots take the place of the top row.
func (k Size) pile(c ui.Canvas, f Cup, across int) {
	_, up := k.holds(c)
	things, left := f.Pebbles, (c.W-k.width(across))/2
	if f.Slot && !f.Extra {
		things++
	}
	shown := things
	if things > across*up {
		shown = across * (up - 1)
		c.Centre(c.H-(up-1)*k.Height()-1, ui.Pebble, "⋮")
	}
	for i := range shown {
		sprite, style := k.Pebble, ui.Pebble
		switch {
		case i == f.Pebbles:
			sprite, style = k.Slot, ui.Faint
		case i == f.Pebbles-1 && f.Extra:
			sprite, style = k.Extra, ui.Extra
		case i == f.Pebbles-1 && f.Role == Filled:
			style = ui.Hand
		case f.Role == Captured:
			style = ui.Bad
		}
		DrawSprite(c, left+i%across*k.Pitch(), c.H-(i/across+1)*k.Height(), style, sprite)
	}
}

// drawHand draws the pebbles of the hand in a row round column x, and their number.
func (k Size) drawHand(c ui.Canvas, x int, h Hand) {
	if h.Pebbles == 0 {
		return
	}
	label := " " + strconv.Itoa(h.Pebbles) + " in hand"
	shown := min(h.Pebbles, 8, max((c.W/2)/k.Pitch(), 1))
	if shown < h.Pebbles {
		label = "…" + label
	}
	x = max(min(x-k.width(shown)/2, c.W-k.width(shown)-ui.Width(label)-1), 1)
	for i := range shown {
		sprite, style := k.Pebble, ui.Hand
		if h.Extra && i == shown-1 {
			sprite, style = k.Extra, ui.Extra
		}
		DrawSprite(c, x+i*k.Pitch(), 0, style, sprite)
	}
	c.Text(x+k.width(shown), k.Height()/2, ui.Hand, label)
}
