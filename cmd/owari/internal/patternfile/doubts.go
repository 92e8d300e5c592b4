package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// isStepOfRun matches a line of run as text: the step, a wider gap, and cups with a dot, a ring's mark or narrower gaps.
	isStepOfRun  = regexp.MustCompile(`^ *\d+  +(\. |[ \d]*>|\d+ \d)`).MatchString
	isSummary    = regexp.MustCompile(`(?i)^(grand )?(totals?|sums?|mean|average)\W*$`).MatchString
	isEasyToType = regexp.MustCompile(`^[\pL\d][\pL\d_ ]*$`).MatchString
)

// doubtRows refuses rows without a header that may hold more than patterns. No row goes past the last column.
func (f *File) doubtRows(rows []row, last int) error {
	if len(rows) < 2 {
		return nil
	}
	first, second, doubt := rows[0], rows[1], ""
	switch at := slices.IndexFunc(first.cells, isNumber); {
	case first.couldBeTitle() && (!letterFirst(second.text) || isWords(first.cells[0]) != isWords(second.cells[0])):
		doubt = "may be a title or a pattern: put a # before a title, or move the pattern further down"
	case f.span != Span{}:
		return nil
	case isStepOfRun(second.text) && valueOf(second.text) == valueOf(first.text)+1:
		doubt = "begins with a step, as run prints it: save the run with --format csv, or remove the steps"
	case first.isNumbered() && first.cells[0]+second.cells[0] != "":
		doubt = fmt.Sprintf("may be a header or a pattern: add %s for a header, or %s for a pattern",
			flagFor(first.names(), at, len(trimEnd(first.cells))-1), flagFor(nil, at, last))
	case !slices.Contains(patternNames, f.heading) && hasIndex(rows, at):
		doubt = fmt.Sprintf("has a first number that counts the rows: add %s to leave it out, or %s if it is a cup",
			flagFor(nil, at+1, last), flagFor(nil, at, last))
	case slices.ContainsFunc(rows, func(r row) bool { return labelMayBeCup(first, r) || labelMayBeCup(r, first) }):
		doubt = "begins a column of both words and numbers: add " + flagFor(nil, 1, last) + " if they are labels, or type a count for each word"
	default:
		return nil
	}
	return fmt.Errorf("%s %d: %.40q %s", f.unit, first.number, strings.TrimSpace(first.text), doubt)
}

// labelMayBeCup reports whether a row has its label where another of its length has a number.
func labelMayBeCup(r, other row) bool {
	return r.delimiter != ' ' && r.delimiter == other.delimiter && len(r.cells) == len(other.cells) && isWords(r.cells[0]) && isNumber(other.cells[0])
}

// hasIndex reports whether a column counts the rows and has cups after it: from 0, or from 1 in rows of equal length.
func hasIndex(rows []row, at int) bool {
	from := valueOf(cellAt(rows[0].cells, at))
	for i, r := range rows {
		counts := isNumber(cellAt(r.cells, at)) && valueOf(r.cells[at]) == from+i
		if !counts || from > 1 || from == 1 && len(trimEnd(r.cells)) != len(trimEnd(rows[0].cells)) {
			return false
		}
	}
	return slices.ContainsFunc(rows, func(r row) bool {
		return isPatternLike(cellAt(r.cells, at+1)) && !strings.ContainsAny(r.cells[at+1], "@ ")
	})
}

// doubtTotal refuses a labelled last row that is the sum of two or more rows above it, or is called a total.
// A row with a board, as a kept pattern has, is none.
func (f *File) doubtTotal(last row) error {
	_, totals := f.cupsOf(last)
	label := cellAt(last.cells, slices.IndexFunc(last.cells, isWords))
	if label == "" || cellAt(last.cells, slices.Index(f.Names, "board")) != "" || !isNumber(cellAt(totals, 0)) {
		return nil
	}
	sums, rows := make([]int, len(totals)), 0
	for r := range f.rows(f.cups != nil) {
		_, cups := f.cupsOf(r)
		rows++
		for i := range sums {
			sums[i] += valueOf(cellAt(cups, i))
		}
	}
	isSum := slices.EqualFunc(sums, totals, func(sum int, cell string) bool { return sum == 2*valueOf(cell) }) // the last row was added too
	if rows > 2 && isSum || rows > 1 && isSummary(label) {
		return fmt.Errorf("%s %d: %.40q may be a total of the rows above it: remove the row, or move it up if it is a pattern", f.unit, last.number, label)
	}
	return nil
}

// likelyCups guesses among some columns, for a message only: one of whole patterns, or all but an index and a total.
func likelyCups(columns []int, rows []row) []int {
	sum := 0
	for i, column := range columns {
		switch cell := cellAt(rows[0].cells, column); {
		case strings.Contains(cell, " "):
			return columns[i : i+1]
		case i == 0 && len(columns) > 1 && len(rows) > 1 && hasIndex(rows, column):
			return likelyCups(columns[1:], rows)
		case i > 1 && i == len(columns)-1 && valueOf(cell) == sum:
			return columns[:i]
		}
		sum += valueOf(cellAt(rows[0].cells, column))
	}
	return columns
}

// flagFor returns the --cups for some columns, as it is typed in a shell.
func flagFor(names []string, from, to int) string {
	first, last := cellAt(names, from), cellAt(names, to)
	if !isEasyToType(first) || !isEasyToType(last) || slices.Index(names, first) != from || slices.Index(names, last) != to {
		first, last = fmt.Sprint(from+1), fmt.Sprint(to+1)
	}
	span := strings.Join(slices.Compact([]string{first, last}), "..")
	if strings.Contains(span, " ") {
		span = `"` + span + `"`
	}
	return "--cups " + span
}
