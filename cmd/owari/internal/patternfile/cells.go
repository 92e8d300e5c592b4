package patternfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// These tell by its shape what a cell is meant to be, before it is parsed.
var (
	word             = regexp.MustCompile(`\pL{2,}`)
	digits           = regexp.MustCompile(`\d+`)
	isWholeDecimal   = regexp.MustCompile(`^\d+[.,]0+$`).MatchString
	beginsWithLetter = regexp.MustCompile(`^[^\d\pL]*[\pL#]`).MatchString
	hasFormOrBoard   = regexp.MustCompile(`(?i)^(marching|augmented|random)( ?: ?\d|:\S)` +
		`|@(ring|line|sweep|boxball|s[\d+]*/)`).MatchString
	// isError matches a spreadsheet's errors, in any language: #DIV/0!, #N/A, #NV.
	isError = regexp.MustCompile(`^#([\p{Lu}¡¿/0]+[!?]|N[/.]?[A-Z]{1,2}\b)`).MatchString
)

func isDigits(cell string) bool {
	return cell != "" && !strings.ContainsFunc(cell, func(c rune) bool { return c < '0' || c > '9' })
}

func isNumber(cell string) bool { return isDigits(cell) || isWholeDecimal(cell) }

func isMissing(cell string) bool { return slices.Contains([]string{"", "NA", "NaN", "nan"}, cell) }

func isNamedPattern(cell string) bool {
	return slices.ContainsFunc(automaton.NamedPatterns(), func(n automaton.Named) bool {
		return strings.EqualFold(n.Name, cell)
	})
}

// isPatternLike is true of a form, a pattern's name, and more numbers than words.
func isPatternLike(cell string) bool {
	cell = cell[:min(len(cell), 100)]
	switch {
	case isDigits(cell) || hasFormOrBoard(cell):
		return true
	case beginsWithLetter(cell):
		return isNamedPattern(cell)
	}
	return len(digits.FindAllString(cell, -1)) > len(word.FindAllString(cell, -1))
}

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !isPatternLike(cell) && !isMissing(cell) && !isError(cell)
}

// valueOf returns the number in a cell, or else 0.
func valueOf(cell string) int {
	n, _ := strconv.Atoi(digits.FindString(cell))
	return n
}

// countsFrom reports whether the cells hold one number after another.
func countsFrom(first int, cells []string) bool {
	for i, cell := range cells {
		if !isNumber(cell) || valueOf(cell) != first+i {
			return false
		}
	}
	return len(cells) > 0
}

func unquoted(cell string) string { return strings.Trim(cell, `"“”'‘’ `) }

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// trim drops the empty cells outside the full ones.
func trim(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	return trimEnd(cells)
}
