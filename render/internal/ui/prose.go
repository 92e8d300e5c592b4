package ui

import (
	"slices"
	"strings"
)

// A Paragraph is text that flows. A terminal breaks it into lines of cells, and a page leaves that to the browser.
type Paragraph struct {
	Style Style  `json:"style"`
	Text  string `json:"text"`
	// Aside follows the text in a faint style. A terminal leaves it out if the line is full.
	Aside string `json:"aside"`
	// IsApart asks for space above the paragraph. A terminal leaves it out if the rows are few.
	IsApart bool `json:"isApart"`
}

// Prose is paragraphs in an area of a page. They scroll if they do not fit.
type Prose struct {
	Area       Area        `json:"area"`
	Paragraphs []Paragraph `json:"paragraphs"`
	// Newest is the paragraph of a log that must be in sight, with as many before it as fit.
	Newest int `json:"newest"`
}

// Prose fills c with paragraphs, of which the first have the first claim on the room.
func (c Canvas) Prose(paragraphs ...Paragraph) { c.Log(nil, paragraphs...) }

// Sentence is [Canvas.Prose] for one paragraph.
func (c Canvas) Sentence(style Style, text string) { c.Prose(Paragraph{Style: style, Text: text}) }

// Log fills c with the newest paragraphs, below as many of the earlier ones as there is room for.
func (c Canvas) Log(earlier []Paragraph, newest ...Paragraph) {
	if c.HasShapes() {
		if c.W > 0 && c.H > 0 {
			c.frame.view.Prose = append(c.frame.view.Prose, Prose{c.Area(), slices.Concat(earlier, newest), len(earlier)})
		}
		return
	}
	spareRows := c.H
	for _, p := range newest {
		spareRows -= len(Wrap(p.Text, c.W))
	}
	for _, p := range slices.Backward(earlier) {
		spareRows -= len(Wrap(p.Text, c.W))
		if spareRows < 0 {
			break
		}
		newest = slices.Insert(newest, 0, p)
	}
	y := 0
	for _, p := range newest {
		if p.IsApart && y+len(Wrap(p.Text, c.W)) < c.H {
			y++
		}
		if Width(p.Text+p.Aside) <= c.W {
			c.Text(Width(p.Text), y, Faint, p.Aside)
		}
		y = c.wrapped(y, p.Style, p.Text)
	}
}

// wrapped draws text in a terminal from row y, and returns the row after it. If the
// rows run out first, the last is marked as cut.
func (c Canvas) wrapped(y int, style Style, text string) int {
	lines := Wrap(text, c.W)
	for i, line := range lines {
		if y == c.H-1 && i < len(lines)-1 {
			line = beginning(line, c.W-2) + " …"
		}
		c.Text(0, y, style, line)
		c.colourMarks(y, line)
		y++
	}
	return y
}

var markStyles = map[rune]Style{'○': Hole, '◆': Extra, '▲': Stray}

// colourMarks gives the marks in a line of text the colours that they have in the cups.
func (c Canvas) colourMarks(y int, line string) {
	for at, glyph := range line {
		if style, isMark := markStyles[glyph]; isMark {
			c.Text(Width(line[:at]), y, style, string(glyph))
		}
	}
}

// Wrap breaks text at spaces into lines of that width.
func Wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && Width(lines[last])+1+Width(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
