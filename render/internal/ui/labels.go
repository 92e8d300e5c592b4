package ui

import (
	"image"
	"math"
	"strings"
)

// An Align says which part of a label stands at its place.
type Align uint8

// The aligns.
const (
	Start Align = iota
	Middle
	End
)

// A Label is a line of text in a page. Its letters are not all equally wide, so it is placed as a whole.
type Label struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"` // of its middle
	Align Align   `json:"align"`
	Size  float64 `json:"size"` // 1 for that of all other text
	Parts []Part  `json:"parts"`
}

// A Part is text of one style.
type Part struct {
	Style Style  `json:"style"`
	Text  string `json:"text"`
}

// Annotate adds a label to the shapes of a page, unless its place is outside c.
func (c Canvas) Annotate(at Point, align Align, style Style, text string) {
	c.AnnotateLarge(at, align, style, text, 1)
}

// AnnotateLarge is [Canvas.Annotate] for text of that many times the usual size.
func (c Canvas) AnnotateLarge(at Point, align Align, style Style, text string, size float64) {
	if c.shows(at) {
		label := Label{math.Round(at.X), math.Round(at.Y), align, size, []Part{{style, text}}}
		c.frame.view.Labels = append(c.frame.view.Labels, label)
		c.frame.textEnd = nowhere
	}
}

// nowhere is a cell at which no text begins.
var nowhere = image.Pt(-1, -1)

// tidied has a dot for the rule that parts the words of a title.
var tidied = strings.NewReplacer("│", "·")

// label is [Canvas.Text] in a page. Text that goes on from where the last ended joins its label,
// and two spaces part columns, which each keep their place.
func (c Canvas) label(x, y int, style Style, text string) int {
	end := x + Width(text)
	text = tidied.Replace(strings.Map(c.printable, cut(text, c.clip.Max.X-c.origin.X-x)))
	for i, column := range strings.Split(text, "  ") {
		words := strings.TrimLeft(column, " ")
		switch labels := c.frame.view.Labels; {
		case words == "":
		case i == 0 && c.origin.Add(image.Pt(x, y)) == c.frame.textEnd:
			last := &labels[len(labels)-1]
			last.Parts = append(last.Parts, Part{style, column})
		default:
			spot := c.Sub(x+len(column)-len(words), y, 1, 1).Area()
			c.Annotate(Point{spot.X, spot.Middle().Y}, Start, style, words)
		}
		x += Width(column)
		if words != "" && c.origin.Add(image.Pt(x-Width(words), y)).In(c.clip) {
			c.frame.textEnd = c.origin.Add(image.Pt(x, y))
		}
		x += 2
	}
	return end
}

// cut returns as much of a text as fits those columns, with dots for the rest.
func cut(text string, columns int) string {
	if Width(text) <= columns {
		return text
	}
	return beginning(text, columns-1) + "…"
}

// beginning returns as much of a text as fits those columns.
func beginning(text string, columns int) string {
	for at, r := range text {
		columns -= runeWidth(r)
		if columns < 0 {
			return text[:at]
		}
	}
	return text
}
