package render

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A kit is pebbles of one size.
type kit struct {
	pebble, extra, slot []string // rows of glyphs
	gap                 int      // columns between two pebbles
}

var (
	tightKit = kit{[]string{"●"}, []string{"◆"}, []string{"◇"}, 0}
	smallKit = kit{[]string{"●"}, []string{"◆"}, []string{"◇"}, 1}
	largeKit = kit{[]string{"▗▄▖", "▜█▛"}, []string{" ▄ ", "▀█▀"}, []string{"╭┄╮", "╰┄╯"}, 1}
	hugeKit  = kit{
		[]string{" ▄▄▄ ", "█████", "▀███▀"}, []string{"  ▄  ", "▄███▄", " ▀█▀ "}, []string{"╭┄┄┄╮", "┊   ┊", "╰┄┄┄╯"}, 1,
	}
	largeASCIIKit = kit{[]string{`/##\`, `\##/`}, []string{` /\ `, ` \/ `}, []string{".  .", ".  ."}, 1}
)

// kits returns the sizes that c can show, largest first.
func kits(c ui.Canvas) []kit {
	if c.ASCII() {
		return []kit{largeASCIIKit, smallKit, tightKit}
	}
	return []kit{hugeKit, largeKit, smallKit, tightKit}
}

func (k kit) height() int { return len(k.pebble) }
func (k kit) pitch() int  { return ui.Width(k.pebble[0]) + k.gap }

// width returns the columns of n pebbles side by side.
func (k kit) width(n int) int { return n*k.pitch() - k.gap }

// holds returns how many pebbles fit in c, across and up.
func (k kit) holds(c ui.Canvas) (across, up int) { return (c.W + k.gap) / k.pitch(), c.H / k.height() }

func drawSprite(c ui.Canvas, x, y int, style ui.Style, rows []string) {
	for i, row := range rows {
		c.Text(x, y+i, style, row)
	}
}

// pile stacks the pebbles of a cup on the floor of c, so many across, with the extra
// or its slot on top. If they do not fit, dots take the place of the top row.
func (k kit) pile(c ui.Canvas, f cupFace, across int) {
	_, up := k.holds(c)
	things, left := f.pebbles, (c.W-k.width(across))/2
	if f.slot && !f.extra {
		things++
	}
	shown := things
	if things > across*up {
		shown = across * (up - 1)
		c.Centre(c.H-(up-1)*k.height()-1, ui.Pebble, "⋮")
	}
	for i := range shown {
		sprite, style := k.pebble, ui.Pebble
		switch {
		case i == f.pebbles:
			sprite, style = k.slot, ui.Faint
		case i == f.pebbles-1 && f.extra:
			sprite, style = k.extra, ui.Extra
		case i == f.pebbles-1 && f.role == filled:
			style = ui.Hand
		case f.role == captured:
			style = ui.Bad
		}
		drawSprite(c, left+i%across*k.pitch(), c.H-(i/across+1)*k.height(), style, sprite)
	}
}

// drawHand draws the pebbles of the hand in a row round column x, and their number.
func (k kit) drawHand(c ui.Canvas, x int, h handFace) {
	if h.pebbles == 0 {
		return
	}
	label := " " + strconv.Itoa(h.pebbles) + " in hand"
	shown := min(h.pebbles, 8, max((c.W/2)/k.pitch(), 1))
	if shown < h.pebbles {
		label = "…" + label
	}
	x = max(min(x-k.width(shown)/2, c.W-k.width(shown)-ui.Width(label)-1), 1)
	for i := range shown {
		sprite, style := k.pebble, ui.Hand
		if h.extra && i == shown-1 {
			sprite, style = k.extra, ui.Extra
		}
		drawSprite(c, x+i*k.pitch(), 0, style, sprite)
	}
	c.Text(x+k.width(shown), k.height()/2, ui.Hand, label)
}
