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

var (
	word           = regexp.MustCompile(`\pL{2,}`)
	number         = regexp.MustCompile(`\d+`)
	letterFirst    = regexp.MustCompile(`^[^\d\pL]*\pL`)
	missingValue   = regexp.MustCompile(`\b(NA|NaN|nan)\b`)
	notation       = regexp.MustCompile(`(?i)^(marching|augmented|random) ?: ?\d|^(marching|augmented|random):\S|@(ring|line)`)
	splitThousands = regexp.MustCompile(`^[1-9]\d{0,2},0\d\d$`)
	// date is what a spreadsheet makes of 4-3-1.
	date = regexp.MustCompile(`^((19|20)\d\d-\d\d-\d\d|\d\d?-\d\d?-(19|20)\d\d|\d+[/.]\d\d?[/.]\d+|\d\d?-[A-Z][a-z]{2}(-\d+)?)([ T]\d\d?:.*)?$`)
)

// isPatternLike reports whether a cell is a form or a name, or more numbers than words.
func isPatternLike(cell string) bool {
	cell = missingValue.ReplaceAllString(cell[:min(len(cell), 1000)], "0")
	isName := func(n automaton.Named) bool { return strings.EqualFold(n.Name, cell) }
	if notation.MatchString(cell) || slices.ContainsFunc(automaton.NamedPatterns(), isName) || isDate(cell) {
		return true
	}
	return !letterFirst.MatchString(cell) && len(word.FindAllString(cell, -1)) < len(number.FindAllString(cell, -1))
}

func isWords(cell string) bool { return letterFirst.MatchString(cell) && !isPatternLike(cell) }

func isDate(text string) bool {
	return len(text) >= len("4/3/1") && len(text) <= 40 && date.MatchString(text)
}

// cupsIn joins cells that hold a cup each, or returns the one that holds a whole pattern.
func cupsIn(cells []string) (string, error) {
	cells = trimFront(cells)
	for i, cell := range cells {
		cup, _, _ := strings.Cut(cell, "@")
		cup = strings.Trim(cup, "[](){} ")
		switch {
		case isDate(cup):
			return "", fmt.Errorf("%q looks like a date, which a spreadsheet makes of 4-3-1: type the cups with spaces", cup)
		case cell == "":
			return "", fmt.Errorf("empty cell after %.40q: type 0 there, or remove it", cells[i-1])
		case cup == "" || len(cells) == 1:
		case letterFirst.MatchString(cup) && isPatternLike(cup) && !missingValue.MatchString(cup):
			return "", fmt.Errorf("%.40q is a pattern, and stands beside other cells: name the columns in a header", cell)
		case strings.ContainsFunc(cup, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }):
			return "", fmt.Errorf("%.40q is not one whole number: put a cup in each cell, or name the pattern's column in a header", cell)
		case i > 0 && cup[0] == '0' && splitThousands.MatchString(cells[i-1]+","+cup):
			return "", fmt.Errorf("%q reads as thousands: leave the separator out for one number, or the leading 0 for two", cells[i-1]+","+cup)
		case strings.Trim(cup, "-–−") == "":
			return "", errors.New(`"-" is not a number: type 0 for an empty cup`)
		}
	}
	return strings.Join(cells, " "), nil
}
