package main

import (
	"context"
	"iter"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"example.org/owari/cmd/owari/internal/table"
)

// A call is one run of a command.
type call struct {
	*console
	ctx     context.Context
	command command
	flags   *pflag.FlagSet
	format  *option[table.Format] // of a command that writes a table
}

// writeTable writes rows to standard output, in the format that was asked for.
func writeTable[R any](c *call, layout table.Layout[R], rows iter.Seq[R]) error {
	return table.Write(c.ctx, c.console, c.format.value, layout, table.Sure(rows))
}

// tracked reports how far rows have come through a span.
func tracked[R any](c *call, s span, rows iter.Seq[R], place func(R) int) iter.Seq[R] {
	return func(yield func(R) bool) {
		progress := c.progress(c.command.name)
		for row := range rows {
			if progress(int64(place(row)-s.from), int64(s.to-s.from+1)); !yield(row) {
				return
			}
		}
	}
}

// await runs work that may not notice an interrupt, and does not wait for it after one.
// If what is not empty, a spinner names it.
func (c *call) await(what string, work func() error) error {
	done, progress := make(chan error, 1), c.progress(what)
	go func() { done <- guarded(work) }()
	defer c.endProgress()
	for tick, ticks := time.Tick(100*time.Millisecond), int64(0); ; ticks++ {
		select {
		case err := <-done:
			return err
		case <-c.ctx.Done():
			return c.ctx.Err()
		case <-tick:
			if what != "" {
				progress(ticks, 0)
			}
		}
	}
}

// newSeed chooses a seed that is short enough to type again.
func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }
