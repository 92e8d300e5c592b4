package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
)

// A basinInput is the flag that names one basin, by a pattern in it.
type basinInput struct {
	call *cli.Call
	*cli.Option[string]
}

func basinFlag(c *cli.Call) basinInput {
	f := cli.Flag{Name: "basin", Kind: "PATTERN", Usage: "only the basin that it lies in, as in 4,2,2", Complete: completePattern}
	return basinInput{c, c.TextFlag(f, "")}
}

// split parts the arguments into the count of pebbles, if there is one, and more numbers of the pattern.
// All that follow one number in the flag go on from it, as in --basin 4 2 2; but in --basin 8 8 the second is the count.
func (in basinInput) split(arguments []string) (count, more []string) {
	_, err := strconv.Atoi(in.Value)
	goesOn := err == nil && in.ArgumentsBefore == 0 && !slices.Equal(arguments, []string{in.Value})
	if goesOn || len(arguments) == 0 {
		return nil, arguments
	}
	return arguments[:1], arguments[1:]
}

// pattern reads the flag, and holds it to the count of pebbles if one was typed.
func (in basinInput) pattern(arguments []string, parser automaton.Parser) (automaton.Pattern, error) {
	count, more := in.split(arguments)
	text := strings.Join(append([]string{in.Value}, more...), " ")
	r, err := parser.Read(text)
	if err != nil {
		return automaton.Pattern{}, fmt.Errorf("--basin: %w", err)
	}
	p := r.Pattern
	if len(count) > 0 && strings.Contains(count[0], "..") {
		return p, fmt.Errorf("a basin has one pebble count, not the range %.40q: type %d", count[0], p.Pebbles())
	}
	n, err := in.call.Count(count, "a number of pebbles", fmt.Sprint(p.Pebbles()), automaton.MaxPebbles)
	if err == nil && n != p.Pebbles() {
		err = fmt.Errorf("%.40s lies in no basin of %s, for it has %d: type that count, or another pattern",
			text, words.GroupedCount(n, "pebble"), p.Pebbles())
	}
	return p, err
}
