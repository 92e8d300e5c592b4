package patternfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// An entry is the cells of one pattern, with what stands beside them.
type entry struct {
	number       int
	cups         []string // a cup in each, or a whole pattern in one
	board, label string
	meaning      meaning
}

// A meaning is what a file says its numbers are.
type meaning uint8

const (
	unsaid      meaning = iota // so the parser decides
	areCups                    // by their column's name, or in one of the program's own tables
	arePiles                   // by their column's name
	mayBeEither                // in a pattern column of some other table
)

// cupsOrPiles matches names such as "cups", "cup 1", "pile_a" and "pile sizes".
var cupsOrPiles = regexp.MustCompile(`^(cup|pile)s?([ _.]?\d+|[ _.](\pL|sizes?))?:?$`)

func meaningOf(column string, names []string) meaning {
	switch saysWhich := cupsOrPiles.MatchString(column); {
	case !saysWhich && !isPatternName(column):
		return unsaid
	case strings.Contains(column, "pile"):
		return arePiles
	case saysWhich || slices.Contains(names, "board") || slices.Contains(names, column+"_piles"):
		return areCups
	}
	return mayBeEither
}

// phrases are how a note says each meaning.
var phrases = map[meaning]string{unsaid: " as the pattern", areCups: " as cups", arePiles: " as piles", mayBeEither: " as cups"}

// read makes the pattern. Under a parser for piles, cups must stand for piles.
func (e entry) read(parser automaton.Parser) (automaton.Reading, error) {
	text, err := joinCups(e.cups)
	if err != nil {
		return automaton.Reading{}, err
	}
	if at := slices.IndexFunc(e.cups, isDate); at >= 0 && (!parser.Digits || !strings.Contains(text, ".")) {
		return automaton.Reading{}, fmt.Errorf("%q looks like a date, which a spreadsheet makes of 4-3-1: type the cups with spaces", e.cups[at])
	}
	if e.board != "" {
		board, err := automaton.ParseBoard(e.board)
		if err != nil {
			return automaton.Reading{}, err
		}
		if parser.OnlyBoard && board != parser.Board {
			return automaton.Reading{}, fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board)
		}
		parser.Board, parser.OnlyBoard = board, true
	}
	switch {
	case e.meaning == arePiles:
		parser.Piles = true
	case e.meaning == mayBeEither && parser.Piles:
		return automaton.Reading{}, fmt.Errorf("cannot tell whether %.40q is cups or piles: name its column piles, or leave out --piles", text)
	case e.meaning == areCups && parser.Piles:
		parser.Piles = false
		r, err := parser.Read(text)
		if err == nil {
			_, err = r.Pattern.Piles()
		}
		return r, err
	}
	return parser.Read(text)
}

var splitThousands = regexp.MustCompile(`^[1-9]\d{0,2},0\d\d$`)

// joinCups joins cells that hold a cup each, or returns the one that holds a whole pattern.
func joinCups(cells []string) (string, error) {
	cells = trimFront(cells)
	// A data frame pads a pattern that is shorter than its row.
	for len(cells) > 1 && slices.Contains([]string{"", "NA", "NaN", "nan"}, cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		cup, _, _ := strings.Cut(cell, "@")
		cup = strings.Trim(cup, "[](){} ")
		switch {
		case cell == "":
			return "", fmt.Errorf("empty cell after %.40q: type 0 there, or remove it", cells[i-1])
		case cup == "" || len(cells) == 1:
		case letterFirst.MatchString(cup) || strings.ContainsFunc(cup, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }):
			return "", fmt.Errorf("%.40q is not one whole number: put a cup in each cell, or head its column name or pattern", cell)
		case i > 0 && cup[0] == '0' && splitThousands.MatchString(cells[i-1]+","+cup):
			return "", fmt.Errorf("%q reads as thousands: leave the separator out for one number, or the leading 0 for two", cells[i-1]+","+cup)
		case strings.Trim(cup, "-–−") == "":
			return "", errors.New(`"-" is not a number: type 0 for an empty cup`)
		}
	}
	return strings.Join(cells, " "), nil
}
