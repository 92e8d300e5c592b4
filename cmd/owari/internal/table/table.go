// Package table is the one writer of text, CSV and JSON. A command says what its
// columns are, and streams its rows.
package table

import (
	"bufio"
	"cmp"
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
	// Piles also writes each column of cups as piles.
	Piles bool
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

	holdsCups bool
}

// An encoder writes one format, and what stands above the rows as soon as it is made.
// Write errors wait in the bufio.Writer.
type encoder[R any] interface {
	row(R)
	// release writes any rows that are being held back.
	release()
	end(complete bool)
}

// Write writes rows until they end or fail, or ctx ends. Whatever happens, the rows
// before that are kept and the table is closed, so that it is well-formed.
func Write[R any](ctx context.Context, w io.Writer, format Format, layout Layout[R], rows iter.Seq2[R, error]) error {
	out := bufio.NewWriterSize(w, 64<<10)
	if layout.Piles {
		layout.Columns = withPiles(layout.Columns, format)
	}
	var enc encoder[R]
	switch format {
	case CSV:
		enc = newCSVEncoder(out, layout.Columns)
	case JSON:
		enc = &jsonEncoder[R]{out: out, columns: layout.Columns}
	default:
		enc = newTextEncoder(out, layout)
	}
	err := writeRows(ctx, out, enc, layout.Pause, rows)
	enc.release()
	enc.end(err == nil)
	return cmp.Or(out.Flush(), err)
}

func writeRows[R any](ctx context.Context, out *bufio.Writer, enc encoder[R], pause func(R) bool, rows iter.Seq2[R, error]) error {
	const longestWait = 200 * time.Millisecond // of a row in the buffer
	flushed := time.Now()
	for row, err := range rows {
		if err != nil {
			return err
		}
		enc.row(row)
		pauses := pause != nil && pause(row)
		if pauses {
			enc.release()
		}
		if pauses || time.Since(flushed) > longestWait {
			if err := out.Flush(); err != nil {
				return err
			}
			flushed = time.Now()
		}
		// The rows up to a pause are ready, so an interrupt lets them be written.
		if (pause == nil || pauses) && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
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
