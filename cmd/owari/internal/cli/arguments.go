package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
)

// NoArguments is cobra.NoArgs in the program's own words.
func NoArguments(cmd *cobra.Command, arguments []string) error {
	if len(arguments) == 0 {
		return nil
	}
	return unexpected(cmd, arguments[0])
}

func unexpected(cmd *cobra.Command, argument string) error {
	if strings.HasPrefix(argument, "@") {
		return fmt.Errorf("unexpected argument %.40q: @ follows a pattern; elsewhere a board goes in --board", argument)
	}
	return fmt.Errorf("unexpected argument %.40q: the usage is owari %s", argument, Usage(cmd))
}

// Missing is the error for something that the command cannot do without.
func (c *Call) Missing(what string) error {
	return fmt.Errorf("%s needs %s, as in: %s", Name(c.cmd), what, FirstExample(c.cmd))
}

// One returns the only argument, or the fallback. Without a fallback it is required.
func (c *Call) One(arguments []string, what, fallback string) (string, error) {
	switch {
	case len(arguments) > 1:
		return "", unexpected(c.cmd, arguments[1])
	case len(arguments) == 1:
		return arguments[0], nil
	case fallback == "":
		return "", c.Missing(what)
	}
	return fallback, nil
}

// Count reads the only argument as a number from 1 to most.
func (c *Call) Count(arguments []string, what, fallback string, most int) (int, error) {
	text, err := c.One(arguments, what, fallback)
	if err != nil {
		return 0, err
	}
	if strings.Contains(text, "..") {
		return 0, fmt.Errorf("%s takes one count, not the range %.40q, as in: %s", Name(c.cmd), text, FirstExample(c.cmd))
	}
	n, err := automaton.ParseCount(text, 1, int64(most))
	return int(n), err
}

// A Range is the counts from..to.
type Range struct{ From, To int }

// RangeLimits are the greatest count that may stand alone, and the greatest that may end a range. The least is 1.
type RangeLimits struct{ Alone, End int }

// Range reads the only argument as A..B, or as one count.
func (c *Call) Range(arguments []string, fallback string, limits RangeLimits) (Range, error) {
	text, err := c.One(arguments, "a count or a range A..B", fallback)
	if err != nil {
		return Range{}, err
	}
	first, last, isRange := strings.Cut(text, "..")
	withDash := !isRange && strings.Contains(strings.TrimLeft(text, "-"), "-")
	lacksAnEnd := isRange && (first == "" || last == "" || last[0] == '.')
	if withDash || lacksAnEnd {
		return Range{}, fmt.Errorf("%.40q is not a range: type one such as 1..100", text)
	}
	from, err := automaton.ParseCount(first, 1, int64(limits.Alone))
	if err != nil {
		return Range{}, err
	}
	// N..N is one count too, so the limit for the end of a range does not hold for it.
	if _, err := automaton.ParseCount(last, from, from); !isRange || err == nil {
		return Range{int(from), int(from)}, nil
	}
	to, err := automaton.ParseCount(last, 1, int64(limits.End))
	switch {
	case err != nil:
		return Range{}, fmt.Errorf("the end of a range: %w", err)
	case from > to:
		return Range{}, fmt.Errorf("the range %d..%d runs backwards: type %[2]d..%[1]d", from, to)
	}
	return Range{int(from), int(to)}, nil
}
