package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// tallDigits are three rows high, to be read from the back of a room.
var tallDigits = [10][]string{
	{"╭─╮", "│ │", "╰─╯"}, {"╶┐ ", " │ ", "╶┴╴"}, {"╶─╮", "╭─╯", "╰─╴"}, {"╶─╮", " ─┤", "╶─╯"}, {"╷ ╷", "╰─┤", "  ╵"},
	{"┌─╴", "╰─╮", "╶─╯"}, {"╭─╴", "├─╮", "╰─╯"}, {"╶─┐", "  │", "  ╵"}, {"╭─╮", "├─┤", "╰─╯"}, {"╭─╮", "╰─┤", "╶─╯"},
}

// drawNumber centres n in c: in tall digits if c is three rows high and they fit.
func drawNumber(c ui.Canvas, style ui.Style, n int) {
	text := strconv.Itoa(n)
	if c.H < 3 || 3*len(text) > c.W {
		if style == ui.Chosen && len(text) < c.W-1 {
			text = " " + text + " "
		}
		c.Centre(c.H/2, style, text)
		return
	}
	for i, digit := range text {
		drawSprite(c, (c.W-3*len(text))/2+3*i, 0, style, tallDigits[digit-'0'])
	}
}
