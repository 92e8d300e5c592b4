package cli

import (
	"context"
	"errors"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/table"
)

// A Call is one run of a command.
type Call struct {
	*Console
	Format *Option[table.Format] // of a command that writes a table

	cmd *cobra.Command
}

// NewCall returns the call through which a command declares its flags, and later writes its results.
func NewCall(console *Console, cmd *cobra.Command) *Call {
	cmd.Flags().SortFlags = false
	return &Call{Console: console, cmd: cmd}
}

// Context returns the context of the running command, which ends with an interrupt.
func (c *Call) Context() context.Context { return c.cmd.Context() }

// WriteTable writes rows to standard output, in the format that was asked for.
func WriteTable[R any](c *Call, layout table.Layout[R], rows iter.Seq[R]) error {
	return WriteFallible(c, layout, table.WithoutErrors(rows))
}

// WriteFallible is WriteTable for rows that may fail. The rows before an error are kept.
func WriteFallible[R any](c *Call, layout table.Layout[R], rows iter.Seq2[R, error]) error {
	t := table.New(c.Console, c.Format.Value, layout)
	c.cutShort.Store(new(t.CutShort))
	return t.Fill(c.Context(), rows)
}

// WriteNoRows ends a command whose rows could not be prepared. After an interrupt the table
// is still written, so that it is well-formed.
func WriteNoRows[R any](c *Call, layout table.Layout[R], err error) error {
	if !errors.Is(err, context.Canceled) {
		return err
	}
	return WriteFallible(c, layout, func(yield func(R, error) bool) {
		var none R
		yield(none, err)
	})
}

// WithProgress passes rows on, and shows their progress by where the count of each lies in a range.
func WithProgress[R any](c *Call, counts Range, rows iter.Seq[R], countOf func(R) int) iter.Seq[R] {
	return func(yield func(R) bool) {
		progress := c.Progress(Name(c.cmd))
		for row := range rows {
			progress(int64(countOf(row)-counts.From), int64(counts.To-counts.From+1))
			if !yield(row) {
				return
			}
		}
	}
}

// Await runs work that may not notice an interrupt, and does not wait for it after one.
// A spinner shows the text of what, unless that is empty.
func (c *Call) Await(what string, work func() error) error {
	done, progress := make(chan error, 1), c.Progress(what)
	go func() { done <- catchPanic(work) }()
	defer c.EndProgress()
	tick := time.Tick(100 * time.Millisecond)
	for ticks := int64(0); ; ticks++ {
		select {
		case err := <-done:
			return err
		case <-c.Context().Done():
			return c.Context().Err()
		case <-tick:
			if what != "" {
				progress(ticks, 0)
			}
		}
	}
}
