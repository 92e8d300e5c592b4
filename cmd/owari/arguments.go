package main

import (
	"fmt"
	"strings"

	"example.org/owari/automaton"
)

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

// spanLimits are the greatest count alone, and the greatest in a range. The least is 1.
type spanLimits struct{ alone, inRange int }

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
	from, err := automaton.ParseCount(first, 1, int64(limits.alone))
	if err != nil {
		return span{}, err
	}
	most := limits.inRange
	if last == first {
		most = limits.alone
	}
	to, err := automaton.ParseCount(last, 1, int64(most))
	switch {
	case err != nil && isRange:
		return span{}, fmt.Errorf("the end of a range: %w", err)
	case from > to:
		return span{}, fmt.Errorf("the range %d..%d runs backwards: type %[2]d..%[1]d", from, to)
	}
	return span{int(from), int(to)}, err
}
