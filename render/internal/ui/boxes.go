package ui

import "strings"

// A Border is the glyphs of a box: its four corners in reading order, then its
// horizontal and its vertical edge.
type Border [6]string

// The borders.
var (
	Round  = Border{"╭", "╮", "╰", "╯", "─", "│"}
	Dotted = Border{"╭", "╮", "╰", "╯", "┄", "┊"}
	Double = Border{"╔", "╗", "╚", "╝", "═", "║"}
)

// Bottom returns the lower edge of a box that is width columns wide.
func (b Border) Bottom(width int) string { return b[2] + strings.Repeat(b[4], max(width-2, 0)) + b[3] }

// Box draws a border round c, and returns its inside.
func (c Canvas) Box(style Style, b Border) Canvas {
	c.Sub(0, 0, 1, c.H).Fill(style, b[5])
	c.Sub(c.W-1, 0, 1, c.H).Fill(style, b[5])
	c.Text(0, 0, style, b[0]+strings.Repeat(b[4], max(c.W-2, 0))+b[1])
	c.Text(0, c.H-1, style, b.Bottom(c.W))
	return c.Sub(1, 1, c.W-2, c.H-2)
}

// Panel draws a rule with a title over c, and returns the room under it. A panel
// that has another to its left gets a rule on that side too.
func (c Canvas) Panel(title string) Canvas {
	c.Sub(0, 0, c.W, 1).Fill(Faint, "─")
	inside := c.InPanel()
	if c.origin.X > 0 {
		c.Sub(0, 1, 1, c.H).Fill(Faint, "│")
		c.Text(0, 0, Faint, "┬")
	}
	if title != "" {
		c.Text(inside.origin.X-c.origin.X, 0, Plain, " "+title+" ")
	}
	return inside
}

// InPanel returns the room that [Canvas.Panel] would.
func (c Canvas) InPanel() Canvas {
	margin := 1
	if c.origin.X > 0 {
		margin = 2
	}
	return c.Sub(margin, 1, c.W-margin-1, c.H-1)
}

// Header fills the top row. The state, on the right, has the first claim on it.
func (c Canvas) Header(title, subject, state string) {
	left, _ := c.SplitLeft(c.W - Width(state) - 3)
	x := left.Text(1, 0, Strong, title)
	left.Text(x, 0, Plain, " │ "+subject)
	c.Right(0, Plain, state)
}

// Below is [Canvas.Panel] for one that stands under another, beside the same rule.
func (c Canvas) Below(title string) Canvas {
	inside := c.Panel(title)
	c.Text(0, 0, Faint, "├")
	return inside
}
