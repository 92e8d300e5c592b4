package diagram

import (
	"math"
	"strconv"
	"strings"

	"example.org/owari/render/internal/ui"
)

// A Sheet is a whole picture of some steps, made at once and stretched over its room: the tracks, or a moving frame.
type Sheet struct {
	FirstStep, Steps int64
	Columns          int
	Levels           []byte // row by row; nil until it has been made

	Present   int64
	Event     string // what happens at EventStep; it is not marked at step 0
	EventStep int64
}

func (s Sheet) rows() int { return len(s.Levels) / s.Columns }

// RoomIn returns the part of c that s takes, beside the numbers of its steps.
func (s Sheet) RoomIn(c ui.Canvas) ui.Canvas {
	_, room := c.SplitLeft(s.numberWidth() + 2)
	return room
}

// hasShortNumbers reports whether s has so many steps from 0 on that they are written as 2.5e14.
func (s Sheet) hasShortNumbers() bool { return s.FirstStep == 0 && s.Steps >= 1e8 }

func (s Sheet) numberWidth() int {
	if s.hasShortNumbers() {
		return len("2.5e14")
	}
	return ui.Digits(s.FirstStep + s.Steps)
}

func (s Sheet) number(step int64) string {
	if s.hasShortNumbers() && ui.Digits(step) > s.numberWidth() {
		return strings.NewReplacer("e+0", "e", "e+", "e").Replace(strconv.FormatFloat(float64(step), 'g', 2, 64))
	}
	return strconv.FormatInt(step, 10)
}

// Draw draws the sheet, with the numbers of its steps.
func (s Sheet) Draw(c ui.Canvas) {
	switch room := s.RoomIn(c); {
	case s.Levels == nil || room.H == 0:
	case c.HasShapes():
		s.paint(c, room.Area())
	default:
		s.draw(c, room)
	}
}

func (s Sheet) draw(c, room ui.Canvas) {
	rowOf := func(halfLine int) []byte { return s.Levels[halfLine*s.rows()/(2*room.H)*s.Columns:] }
	for y := range room.H {
		upper, lower := rowOf(2*y), rowOf(2*y+1)
		for x := range room.W {
			column := x * s.Columns / room.W
			room.Shade(x, y, int(upper[column]), int(lower[column]))
		}
	}
	digits := c.W - room.W - 2
	lineOf := func(step int64) int { return int(s.shareOf(step) * float64(room.H)) }
	for _, step := range s.roundSteps(room.H / 4) {
		c.TextBefore(digits, lineOf(step), ui.Faint, s.number(step))
	}
	if s.marksEvent() {
		c.Sub(digits+1, lineOf(s.EventStep), 1, c.H).Fill(ui.Good, "┃")
		c.TextBefore(c.W, lineOf(s.EventStep), ui.Good, " ‹ "+s.Event)
	}
	if s.shows(s.Present) {
		c.Sub(0, lineOf(s.Present), digits, 1).Fill(ui.Plain, " ")
		c.TextBefore(digits, lineOf(s.Present), ui.Chosen, s.number(s.Present))
		c.Text(digits, lineOf(s.Present), ui.Hand, "▸")
	}
}

func (s Sheet) paint(c ui.Canvas, a ui.Area) {
	cell := c.Cell()
	a.W, a.H = wholeDots(a.W, s.Columns), wholeDots(a.H, s.rows())
	c.PaintPixels(ui.Pixels{Area: a, Columns: s.Columns, Levels: s.Levels})
	heightOf := func(step int64) float64 { return a.Y + s.shareOf(step)*a.H }
	middleOf := func(step int64) float64 { return min(max(heightOf(step), a.Y+cell.Y/3), a.Bottom()-cell.Y/2) }
	number := func(style ui.Style, step int64) {
		c.Annotate(ui.Point{X: a.X - cell.X, Y: middleOf(step)}, ui.End, style, s.number(step))
	}
	for _, step := range s.roundSteps(int(a.H / cell.Y / 3)) {
		if distance := middleOf(step) - middleOf(s.Present); max(distance, -distance) > cell.Y || !s.shows(s.Present) {
			number(ui.Faint, step)
		}
	}
	if y := heightOf(s.EventStep); s.marksEvent() {
		c.Paint(ui.Line, ui.Good, ui.Area{X: a.X, Y: y, W: a.W})
		c.Annotate(ui.Point{X: a.Right() - 1, Y: min(y+cell.Y*0.6, a.Bottom()-cell.Y/2)}, ui.End, ui.Good, s.Event)
	}
	if s.shows(s.Present) {
		number(ui.Hand, s.Present)
		c.Paint(ui.Line, ui.Hand, ui.Area{X: a.X - cell.X*0.7, Y: heightOf(s.Present), W: a.W + cell.X*0.7})
	}
}

// wholeDots returns the most of a length in which that many cells each have whole dots, and so stay sharp.
// If that would leave much of it unused, it returns all.
func wholeDots(length float64, cells int) float64 {
	const leastUsed = 0.85
	if whole := float64(int(length) / cells * cells); whole >= leastUsed*length {
		return whole
	}
	return length
}

func (s Sheet) marksEvent() bool { return s.Event != "" && s.EventStep > 0 && s.shows(s.EventStep) }

// SizeToSave returns the columns and rows in which each cell of s has whole pixels of a saved picture, in about the shape of its room.
func (s Sheet) SizeToSave(room ui.Area) (columns, rows int) {
	const leastSide = 1000
	scale := leastSide / max(room.W, room.H)
	enough := func(length float64, cells int) int { return int(math.Ceil(length*scale/float64(cells))) * cells }
	return s.numberWidth() + 3 + enough(room.W, s.Columns)/ui.SheetCell.X, 1 + enough(room.H, s.rows())/ui.SheetCell.Y
}

func (s Sheet) shows(step int64) bool { return step >= s.FirstStep && step < s.FirstStep+s.Steps }

// shareOf returns how far down the picture a step begins.
func (s Sheet) shareOf(step int64) float64 { return float64(step-s.FirstStep) / float64(s.Steps) }

// roundSteps returns up to about that many round steps of the picture.
func (s Sheet) roundSteps(most int) (steps []int64) {
	apart := int64(1)
	for apart*int64(max(most, 1)) < s.Steps {
		apart = ui.NextRound(apart)
	}
	for step := (s.FirstStep + apart - 1) / apart * apart; s.shows(step); step += apart {
		steps = append(steps, step)
	}
	return steps
}
