package patternfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
)

// These expressions tell by its shape what a cell or a line is meant to be, before it is parsed.
var (
	word   = regexp.MustCompile(`\pL{2,}`)
	number = regexp.MustCompile(`\d+`)
	// rowLike matches a number without any word, two numbers that begin a cell, or any three together.
	rowLike     = regexp.MustCompile(`^\PL*\pL?\PL*\b\d+\b\PL*$|[,;\t][" \[]*\d+(\.0)?[" ,;\t]+\d|\b\d+ +\d+ +\d+\b`)
	letterFirst = regexp.MustCompile(`^[^\d\pL]*\pL`)
	notation    = regexp.MustCompile(`(?i)^(marching|augmented|random) ?: ?\d|^(marching|augmented|random):\S|@(ring|line)`)
	// namesWithHash matches a header in which a # is no comment: "#,cup 1" or "trial #,pattern".
	namesWithHash = regexp.MustCompile(`^([^#]*#[" ]*[,;\t])+[^#]*\pL[^#]*$|^[^#]*\pL[^#]*#[" ]*$`)

	isNumber = regexp.MustCompile(`^\d+([.,]0+)?$`).MatchString
	// date is what a spreadsheet makes of 4-3-1.
	date = regexp.MustCompile(`^((19|20)\d\d-\d\d-\d\d|\d\d?-\d\d?-(19|20)\d\d|\d+[/.]\d\d?[/.]\d+|\d\d?-[A-Z][a-z]{2}(-\d+)?)([ T]\d\d?:.*)?$`)
)

func isDate(text string) bool {
	return len(text) >= len("4/3/1") && len(text) <= 40 && date.MatchString(text)
}

func isNamedPattern(cell string) bool {
	return slices.ContainsFunc(automaton.NamedPatterns(), func(n automaton.Named) bool { return strings.EqualFold(n.Name, cell) })
}

// isPatternLike reports whether a cell is a form or a name, or more numbers than words.
func isPatternLike(cell string) bool {
	cell = cell[:min(len(cell), 1000)]
	if notation.MatchString(cell) || isNamedPattern(cell) || isDate(cell) {
		return true
	}
	return !letterFirst.MatchString(cell) && len(word.FindAllString(cell, -1)) < len(number.FindAllString(cell, -1))
}

// isRow tells a row, even one with a mistake or a spreadsheet's error in it, from words for people.
func isRow(line string) bool {
	line = uncommented(line[:min(len(line), 1000)])
	first := cellAt(trimFront(split(line)), 0)
	return isPatternLike(first) || strings.HasPrefix(first, "#") || rowLike.MatchString(line)
}

func countsFrom(first int, cells []string) bool {
	for i, cell := range cells {
		if strings.TrimSuffix(cell, ".0") != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}
