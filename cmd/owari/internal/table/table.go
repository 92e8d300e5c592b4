// Package table is the one writer of text, CSV and JSON. A command says what its
// columns are, and streams its rows.
package table

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"iter"
	"sync"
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

	holdsCups, isAfterPiles bool
}

// An encoder writes one format, and what stands above the rows as soon as it is made.
// Write errors wait in the bufio.Writer.
type encoder[R any] interface {
	row(R)
	// release writes any rows that are being held back.
	release()
	end(complete bool)
}

// A Table is being written. Its methods may be called from several goroutines.
type Table[R any] struct {
	pause func(R) bool

	mutex   sync.Mutex
	out     *bufio.Writer
	enc     encoder[R]
	flushed time.Time
	closed  bool
}

// New begins a table.
func New[R any](w io.Writer, format Format, layout Layout[R]) *Table[R] {
	t := &Table[R]{pause: layout.Pause, out: bufio.NewWriterSize(w, 64<<10), flushed: time.Now()}
	if layout.Piles {
		layout.Columns = withPiles(layout.Columns, format)
	}
	switch format {
	case CSV:
		t.enc = newCSVEncoder(t.out, layout.Columns)
	case JSON:
		t.enc = &jsonEncoder[R]{out: t.out, columns: layout.Columns}
	default:
		t.enc = newTextEncoder(t.out, layout)
	}
	return t
}

// Write writes a whole table, as [Table.Fill] does.
func Write[R any](ctx context.Context, w io.Writer, format Format, layout Layout[R], rows iter.Seq2[R, error]) error {
	return New(w, format, layout).Fill(ctx, rows)
}

// Fill writes rows until they end or fail, or ctx ends. Whatever happens, the rows
// before that are kept and the table is closed, so that it is well-formed.
func (t *Table[R]) Fill(ctx context.Context, rows iter.Seq2[R, error]) error {
	err := t.addAll(ctx, rows)
	return cmp.Or(t.close(err == nil), err)
}

// CutShort closes the table without waiting for the row that is being worked out.
func (t *Table[R]) CutShort() error { return t.close(false) }

func (t *Table[R]) addAll(ctx context.Context, rows iter.Seq2[R, error]) error {
	for row, err := range rows {
		if err != nil {
			return err
		}
		pauses := t.pause != nil && t.pause(row)
		if err := t.add(row, pauses); err != nil {
			return err
		}
		// The rows up to a pause are ready, so an interrupt lets them be written.
		if (t.pause == nil || pauses) && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (t *Table[R]) add(row R, pauses bool) error {
	const longestWait = 200 * time.Millisecond // that a row waits in the buffer
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.closed {
		return context.Canceled
	}
	t.enc.row(row)
	if pauses {
		t.enc.release()
	} else if time.Since(t.flushed) <= longestWait {
		return nil
	}
	t.flushed = time.Now()
	return t.out.Flush()
}

func (t *Table[R]) close(complete bool) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.closed {
		t.closed = true
		t.enc.release()
		t.enc.end(complete)
	}
	return t.out.Flush()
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
