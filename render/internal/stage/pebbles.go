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
func (size Size) Height() int { return len(size.Pebble) }

// Pitch returns the columns from one pebble to the next.
func (size Size) Pitch() int { return ui.Width(size.Pebble[0]) + size.gap }

// width returns the columns of n pebbles side by side.
func (size Size) width(n int) int { return n*size.Pitch() - size.gap }

// holds returns how many pebbles fit in c, across and up.
func (size Size) holds(c ui.Canvas) (across, up int) { return size.Across(c.W), c.H / size.Height() }

// Across returns how many pebbles fit side by side in that many columns.
func (size Size) Across(columns int) int { return (columns + size.gap) / size.Pitch() }

// DrawSprite draws rows of glyphs from (x, y) down.
func DrawSprite(c ui.Canvas, x, y int, style ui.Style, rows []string) {
	for i, row := range rows {
		c.Text(x, y+i, style, row)
	}
}

// pile stacks the pebbles of a cup on the floor of c, so many across, with the extra
// or its slot on top. If they do not fit, dots take the place of the top row.
func (size Size) pile(c ui.Canvas, cup Cup, across int) {
	_, up := size.holds(c)
	things, left := cup.Pebbles, (c.W-size.width(across))/2
	if cup.Slot && !cup.Extra {
		things++
	}
	shown := things
	if things > across*up {
		shown = across * (up - 1)
		c.Centre(c.H-(up-1)*size.Height()-1, ui.Pebble, "⋮")
	}
	for i := range shown {
		sprite, style := size.Pebble, ui.Pebble
		switch {
		case i == cup.Pebbles:
			sprite, style = size.Slot, ui.Faint
		case i == cup.Pebbles-1 && cup.Extra:
			sprite, style = size.Extra, ui.Extra
		case i == cup.Pebbles-1 && cup.Role == Filled:
			style = ui.Hand
		case cup.Role == Captured:
			style = ui.Bad
		}
		DrawSprite(c, left+i%across*size.Pitch(), c.H-(i/across+1)*size.Height(), style, sprite)
	}
}

// drawHand draws the pebbles of the hand in a row round column x, and their number.
func (size Size) drawHand(c ui.Canvas, x int, h Hand) {
	if h.Pebbles == 0 {
		return
	}
	label := " " + strconv.Itoa(h.Pebbles) + " in hand"
	shown := min(h.Pebbles, 8, max((c.W/2)/size.Pitch(), 1))
	if shown < h.Pebbles {
		label = "…" + label
	}
	x = max(min(x-size.width(shown)/2, c.W-size.width(shown)-ui.Width(label)-1), 1)
	for i := range shown {
		sprite, style := size.Pebble, ui.Hand
		if h.Extra && i == shown-1 {
			sprite, style = size.Extra, ui.Extra
		}
		DrawSprite(c, x+i*size.Pitch(), 0, style, sprite)
	}
	c.Text(x+size.width(shown), size.Height()/2, ui.Hand, label)
}
