package patternfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/owari/automaton"
	"example.org/owari/cmd/internal/kept"
)

// These expressions tell by its shape what a cell is meant to be, before it is parsed.
var (
	word        = regexp.MustCompile(`\pL{2,}`)
	number      = regexp.MustCompile(`\d+`)
	isNumber    = regexp.MustCompile(`^\d+([.,]0+)?$`).MatchString
	isMissing   = regexp.MustCompile(`^(|NA|NaN|nan)$`).MatchString
	letterFirst = regexp.MustCompile(`^[^\d\pL]*\pL`).MatchString
	isNotation  = regexp.MustCompile(`(?i)^(marching|augmented|random)( ?: ?\d|:\S)|@(ring|line|sweep|boxball|s[\d+]*/)`).MatchString
	// isOneCup matches a count, a run or a dot, perhaps with the brackets round a row and with its board.
	isOneCup    = regexp.MustCompile(`^[\[({ ]*(-?[\d.][^\pZ\s,@]*)?[\])} ]*(@.*)?$`).MatchString
	isThousands = regexp.MustCompile(`^[1-9]\d{0,2},0\d\d$`).MatchString
	// isDate matches what a spreadsheet makes of 4-3-1.
	isDate = regexp.MustCompile(`^((19|20)\d\d-\d\d-\d\d|\d\d?-\d\d?-(19|20)\d\d|\d{1,4}[/.]\d\d?[/.]\d{1,4}|\d\d?-[A-Z][a-z]{2}(-\d+)?)([ T]\d\d?:.*)?$`).MatchString
	// isError matches what a spreadsheet writes in a cell that it could not work out or fit, in any language: #DIV/0!, #NV, ###.
	isError = regexp.MustCompile(`^#([\p{Lu}¡¿/0]+[!?]|N[/.]?[A-Z]{1,2}\b|#+$)`).MatchString
)

func isNamedPattern(cell string) bool {
	return slices.ContainsFunc(automaton.NamedPatterns(), func(n automaton.Named) bool { return strings.EqualFold(n.Name, cell) })
}

// isPatternLike reports whether a cell is a form or a name, or more numbers than words.
func isPatternLike(cell string) bool {
	cell = cell[:min(len(cell), 100)]
	isMostlyNumbers := isNumber(cell) || !letterFirst(cell) && len(word.FindAllString(cell, -1)) < len(number.FindAllString(cell, -1))
	return isMostlyNumbers || isNotation(cell) || isNamedPattern(cell) || isDate(cell)
}

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !isPatternLike(cell) && !isMissing(cell) && !isError(cell)
}

// valueOf returns the number in a cell, or else 0.
func valueOf(cell string) int {
	n, _ := strconv.Atoi(number.FindString(cell))
	return n
}

func unquoted(cell string) string { return strings.Trim(cell, `"“”'‘’ `) }

// joinCups joins cells that hold a cup each, or returns the one that holds a whole pattern. A data frame may have padded them.
func joinCups(cells []string, areDigits bool) (string, error) {
	for cells = trimFront(cells); len(cells) > 0 && isMissing(cells[len(cells)-1]); {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		switch {
		case i > 0 && len(cell) == 3 && isThousands(cells[i-1]+","+cell):
			return "", fmt.Errorf("%q reads as thousands: leave the separator out for one number, or the leading 0 for two", cells[i-1]+","+cell)
		case cell != "" && strings.Trim(cell, "0123456789") == "": // as most are, and there may be 10^7
			continue
		case cell == "":
			return "", fmt.Errorf("empty cell after %.40q: type 0 there, or remove it", cells[i-1])
		case isDate(cell) && (!areDigits || !strings.Contains(cell, ".")):
			return "", fmt.Errorf("%q looks like a date, which a spreadsheet makes of 4-3-1: type the cups with spaces", cell)
		case len(cells) > 1 && !isOneCup(unquoted(cell)):
			return "", fmt.Errorf("%.40q is not one whole number: type a count in each cell, or say with --cups which columns hold them", cell)
		}
		cells[i] = unquoted(cell)
	}
	return strings.Join(cells, " "), nil
}

// cupsOf returns a cup in each cell, or a whole pattern in one. The label is the name, or else a first cell of words.
func (f *File) cupsOf(r row) (label string, cups []string) {
	if cups = trimFront(trimEnd(r.cells)); len(cups) > 1 && isWords(cups[0]) {
		label, cups = cups[0], cups[1:]
	}
	if at := slices.Index(f.Names, "name"); at >= 0 {
		label = kept.Name(cellAt(r.cells, at))
	}
	if f.cups != nil {
		cups = make([]string, len(f.cups))
	}
	for i, column := range f.cups {
		cups[i] = cellAt(r.cells, column)
	}
	return label, cups
}

// read makes the pattern of a row. Under a parser for piles, cups must stand for piles.
func (f *File) read(r row, parser automaton.Parser) (Row, error) {
	if cells := trimEnd(r.cells); f.Names != nil && len(cells) > len(f.Names) && f.span == (Span{}) {
		return Row{}, fmt.Errorf("%.40q stands past the header's last column: name each column, or add --cups", cells[len(cells)-1])
	}
	if cell := cellAt(r.cells, slices.Index(f.Names, "board")); !isMissing(cell) {
		board, err := automaton.ParseBoard(unquoted(cell))
		if err != nil || parser.OnlyBoard && board != parser.Board {
			return Row{}, cmp.Or(err, fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board))
		}
		parser.Board, parser.OnlyBoard = board, true
	}
	label, cups := f.cupsOf(r)
	text, cupsErr := joinCups(cups, parser.Digits)
	arePiles, pilesErr := f.holdsPiles(parser.Piles)
	if err := cmp.Or(r.err, cupsErr, pilesErr); err != nil {
		return Row{}, err
	}
	mustBePiles := parser.Piles && !arePiles
	parser.Piles = arePiles
	reading, err := parser.Read(text)
	if err == nil && mustBePiles {
		_, err = reading.Pattern.Piles()
	}
	return Row{reading, label}, err
}

// saysCupsOrPiles matches names such as "cups", "cup 1", "pile_a" and "pile sizes".
var saysCupsOrPiles = regexp.MustCompile(`^(cup|pile)s?([ _.]?\d+|[ _.](\pL|sizes?))?:?$`).MatchString

// holdsPiles goes by the heading, or else by --piles. A column of patterns holds cups in the program's own tables.
func (f *File) holdsPiles(flag bool) (bool, error) {
	switch {
	case saysCupsOrPiles(f.heading) || strings.HasSuffix(f.heading, "_piles"):
		return strings.Contains(f.heading, "pile"), nil
	case !slices.Contains(patternNames, f.heading):
		return flag, nil
	case flag && !slices.Contains(f.Names, "board") && !slices.Contains(f.Names, f.heading+"_piles"):
		return false, fmt.Errorf("cannot tell whether %s holds cups or piles: name the column piles, or leave out --piles", f.heading)
	}
	return false, nil
}
