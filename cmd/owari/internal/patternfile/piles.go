package patternfile

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
)

// pilesEnding marks a column of piles, such as start_piles.
const pilesEnding = "_piles"

// A meaning is what a file says its numbers are.
type meaning uint8

const (
	unsaid      meaning = iota // so the parser decides
	areCups                    // in a pattern column of one of the program's own tables
	arePiles                   // in a column whose name says so
	mayBeEither                // in a pattern column of some other table
)

func meaningOf(column string, names []string) meaning {
	switch {
	case !isPatternName(column):
		return unsaid
	case strings.HasSuffix(column, pilesEnding):
		return arePiles
	case slices.Contains(names, "board") || slices.Contains(names, column+pilesEnding):
		return areCups
	}
	return mayBeEither
}

// meaning is that of a body without a header, whose last title may be the name of its only column.
func (t top) meaning() meaning { return meaningOf(cellAt(trimFront(namesIn(t.lastTitle)), 0), nil) }

// read reads a pattern by its meaning. Under a parser for piles, cups must stand for piles.
func (m meaning) read(text string, parser automaton.Parser) (automaton.Reading, error) {
	switch {
	case m == arePiles:
		parser.Piles = true
	case m == mayBeEither && parser.Piles:
		return automaton.Reading{}, fmt.Errorf("cannot tell whether %.40q is cups or piles: name its column pattern%s, or leave out --piles", text, pilesEnding)
	case m == areCups && parser.Piles:
		parser.Piles = false
		r, err := parser.Read(text)
		if err == nil {
			_, err = r.Pattern.Piles()
		}
		return r, err
	}
	return parser.Read(text)
}
