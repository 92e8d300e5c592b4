package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/internal/kept"
)

var (
	// isOneCup matches a count, a run or a dot, perhaps with a row's brackets and its board.
	isOneCup    = regexp.MustCompile(`^[\[({ ]*(-?[\d.][^\pZ\s,@]*)?[\])} ]*(@.*)?$`).MatchString
	isThousands = regexp.MustCompile(`^[1-9]\d{0,2},0\d\d$`).MatchString
	// isDate matches what a spreadsheet makes of 4-3-1.
	isDate = regexp.MustCompile(`^((19|20)\d\d-\d\d-\d\d|\d\d?-\d\d?-(19|20)\d\d` +
		`|\d{1,4}[/.]\d\d?[/.]\d{1,4}|\d\d?-[A-Z][a-z]{2}(-\d+)?)([ T]\d\d?:.*)?$`).MatchString
	// saysCupsOrPiles matches names such as "cups", "cup 1", "pile sizes" and "start_piles".
	saysCupsOrPiles = regexp.MustCompile(`^(cup|pile)s?([ _.]?\d+|[ _.](\pL|sizes?))?:?$|_piles$`).MatchString
)

// read makes the pattern of a row. Under a parser for piles, cups must stand for piles.
func (f *File) read(r row, parser automaton.Parser) (Row, error) {
	if err := f.checkShape(r); err != nil {
		return Row{}, err
	}
	if err := f.setBoard(&parser, r); err != nil {
		return Row{}, err
	}
	label, cups := f.cupsOf(r)
	text, err := joinCups(cups, parser.Digits)
	if err != nil {
		return Row{}, err
	}
	wantsPiles := parser.Piles
	if parser.Piles, err = f.holdsPiles(wantsPiles); err != nil {
		return Row{}, err
	}
	reading, err := parser.Read(text)
	if err == nil && wantsPiles && !parser.Piles {
		_, err = reading.Pattern.Piles()
	}
	return Row{reading, label}, err
}

// checkShape refuses a row that could not be parted, or is wider than the header that chose its cups.
func (f *File) checkShape(r row) error {
	if f.Names != nil && !f.span.isGiven() && r.width() > len(f.Names) {
		last := r.columns()[r.width()-1]
		return fmt.Errorf("%.40q stands past the header's last column: name each column, or add --cups", last)
	}
	return r.err
}

// boardOf returns the cell under board, or else "".
func (f *File) boardOf(r row) string {
	if at := slices.Index(f.Names, "board"); at >= 0 {
		return cellAt(r.columns(), at)
	}
	return ""
}

func (f *File) setBoard(parser *automaton.Parser, r row) error {
	if isMissing(f.boardOf(r)) {
		return nil
	}
	board, err := automaton.ParseBoard(unquoted(f.boardOf(r)))
	if err != nil {
		return err
	}
	if parser.OnlyBoard && board != parser.Board {
		return fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board)
	}
	parser.Board, parser.OnlyBoard = board, true
	return nil
}

// cupsOf returns a cup in each cell, or a whole pattern in one. The label is the name, or a first cell of words.
func (f *File) cupsOf(r row) (label string, cups []string) {
	cups = trim(r.cells)
	if hasLabel(cups) {
		label, cups = cups[0], cups[1:]
	}
	if f.cups == nil {
		return label, cups
	}
	cells := r.columns()
	if at := slices.Index(f.Names, "name"); at >= 0 {
		label = kept.Name(cellAt(cells, at))
	}
	cups = make([]string, len(f.cups))
	for i, column := range f.cups {
		cups[i] = cellAt(cells, column)
	}
	return label, cups
}

func hasLabel(cells []string) bool { return len(cells) > 1 && isWords(cells[0]) }

// joinCups makes one text of the cells, without the padding of a data frame.
func joinCups(cells []string, areDigits bool) (string, error) {
	cells = trim(cells)
	for len(cells) > 0 && isMissing(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for i, cell := range cells {
		dotsAreCups := areDigits && strings.Contains(cell, ".")
		switch {
		case len(cell) == 3 && isThousands(cellAt(cells, i-1)+","+cell):
			return "", fmt.Errorf(`"%s,%s" reads as thousands: `+
				"leave the separator out for one number, or the leading 0 for two", cells[i-1], cell)
		case isDigits(cell): // as most are, and there may be 10^7
			continue
		case cell == "":
			return "", fmt.Errorf("empty cell after %.40q: type 0 there, or remove it", cells[i-1])
		case isDate(cell) && !dotsAreCups:
			return "", fmt.Errorf("%q looks like a date, which a spreadsheet makes of 4-3-1: type the cups with spaces", cell)
		case len(cells) > 1 && !isOneCup(unquoted(cell)):
			return "", fmt.Errorf("%.40q is not one whole number: "+
				"type a count in each cell, or say with --cups which columns hold them", cell)
		}
		cells[i] = unquoted(cell)
	}
	return strings.Join(cells, " "), nil
}

// holdsPiles goes by the heading, or else by --piles. In the program's own tables, patterns are cups.
func (f *File) holdsPiles(flag bool) (bool, error) {
	switch {
	case saysCupsOrPiles(f.heading):
		return strings.Contains(f.heading, "pile"), nil
	case !flag || !isPatternName(f.heading):
		return flag, nil
	case slices.Contains(f.Names, "board") || slices.Contains(f.Names, f.heading+"_piles"):
		return false, nil
	}
	return false, fmt.Errorf("cannot tell whether %s holds cups or piles: "+
		"name the column piles, or leave out --piles", f.heading)
}
