package table

import "bufio"

type csvEncoder[R any] struct {
	out     *bufio.Writer
	columns []Column[R]
}

func newCSVEncoder[R any](out *bufio.Writer, columns []Column[R]) *csvEncoder[R] {
	e := &csvEncoder[R]{out, columns}
	e.line(func(c Column[R]) Cell { return Text(c.Name) })
	return e
}

func (e *csvEncoder[R]) row(row R) { e.line(func(c Column[R]) Cell { return c.Cell(row) }) }

func (e *csvEncoder[R]) release() {}

func (e *csvEncoder[R]) end(bool) {}

func (e *csvEncoder[R]) line(cell func(Column[R]) Cell) {
	for i, c := range e.columns {
		if i > 0 {
			e.out.WriteByte(',')
		}
		cell(c).writeCSV(e.out)
	}
	e.out.WriteByte('\n')
}

// A jsonEncoder writes an object a line. The commas lead, so that each line is
// whole as soon as its row is known.
type jsonEncoder[R any] struct {
	out     *bufio.Writer
	columns []Column[R]
	started bool
}

func (e *jsonEncoder[R]) release() {}

func (e *jsonEncoder[R]) row(row R) {
	opening := ", {"
	if !e.started {
		opening, e.started = "[ {", true
	}
	for _, c := range e.columns {
		e.out.WriteString(opening + `"` + c.Name + `":`)
		c.Cell(row).writeJSON(e.out)
		opening = ","
	}
	e.out.WriteString("}\n")
}

func (e *jsonEncoder[R]) end(bool) {
	if !e.started {
		e.out.WriteByte('[')
	}
	e.out.WriteString("]\n")
}
