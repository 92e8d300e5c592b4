package nimscreen

import (
	"strconv"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/ui"
)

// binaryColumns lay out the powers of two: under their values where those fit.
type binaryColumns struct {
	columns   []nim.Column
	pitch     int
	oddIsGood bool // as it is at the end of a misère game
}

// newBinaryColumns keeps the columns of the largest pile of the start, so that they hold still.
func newBinaryColumns(p nim.Position, largest int64, room int, narrow bool) binaryColumns {
	b := binaryColumns{columns: p.Columns(largest), pitch: max(ui.Digits(largest), len("even")) + 1}
	if narrow {
		b.pitch = ui.Digits(largest) + 2
	}
	if b.width() > room*2/3 {
		b.pitch = 1
	}
	return b
}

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
		if b.pitch > 1 {
			b.put(c, i, 0, ui.Plain, strconv.FormatInt(column.Value, 10)+"s")
		}
		style := ui.Good
		if b.isBad(column) {
			style = ui.Bad
		}
		b.put(c, i, c.H-1, style, column.Foot(b.pitch))
	}
}
