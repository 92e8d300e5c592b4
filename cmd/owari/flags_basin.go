package main

import (
	"fmt"
	"regexp"
	"slices"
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
	f := cli.Flag{Name: "basin", Kind: "PATTERN", Usage: "only the basin that it lies in, as in 4,2,2", Complete: cli.Offer(completePattern)}
	return basinInput{c, c.TextFlag(f, "")}
}

// onePart matches a cup or a run of cups, such as 4, 1e3 or 4x12.
var onePart = regexp.MustCompile(`^\d[\dxXeE]*$`)

// split parts the arguments into the count of pebbles, if there is one, and the rest of the pattern.
// A pattern that was typed with spaces goes on after the flag, as in --basin 4 2 2. One that
// is whole within the flag, as in --basin 4,2,2 8, may be followed by the count and by its board.
func (in basinInput) split(arguments []string) (count, more []string) {
	counted := in.ArgumentsBefore
	if counted == 0 && !onePart.MatchString(in.Value) {
		counted = slices.IndexFunc(arguments, func(argument string) bool { return strings.HasPrefix(argument, "@") })
	}
	if counted < 0 {
		return arguments, nil
	}
	return arguments[:counted], arguments[counted:]
}

// checkOneReading refuses --basin 4 4, where the second 4 could be a cup or the count of the first.
func (in basinInput) checkOneReading(count, more []string, parser automaton.Parser) error {
	if len(count) > 0 || len(more) != 1 {
		return nil
	}
	alone, notAPattern := parser.Read(in.Value)
	pebbles := int64(alone.Pattern.Pebbles())
	_, notItsCount := automaton.ParseCount(more[0], pebbles, pebbles)
	if isAmbiguous := notAPattern == nil && notItsCount == nil; isAmbiguous {
		return fmt.Errorf("--basin %s %s can be read in two ways: type --basin %[1]s,%[2]s if both belong to the pattern, or --basin %[1]s if the second is its count",
			in.Value, more[0])
	}
	return nil
}

// pattern reads the flag, and holds it to the count of pebbles if one was typed.
func (in basinInput) pattern(arguments []string, parser automaton.Parser) (automaton.Pattern, error) {
	parser.Kept = keptNames(in.call, usualKeptFile)
	count, more := in.split(arguments)
	if err := in.checkOneReading(count, more, parser); err != nil {
		return automaton.Pattern{}, err
	}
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
