package ui

import (
	"image"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

type cell struct {
	r     rune // 0 under the right half of a wide character
	style Style
}

// text spells out the blocks of a shaded picture, so that a screen full of them allocates nothing.
func (c cell) text() string {
	switch c.r {
	case '▀':
		return "▀"
	case '▄':
		return "▄"
	case '█':
		return "█"
	}
	return string(c.r)
}

// A frame is one whole picture of the screen, and where it can be clicked.
type frame struct {
	width    int
	cells    []cell
	hotspots []hotspot
	ascii    bool
	shaded   bool        // the terminal has colours enough for shades
	cell     image.Point // its size in dots: in a terminal 1 by 1

	// A page has these in place of the cells.
	view    *View
	list    List
	textEnd image.Point // the cell after the last label

	rowsLacking int // those of the frame, at its foot, that a page has no room for
}

func (f *frame) reset(width, height int) Canvas {
	f.cells = f.cells[:0]
	f.hotspots = f.hotspots[:0]
	for range width * height {
		f.cells = append(f.cells, cell{r: ' '})
	}
	return f.canvas(width, height)
}

func (f *frame) canvas(width, height int) Canvas {
	f.width = width
	return Canvas{W: width, H: height, frame: f, clip: image.Rect(0, 0, width, height)}
}

// A Canvas is a rectangle of the frame with its own coordinates. Whatever is drawn
// outside it is cut off.
type Canvas struct {
	W, H   int
	frame  *frame
	origin image.Point
	clip   image.Rectangle
	lower  int // the dots by which a page shows it below its cells, as the padding of a panel
}

// IsNarrow reports whether the whole screen is too narrow for panels to stand side by side.
func (c Canvas) IsNarrow() bool {
	const leastForTwo = 64
	return c.frame.width < leastForTwo
}

// ASCII reports whether glyphs are replaced by ASCII stand-ins.
func (c Canvas) ASCII() bool { return c.frame.ascii }

// Sub returns a part of c.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	c.W = max(w, 0)
	c.H = max(h, 0)
	c.origin = c.origin.Add(image.Pt(x, y))
	c.clip = c.clip.Intersect(image.Rectangle{c.origin, c.origin.Add(image.Pt(c.W, c.H))})
	return c
}

// SplitTop returns the first rows of c, and the rest.
func (c Canvas) SplitTop(rows int) (top, rest Canvas) {
	return c.Sub(0, 0, c.W, rows), c.Sub(0, rows, c.W, c.H-rows)
}

// SplitLeft returns the first columns of c, and the rest.
func (c Canvas) SplitLeft(columns int) (left, rest Canvas) {
	return c.Sub(0, 0, columns, c.H), c.Sub(columns, 0, c.W-columns, c.H)
}

// Text draws text from (x, y), and returns the column after it. Control
// characters are made harmless.
func (c Canvas) Text(x, y int, style Style, text string) int {
	if c.HasShapes() {
		return c.label(x, y, style, text)
	}
	for _, r := range text {
		r = c.printable(r)
		width := runeWidth(r)
		if at := c.origin.Add(image.Pt(x, y)); width > 0 && at.In(c.clip) && at.X+width <= c.clip.Max.X {
			row := c.frame.cells[at.Y*c.frame.width+at.X:]
			row[0] = (cell{r, style})
			if width == 2 {
				row[1] = cell{}
			}
		}
		x += width
	}
	return x
}

func (c Canvas) printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r):
		return '?'
	case r < unicode.MaxASCII || !c.frame.ascii:
		return r
	case asciiFor[r] != 0:
		return asciiFor[r]
	}
	return '?'
}

func runeWidth(r rune) int {
	if r < 0x300 || r >= '←' && r <= '↓' || r >= '─' && r <= '●' {
		return 1
	}
	return min(uniseg.StringWidth(string(r)), 2)
}

// Width returns the columns that text takes.
func Width(text string) (width int) {
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

// Centre draws text in the middle of row y.
func (c Canvas) Centre(y int, style Style, text string) {
	if c.HasShapes() {
		c.Annotate(c.Sub(0, y, c.W, 1).Area().Middle(), Middle, style, text)
		return
	}
	c.Text((c.W-Width(text))/2, y, style, text)
}

// Right draws text so that it ends one column before the edge of row y.
func (c Canvas) Right(y int, style Style, text string) { c.TextBefore(c.W-1, y, style, text) }

// TextBefore draws text so that it ends before column x.
func (c Canvas) TextBefore(x, y int, style Style, text string) {
	if c.HasShapes() {
		last := c.Sub(x-1, y, 1, 1).Area()
		c.Annotate(Point{last.Right() - 1, last.Middle().Y}, End, style, text)
		return
	}
	c.Text(x-Width(text), y, style, text)
}

// Fill repeats a glyph over all of c.
func (c Canvas) Fill(style Style, glyph string) {
	if c.HasShapes() {
		c.fillWithShape(style, glyph)
		return
	}
	row := strings.Repeat(glyph, c.W)
	for y := range c.H {
		c.Text(0, y, style, row)
	}
}
