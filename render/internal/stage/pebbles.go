package stage

import (
	"slices"
	"strings"

	"example.org/owari/render/internal/ui"
)

// A Size is one way to draw pebbles, from a character each to five by three.
type Size struct {
	Pebble, extra, slot, hole, stray, fallen []string // rows of glyphs
	gap                                      int      // columns between two pebbles
}

// sprites returns a size from pictures of its six things side by side, in the order of the fields.
func sprites(gap int, rows ...string) Size {
	size := Size{gap: gap}
	for _, row := range rows {
		glyphs := strings.Split(row, "|")
		for i, thing := range []*[]string{&size.Pebble, &size.extra, &size.slot, &size.hole, &size.stray, &size.fallen} {
			*thing = append(*thing, glyphs[i])
		}
	}
	return size
}

var (
	tightSize = sprites(0, "●|◆|◇|○|▲|◉")
	smallSize = sprites(1, "●|◆|◇|○|▲|◉")
	largeSize = sprites(1,
		"▗▄▖| ▄ |╭┄╮|┌─┐| ▄ |╲▄╱",
		"▜█▛|▀█▀|╰┄╯|└─┘|▟█▙|▜█▛")
	hugeSize = sprites(1,
		" ▄▄▄ |  ▄  |╭┄┄┄╮|┌───┐|  ▄  |╲▄▄▄╱",
		"█████|▄███▄|┊   ┊|│   │| ▟█▙ |█████",
		"▀███▀| ▀█▀ |╰┄┄┄╯|└───┘|▟███▙|▀███▀")
	largeASCIISize = sprites(1,
		`/##\| /\ |.  .|.--.| /\ |/@@\`,
		`\##/| \/ |.  .|'--'|/__\|\@@/`)
)

// Sizes returns the sizes that c can show, largest first.
func Sizes(c ui.Canvas) []Size {
	if c.HasShapes() {
		return []Size{
			ShapeSize(7, 3), ShapeSize(5, 3), ShapeSize(4, 3), ShapeSize(3, 3), ShapeSize(3, 2), ShapeSize(2, 3), ShapeSize(2, 1),
			smallSize, tightSize,
		}
	}
	if c.ASCII() {
		return []Size{largeASCIISize, smallSize, tightSize}
	}
	return []Size{hugeSize, largeSize, smallSize, tightSize}
}

// ShapeSize is room for a pebble in a page, which needs no glyphs.
func ShapeSize(columns, rows int) Size {
	return Size{Pebble: slices.Repeat([]string{strings.Repeat(" ", columns)}, rows), gap: 1}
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

// Draw draws a pebble, an extra, a slot, a hole or a stray, by its form, with its corner at (x, y).
func (size Size) Draw(c ui.Canvas, x, y int, form ui.Form, style ui.Style) {
	switch {
	case c.HasShapes():
		room := c.Sub(x, y, size.width(1), size.Height()).Area()
		c.Paint(form, style, ui.Around(room.Middle(), min(room.W+c.Cell().X*float64(size.gap)/2, room.H)))
	case form == ui.Diamond:
		drawSprite(c, x, y, style, size.extra)
	case form == ui.Slot:
		drawSprite(c, x, y, style, size.slot)
	case form == ui.Hoop:
		drawSprite(c, x, y, style, size.hole)
	case form == ui.Peak:
		drawSprite(c, x, y, style, size.stray)
	case style == ui.Good:
		drawSprite(c, x, y, style, size.fallen)
	default:
		drawSprite(c, x, y, style, size.Pebble)
	}
}

// drawSprite draws rows of glyphs from (x, y) down.
func drawSprite(c ui.Canvas, x, y int, style ui.Style, rows []string) {
	for i, row := range rows {
		c.Text(x, y+i, style, row)
	}
}

// pile stacks the pebbles of a cup on the floor of c, so many across, with its holes, or
// its extra and strays, on top. If they do not fit, dots take the place of the top row.
func (size Size) pile(c ui.Canvas, cup Cup, across int) {
	_, up := size.holds(c)
	things, left := cup.things(), (c.W-size.width(across))/2
	shown := things
	if things > across*up {
		shown = across * (up - 1)
		c.Centre(c.H-(up-1)*size.Height()-1, ui.Pebble, "⋮")
	}
	for i := range shown {
		form, style := cup.thing(i)
		size.Draw(c, left+i%across*size.Pitch(), c.H-(i/across+1)*size.Height(), form, style)
	}
}

// drawHand draws the pebbles of the hand in a row round column x, and their number.
func (size Size) drawHand(c ui.Canvas, x int, h Hand) {
	things := h.Holds.Height()
	if things == 0 {
		return
	}
	label := ""
	if h.Holds.Pebbles() > 0 {
		label = " " + h.inWords()
	}
	shown := min(things, 8, max((c.W/2)/size.Pitch(), 1))
	if shown < things {
		label = "…" + label
	}
	x = max(min(x-size.width(shown)/2, c.W-size.width(shown)-ui.Width(label)-1), 1)
	for i := range shown {
		form, style := h.thing(i, shown)
		size.Draw(c, x+i*size.Pitch(), 0, form, style)
	}
	c.Text(x+size.width(shown), size.Height()/2, ui.Hand, label)
}

// DrawRow draws small pebbles side by side, as in a store. In a page they close up to fit.
func DrawRow(c ui.Canvas, pebbles int) {
	if !c.HasShapes() {
		c.Text(0, 0, ui.Pebble, strings.Repeat("●", pebbles))
		return
	}
	a := c.Area()
	square := min(c.Cell().X*1.4, a.W/float64(max(pebbles, 1)))
	rows := 1
	if square < a.H/2 {
		rows, square = 2, min(a.H/2, a.W/float64((pebbles+1)/2))
	}
	for i := range pebbles {
		middle := ui.Point{X: a.X + (float64(i/rows)+0.5)*square, Y: a.Y + (float64(i%rows)+0.5)*a.H/float64(rows)}
		c.PaintShape(pebbleAt(ui.Disc, ui.Pebble, middle, square))
	}
}
