package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// isStepOfRun matches a line of run as text: the step, a wider gap, and then cups.
	isStepOfRun = regexp.MustCompile(`^ *\d+  +(\. |[ \d]*>|\d+ \d)`).MatchString
	isSummary   = regexp.MustCompile(`(?i)^(grand )?(totals?|sums?|mean|average)\W*$`).MatchString
)

// doubt refuses a row that fits two readings.
func (f *File) doubt(r row, format string, values ...any) error {
	return fmt.Errorf("%s %d: %.40q %s", f.unit, r.number, r.line(), fmt.Sprintf(format, values...))
}

// doubtWithoutHeader refuses rows that may hold more than patterns. One line alone raises no doubt.
func (f *File) doubtWithoutHeader(rows []row) error {
	if len(rows) < 2 {
		return nil
	}
	first, second := rows[0], rows[1]
	at := slices.IndexFunc(first.columns(), isNumber)
	cupsFrom := func(column int) string { return flagFor(nil, column, f.width()-1) }
	switch {
	case mayBeTitle(first, second):
		return f.doubt(first, "may be a title or a pattern: put a # before a title, or move the pattern further down")
	case f.span.isGiven():
		return nil
	case f.hasLaterHeader(rows):
		return f.doubt(first, "stands above the header: put a # before each title")
	case isStepOfRun(second.text) && valueOf(second.text) == valueOf(first.text)+1:
		return f.doubt(first, "begins with a step, as run prints it: save the run with --format csv, or remove the steps")
	case first.isNumbered():
		asHeader := flagFor(first.names(), at, first.width()-1)
		return f.doubt(first, "may be a header or a pattern: add %s for a header, or %s for a pattern", asHeader, cupsFrom(at))
	case isIndex(rows, at) && !isPatternName(f.heading):
		return f.doubt(first, "has a first number that counts the rows: "+
			"add %s to leave it out, or %s if it is a cup", cupsFrom(at+1), cupsFrom(at))
	case mixesLabelsAndCups(rows):
		return f.doubt(first, "begins a column of both words and numbers: "+
			"add %s if they are labels, or type a count for each word", cupsFrom(1))
	}
	return nil
}

// mayBeTitle is true of a first row such as "Heap" or "Year,2026", unless the second is of its kind.
func mayBeTitle(first, second row) bool {
	cells, isSecondLabelled := trim(first.cells), hasLabel(trim(second.cells))
	if len(cells) == 1 && isNamedPattern(cells[0]) {
		return isSecondLabelled || !beginsWithLetter(second.text)
	}
	isLabelledNumber := len(cells) == 2 && hasLabel(cells) && !isWholePattern(cells[1])
	return isLabelledNumber && !isSecondLabelled
}

// hasLaterHeader reports whether any row but the last names the cups.
func (f *File) hasLaterHeader(rows []row) bool {
	for i := range len(rows) - 1 {
		if f.namesCups(rows[i:]) {
			return true
		}
	}
	return false
}

// isIndex reports whether a column counts the rows and has cups after it: from 0, or from 1 in rows of equal length.
func isIndex(rows []row, column int) bool {
	isCup := func(cell string) bool { return isPatternLike(cell) && !strings.ContainsAny(cell, "@ ") }
	if len(rows) < 2 || !slices.ContainsFunc(columnOf(rows, column+1), isCup) {
		return false
	}
	isRagged := slices.ContainsFunc(rows, func(r row) bool { return r.width() != rows[0].width() })
	numbers := columnOf(rows, column)
	return countsFrom(0, numbers) || countsFrom(1, numbers) && !isRagged
}

// mixesLabelsAndCups reports whether one row has a label where another of its length has a number.
func mixesLabelsAndCups(rows []row) bool {
	at := slices.IndexFunc(rows, func(r row) bool { return hasLabel(r.cells) })
	return at >= 0 && slices.ContainsFunc(rows, func(r row) bool {
		return len(r.cells) == len(rows[at].cells) && isNumber(r.cells[0])
	})
}

// mayBeTotal reports whether a labelled last row is the sum of two or more rows above it, or is called a total.
func (f *File) mayBeTotal(last row) bool {
	_, totals := f.cupsOf(last)
	if f.boardOf(last) != "" || !isNumber(cellAt(totals, 0)) { // a kept pattern has a board, and is no total
		return false
	}
	label := cellAt(last.columns(), slices.IndexFunc(last.columns(), isWords))
	if label == "" {
		return false
	}
	sums, rowsAbove := make([]int, len(totals)), 0
	for r := range f.rows() {
		if r.number == last.number {
			break
		}
		rowsAbove++
		_, cups := f.cupsOf(r)
		for i := range sums {
			sums[i] += valueOf(cellAt(cups, i))
		}
	}
	isSum := slices.EqualFunc(sums, totals, func(sum int, cell string) bool { return sum == valueOf(cell) })
	return isSum && rowsAbove > 1 || isSummary(label) && rowsAbove > 0
}
