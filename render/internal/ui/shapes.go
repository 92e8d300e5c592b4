package ui

import (
	"image"
	"math"
	"strconv"
)

// A web page has the same layout of cells as a terminal, but paints things as shapes. Those are
// placed in dots, which are the pixels of its screen, counted from the corner of the whole frame.

// A Point is a place, or a size, in dots.
type Point struct{ X, Y float64 }

// An Area is a rectangle, in dots.
type Area struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

// Around returns the square of that width round a point.
func Around(middle Point, width float64) Area {
	return Area{middle.X - width/2, middle.Y - width/2, width, width}
}

// Middle returns the middle of a.
func (a Area) Middle() Point { return Point{a.X + a.W/2, a.Y + a.H/2} }

// Right returns the right edge of a.
func (a Area) Right() float64 { return a.X + a.W }

// Bottom returns the lower edge of a.
func (a Area) Bottom() float64 { return a.Y + a.H }

// Inset returns a without a margin on each side.
func (a Area) Inset(x, y float64) Area { return Area{a.X + x, a.Y + y, a.W - 2*x, a.H - 2*y} }

func (a Area) rectangle() image.Rectangle {
	round := func(dots float64) int { return int(math.Round(dots)) }
	return image.Rect(round(a.X), round(a.Y), round(a.Right()), round(a.Bottom()))
}

// A Form is a kind of shape. Each fills its area.
type Form uint8

// The forms.
const (
	Disc    Form = iota
	Diamond      // an extra pebble
	Slot         // the outline of a diamond
	Hoop         // the outline of a disc
	Block        // a rectangle
	Tile         // a rectangle with round corners
	Card         // the same, in a pale tint
	Hollow       // the same, in the colour of the paper
	Rim          // the outline of a tile
	Bowl         // the lower half of a rim
	Line         // from the area's corner to the opposite one
	Pointer      // a triangle that points down, or with a negative height up
	Peak         // a triangle that points up: a stray
	Arrow        // a triangle that points right
)

// A Shape is one mark in a picture.
type Shape struct {
	Form   Form
	Style  Style
	Area   Area
	Corner float64 // the radius of round corners
}

// A Mover is shapes that the page brings to their place smoothly. They are placed from its anchor.
type Mover struct {
	// Key is the same for as long as it is the same thing. It glides when its anchor moves.
	Key     string  `json:"key"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Fall    float64 `json:"fall"` // the height from which it drops when it first appears
	Shapes  Shapes  `json:"shapes"`
	Caption Caption `json:"caption"`
}

// A Caption is words that go along with a mover. Its place is that of their middle.
type Caption struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Text string  `json:"text"`
}

// Pixels are a picture of shades, row by row, with a level for each.
type Pixels struct {
	Area    Area   `json:"area"`
	Columns int    `json:"columns"`
	Levels  []byte `json:"-"` // too many for JSON
}

// HasShapes reports whether c is part of a web page. Nothing else in this file works without that.
func (c Canvas) HasShapes() bool { return c.frame.view != nil }

// Cell returns the size of a cell.
func (c Canvas) Cell() Point { return Point{float64(c.frame.cell.X), float64(c.frame.cell.Y)} }

// FinestDots returns the least size of a mark that the eye can make out: about one pixel of the style sheet.
func (c Canvas) FinestDots() int {
	const mostToACell = 14
	return (c.frame.cell.X + mostToACell - 1) / mostToACell
}

// Area returns all of c.
func (c Canvas) Area() Area {
	cell := c.Cell()
	return Area{float64(c.origin.X) * cell.X, float64(c.origin.Y)*cell.Y + float64(c.lower), float64(c.W) * cell.X, float64(c.H) * cell.Y}
}

// visible returns the dots of c that are not cut off.
func (c Canvas) visible() image.Rectangle {
	cell := c.frame.cell
	return image.Rect(c.clip.Min.X*cell.X, c.clip.Min.Y*cell.Y, c.clip.Max.X*cell.X, c.clip.Max.Y*cell.Y).Add(image.Pt(0, c.lower))
}

func (c Canvas) shows(at Point) bool { return image.Pt(int(at.X), int(at.Y)).In(c.visible()) }

// Paint adds a shape, unless its middle is outside c.
func (c Canvas) Paint(form Form, style Style, area Area) {
	c.PaintShape(Shape{form, style, area, c.Cell().X})
}

// PaintShape is [Canvas.Paint] with corners of any radius.
func (c Canvas) PaintShape(s Shape) {
	if c.shows(s.Area.Middle()) {
		c.frame.view.Shapes = append(c.frame.view.Shapes, s)
	}
}

// Glide adds shapes that follow an anchor from frame to frame, as the hand does.
func (c Canvas) Glide(anchor Point, caption Caption, shapes Shapes) {
	caption.X -= anchor.X
	caption.Y -= anchor.Y
	c.move(Mover{Key: "glider in " + c.origin.String(), X: anchor.X, Y: anchor.Y, Caption: caption}, shapes)
}

// Move adds a shape that glides to its place from where the shape of that key was in the last frame.
func (c Canvas) Move(key string, s Shape) {
	at := s.Area.Middle()
	c.move(Mover{Key: key, X: at.X, Y: at.Y}, []Shape{s})
}

// Drop adds a shape that has just fallen from that height.
func (c Canvas) Drop(height float64, s Shape) {
	at := s.Area.Middle()
	key := "fallen to " + strconv.Itoa(int(at.X)) + "," + strconv.Itoa(int(at.Y))
	c.move(Mover{Key: key, X: at.X, Y: at.Y, Fall: height}, []Shape{s})
}

func (c Canvas) move(m Mover, shapes []Shape) {
	for _, s := range shapes {
		s.Area.X -= m.X
		s.Area.Y -= m.Y
		m.Shapes = append(m.Shapes, s)
	}
	c.frame.view.Movers = append(c.frame.view.Movers, m)
}

// PaintPixels adds a picture of shades.
func (c Canvas) PaintPixels(p Pixels) { c.frame.view.Pixels = append(c.frame.view.Pixels, p) }

// fillWithShape is [Canvas.Fill] in a page, for a block or an upright line.
func (c Canvas) fillWithShape(style Style, glyph string) {
	area := c.Area()
	if glyph == "│" || glyph == "┃" {
		c.Paint(Line, style, Area{area.Middle().X, area.Y, 0, area.H})
	} else {
		c.Paint(Block, style, area)
	}
}
