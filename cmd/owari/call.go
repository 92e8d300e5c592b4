package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.org/owari/automaton"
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

func (c *call) unexpected(argument string) error {
	return fmt.Errorf("unexpected argument %.40q: the usage is %s", argument, strings.TrimSpace("owari "+c.command.name+" "+c.command.arguments))
}

func (c *call) missing(what string) error {
	return fmt.Errorf("%s needs %s, as in: owari %s", c.command.name, what, c.command.examples[0])
}

// one returns the only argument, or the fallback. Without a fallback it is required.
func (c *call) one(arguments []string, what, fallback string) (string, error) {
	switch {
	case len(arguments) > 1:
		return "", c.unexpected(arguments[1])
	case len(arguments) == 1:
		return arguments[0], nil
	case fallback == "":
		return "", c.missing(what)
	}
	return fallback, nil
}

// count reads the only argument as a number from 1 to most.
func (c *call) count(arguments []string, what, fallback string, most int) (int, error) {
	text, err := c.one(arguments, what, fallback)
	if err != nil {
		return 0, err
	}
	if strings.Contains(text, "..") {
		return 0, fmt.Errorf("%s takes one count, not the range %.40q, as in: owari %s", c.command.name, text, c.command.examples[0])
	}
	n, err := automaton.ParseCount(text, 1, int64(most))
	return int(n), err
}

// A span is the counts from..to.
type span struct{ from, to int }

// spanLimits are the least count, the greatest one alone, and the greatest in a range.
type spanLimits struct{ least, alone, inRange int }

// span reads the only argument as A..B, or as one count.
func (c *call) span(arguments []string, fallback string, limits spanLimits) (span, error) {
	text, err := c.one(arguments, "a count or a range A..B", fallback)
	if err != nil {
		return span{}, err
	}
	first, last, isRange := strings.Cut(text, "..")
	if !isRange {
		last = first
	}
	if strings.Contains(strings.TrimLeft(text, "-"), "-") && !isRange || isRange && (first == "" || last == "" || last[0] == '.') {
		return span{}, fmt.Errorf("%.40q is not a range: type one such as 1..100", text)
	}
	from, err := automaton.ParseCount(first, int64(limits.least), int64(limits.alone))
	if err != nil {
		return span{}, err
	}
	most := limits.inRange
	if last == first {
		most = limits.alone
	}
	to, err := automaton.ParseCount(last, int64(limits.least), int64(most))
	switch {
	case err != nil && isRange:
		return span{}, fmt.Errorf("the end of a range: %w", err)
	case from > to:
		return span{}, fmt.Errorf("the range %d..%d runs backwards: type %[2]d..%[1]d", from, to)
	}
	return span{int(from), int(to)}, err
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

// plural returns "1 sowing" or "3 sowings".
func plural[N int | int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
