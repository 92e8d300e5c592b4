// Package table is the one writer of text, CSV and JSON. A command says what its
// columns are, and streams its rows.
package table

import (
	"bufio"
	"context"
	"io"
	"iter"
	"time"
)

// A Format is one of the ways to write a table.
type Format uint8

// The formats.
const (
	ForPeople Format = iota
	CSV
	JSON
)

// A Layout says how rows of type R are written.
type Layout[R any] struct {
	Columns []Column[R]
	// Prose, if not nil, is the text of a row for people, in place of aligned columns.
	Prose func(R) string
	// Head and Foot, if not nil, give the text for people above and below the rows.
	// There is no foot under a table that was cut short.
	Head, Foot func() string
	// Pause, if not nil, reports whether the next row will be long in coming.
	Pause func(R) bool
}

// A Column is a name, and the way to get its cell from a row.
type Column[R any] struct {
	Name string
	Cell func(R) Cell
	// Width is room to leave for later rows, in text that is written before they are known.
	Width int
	// Obvious leaves the column out of the text for people.
	Obvious bool
}

// An encoder writes one format. Write errors wait in the bufio.Writer.
type encoder[R any] interface {
	begin()
	row(R)
	// release writes any rows that are being held back.
	release()
	end(complete bool)
}

// Write writes rows until they end or fail, or ctx ends. Whatever happens, the rows
// before that are kept and the table is closed, so that it is well-formed.
func Write[R any](ctx context.Context, w io.Writer, format Format, layout Layout[R], rows iter.Seq2[R, error]) error {
	const patience = 200 * time.Millisecond // for a row to wait in the buffer
	out := bufio.NewWriterSize(w, 64<<10)
	var enc encoder[R]
	switch format {
	case CSV:
		enc = &csvEncoder[R]{out, layout.Columns}
	case JSON:
		enc = &jsonEncoder[R]{out: out, columns: layout.Columns}
	default:
		enc = newTextEncoder(out, layout)
	}

	var err error
	enc.begin()
	flushed := time.Now()
	for row, failure := range rows {
		if err = failure; err != nil {
			break
		}
		enc.row(row)
		pause := layout.Pause != nil && layout.Pause(row)
		if pause {
			enc.release()
		}
		if pause || time.Since(flushed) > patience {
			_ = out.Flush() // the empty write below reports any failure
			flushed = time.Now()
		}
		if _, err = out.Write(nil); err == nil && (layout.Pause == nil || pause) {
			err = ctx.Err()
		}
		if err != nil {
			break
		}
	}
	enc.release()
	enc.end(err == nil)
	if failure := out.Flush(); failure != nil {
		return failure
	}
	return err
}

// WithoutErrors adapts rows that cannot fail.
func WithoutErrors[R any](rows iter.Seq[R]) iter.Seq2[R, error] {
	return func(yield func(R, error) bool) {
		for row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
}

type csvEncoder[R any] struct {
	out     *bufio.Writer
	columns []Column[R]
}

func (e *csvEncoder[R]) begin()    { e.line(func(c Column[R]) Cell { return Text(c.Name) }) }
func (e *csvEncoder[R]) row(row R) { e.line(func(c Column[R]) Cell { return c.Cell(row) }) }
func (e *csvEncoder[R]) release()  {}
func (e *csvEncoder[R]) end(bool)  {}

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

func (e *jsonEncoder[R]) begin()   {}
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
