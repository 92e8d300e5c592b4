package nimscreen

import (
	"strconv"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/ui"
)

// binaryColumns lay out the powers of two: under their values where those fit.
type binaryColumns struct {
	columns     []nim.Column
	pitch       int
	showsValues bool
	oddIsGood   bool // in the column of ones, once a misère game has at most one pile of two or more
}

// binaryColumnsOf keeps the columns of the largest pile of the start, so that they hold still.
// They close up until they take no more than their share of the room.
func binaryColumnsOf(c ui.Canvas, g nim.Game, largest int64, room int) binaryColumns {
	b := binaryColumns{columns: g.Position().Columns(largest)}
	b.oddIsGood = g.Convention() == nim.Misere && g.Position().BigPiles() < 2
	if hasCountersBelow(c) {
		room = min(room, c.W/2) // the other half says which piles are in view
	} else {
		room = room * 2 / 3
	}
	forValues, forDigits := ui.Digits(largest)+len(" s"), 1
	if c.HasShapes() { // whose digits are a little wider than a cell
		forDigits = 2
	}
	for _, b.pitch = range []int{max(forValues, len(" even")), forValues, forDigits, 1} {
		if b.width() <= room {
			break
		}
	}
	b.showsValues = b.pitch >= forValues
	return b
}

func (b binaryColumns) hasRoomForWords() bool { return b.pitch >= len(" even") }

func (b binaryColumns) width() int { return len(b.columns) * b.pitch }

func (b binaryColumns) isBad(column nim.Column) bool {
	return column.IsOdd != (b.oddIsGood && column.Value == 1)
}

func (b binaryColumns) put(c ui.Canvas, column, y int, style ui.Style, text string) {
	c.TextBefore((column+1)*b.pitch, y, style, text)
}

func (b binaryColumns) drawPile(c ui.Canvas, pile int64) {
	for i, column := range b.columns {
		style := ui.Strong
		switch {
		case column.Digit(pile) == 0:
			style = ui.Faint
		case b.isBad(column):
			style = ui.Bad
		}
		b.put(c, i, 0, style, strconv.Itoa(column.Digit(pile)))
	}
}

// drawEnds writes the values in the first row of c, and the parities in the last.
func (b binaryColumns) drawEnds(c ui.Canvas) {
	for i, column := range b.columns {
		if b.showsValues {
			b.put(c, i, 0, ui.Plain, strconv.FormatInt(column.Value, 10)+"s")
		}
		style := ui.Good
		if b.isBad(column) {
			style = ui.Bad
		}
		b.put(c, i, c.H-1, style, column.Foot(b.pitch-len(" ")))
	}
}
