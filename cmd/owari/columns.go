package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

// These make the columns of a table whose rows are of type R.

func intColumn[R any, N int | int64](name string, get func(R) N) table.Column[R] {
	return table.Column[R]{Name: name, Cell: func(r R) table.Cell { return table.Int(get(r)) }}
}

func textColumn[R any](name string, get func(R) string) table.Column[R] {
	return table.Column[R]{Name: name, Cell: func(r R) table.Cell { return table.Text(get(r)) }}
}

// digitsColumn is for counts that may be past what a JSON number holds exactly.
func digitsColumn[R any](name string, get func(R) string) table.Column[R] {
	return table.Column[R]{Name: name, Cell: func(r R) table.Cell { return table.Digits(get(r)) }}
}

func numbersColumn[R any, N int | int64](name string, get func(R) []N) table.Column[R] {
	return table.Column[R]{Name: name, Cell: func(r R) table.Cell { return table.Numbers(get(r)) }}
}

func cupsColumn[R any](name string, get func(R) automaton.Pattern) table.Column[R] {
	return table.Column[R]{Name: name, Cell: func(r R) table.Cell { return table.Cups(get(r)) }}
}

// boardColumn lets a table be read back. People know which board they asked about.
func boardColumn[R any](get func(R) automaton.Board) table.Column[R] {
	column := textColumn("board", func(r R) string { return get(r).String() })
	column.Obvious = true
	return column
}

// widened leaves room in a column for rows that are yet to be worked out.
func widened[R any](width int, column table.Column[R]) table.Column[R] {
	column.Width = width
	return column
}
