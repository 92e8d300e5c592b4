package table

import (
	"slices"

	"example.org/owari/automaton"
)

// IntColumn is a column of [Int] cells.
func IntColumn[R any, N int | int64](name string, get func(R) N) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Int(get(r)) }}
}

// TextColumn is a column of [Text] cells.
func TextColumn[R any](name string, get func(R) string) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Text(get(r)) }}
}

// DigitsColumn is a column of counts that may be past what a JSON number holds exactly.
func DigitsColumn[R any](name string, get func(R) string) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Digits(get(r)) }}
}

// NumbersColumn is a column of [Numbers] cells.
func NumbersColumn[R any, N int | int64](name string, get func(R) []N) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Numbers(get(r)) }}
}

// CupsColumn is a column of [Cups] cells.
func CupsColumn[R any](name string, get func(R) automaton.Pattern) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Cups(get(r)) }, holdsCups: true}
}

// BoardColumn lets CSV and JSON be read back. The text for people leaves it out, for the user chose the board.
func BoardColumn[R any](get func(R) automaton.Board) Column[R] {
	return TextColumn("board", func(r R) string { return get(r).String() }).ObviousIf(true)
}

// Widened leaves room in a column for rows that are yet to be worked out.
func Widened[R any](width int, column Column[R]) Column[R] {
	column.Width = width
	return column
}

// BoolColumn is a column of [Bool] cells.
func BoolColumn[R any](name string, get func(R) bool) Column[R] {
	return Column[R]{Name: name, Cell: func(r R) Cell { return Bool(get(r)) }}
}

// Through returns the same columns for rows that each hold a row of theirs.
func Through[R, Inner any](columns []Column[Inner], inner func(R) Inner) (outer []Column[R]) {
	for _, c := range columns {
		cell := func(r R) Cell { return c.Cell(inner(r)) }
		outer = append(outer, Column[R]{c.Name, cell, c.Width, c.Obvious, c.holdsCups, c.isAfterPiles})
	}
	return outer
}

// Only leaves a column empty in the rows that it does not apply to.
func (c Column[R]) Only(applies func(R) bool) Column[R] {
	cell := c.Cell
	c.Cell = func(r R) Cell {
		if !applies(r) {
			return None()
		}
		return cell(r)
	}
	return c
}

// ObviousIf leaves a column out of the text for people, if it would tell them nothing.
func (c Column[R]) ObviousIf(obvious bool) Column[R] {
	c.Obvious = obvious
	return c
}

// AfterPiles keeps a column behind those of piles, so that those keep the places that they had without it.
func (c Column[R]) AfterPiles() Column[R] {
	c.isAfterPiles = true
	return c
}

// withPiles adds a column of piles for each column of cups. Text has it in place of the cups,
// and CSV and JSON have it after all other columns but those that are [Column.AfterPiles].
func withPiles[R any](columns []Column[R], format Format) []Column[R] {
	all, last := slices.Clone(columns), 0
	for last < len(all) && all[len(all)-1-last].isAfterPiles {
		last++
	}
	for i, cups := range columns {
		if !cups.holdsCups {
			continue
		}
		piles := Column[R]{Name: cups.Name + "_piles", Cell: func(r R) Cell { return cups.Cell(r).inPiles() }, Width: cups.Width}
		if format == ForPeople {
			all[i] = piles
		} else {
			all = slices.Insert(all, len(all)-last, piles)
		}
	}
	return all
}
