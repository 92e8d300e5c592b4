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
	if c.HasShapes() {
		c.Paint(Rim, style, c.Area().Inset(c.Cell().X/2, c.Cell().Y/2))
		return c.Sub(1, 1, c.W-2, c.H-2)
	}
	c.Sub(0, 0, 1, c.H).Fill(style, b[5])
	c.Sub(c.W-1, 0, 1, c.H).Fill(style, b[5])
	c.Text(0, 0, style, b[0]+strings.Repeat(b[4], max(c.W-2, 0))+b[1])
	c.Text(0, c.H-1, style, b.Bottom(c.W))
	return c.Sub(1, 1, c.W-2, c.H-2)
}

// Panel draws a rule with a title over c, and returns the room under it. A panel
// that has another to its left gets a rule on that side too.
func (c Canvas) Panel(title string) Canvas {
	if c.HasShapes() {
		return c.card(title)
	}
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

// card is a panel in a page.
func (c Canvas) card(title string) Canvas {
	gap := c.Cell().X / 3
	c.Paint(Card, Faint, c.Area().Inset(gap, gap))
	inside := c.InPanel()
	c.TitleRow().Sub(inside.origin.X-c.origin.X, 0, inside.W, 1).Text(0, 0, Heading, firstClauses(title, inside.W))
	return inside
}

// firstClauses returns as many whole clauses of a title as fit those columns, and at least one.
func firstClauses(title string, columns int) string {
	for Width(title) > columns {
		end := max(strings.LastIndex(title, " │ "), strings.LastIndex(title, ", "))
		if end < 0 {
			break
		}
		title = title[:end]
	}
	return title
}

// ProsePanel is [Canvas.Panel] for text that explains itself. A low one in a page gives the title's row to that text.
func (c Canvas) ProsePanel(title string) Canvas {
	const leastRowsForTitle = 9
	if !c.HasShapes() || c.H >= leastRowsForTitle {
		return c.Panel(title)
	}
	inside := c.card("")
	c.lower = inside.lower
	return c.Sub(inside.origin.X-c.origin.X, 0, inside.W, inside.H+1)
}

// TitleRow returns the row in which [Canvas.Panel] writes its title.
func (c Canvas) TitleRow() Canvas {
	c.lower += c.frame.cell.Y * 2 / 5
	return c.Sub(0, 0, c.W, 1)
}

// InPanel returns the room that [Canvas.Panel] would.
func (c Canvas) InPanel() Canvas {
	margin := 1
	if c.HasShapes() {
		if !c.IsNarrow() {
			margin = 2
		}
		c.lower += c.frame.cell.Y / 2
		return c.Sub(margin, 1, c.W-2*margin, c.H-2)
	}
	if c.origin.X > 0 {
		margin = 2
	}
	return c.Sub(margin, 1, c.W-margin-1, c.H-1)
}

// Header fills the top row, and returns the rest. The state, on the right, has the first claim on
// the row. A page has a header of its own.
func (c Canvas) Header(title, subject, state string) Canvas {
	if c.HasShapes() {
		c.frame.view.Subject, c.frame.view.State = tidied.Replace(subject), tidied.Replace(state)
		return c
	}
	left := c.Sub(0, 0, c.W-Width(state)-3, 1)
	if c.IsNarrow() {
		left.Text(1, 0, Plain, subject)
	} else {
		left.Text(left.Text(1, 0, Strong, title), 0, Plain, " │ "+subject)
	}
	c.Right(0, Plain, state)
	return c.UnderHeader()
}

// UnderHeader returns the room that [Canvas.Header] would.
func (c Canvas) UnderHeader() Canvas {
	if c.HasShapes() {
		return c
	}
	return c.Sub(0, 1, c.W, c.H-1)
}

// Below is [Canvas.Panel] for one that stands under another, beside the same rule.
func (c Canvas) Below(title string) Canvas {
	inside := c.Panel(title)
	if !c.HasShapes() {
		c.Text(0, 0, Faint, "├")
	}
	return inside
}
