package patternfile

import (
	"fmt"
	"slices"
	"strings"
)

// chooseCups takes the columns of --cups, or else those that the header names, or else whole rows.
func (f *File) chooseCups() (err error) {
	rows := f.sample()
	if hasRowNames(f.Names, rows) {
		f.Names = slices.Insert(f.Names, 0, "")
	}
	if at := slices.Index(f.Names, "rule"); at >= 0 && !slices.Contains(f.Names, "board") {
		f.Names[at] = "board"
	}
	if f.span.isGiven() {
		f.cups, err = f.span.columns(f.Names, f.width())
	} else if f.Names != nil {
		f.cups, err = cupsByHeader(f.Names, rows)
	}
	if err != nil {
		return err
	}
	if f.Names == nil {
		return f.doubtWithoutHeader(rows)
	}
	f.heading = cellAt(f.Names, f.cups[0])
	f.Notes = append(f.Notes, "reading the columns of "+flagFor(f.Names, f.cups[0], f.cups[len(f.cups)-1]))
	return nil
}

// hasRowNames reports whether each row is one cell longer than the header, as R writes it.
func hasRowNames(names []string, rows []row) bool {
	hasOtherLength := func(r row) bool { return len(r.columns()) != len(names)+1 }
	if names == nil || slices.ContainsFunc(rows, hasOtherLength) {
		return false
	}
	if last := columnOf(rows, len(names)); len(trim(last)) == 0 { // each line just ends in a delimiter
		return false
	}
	at, cells := patternColumn(names), rows[0].columns()
	isSecondCup := at >= 0 && isNumber(cells[at]) && isNumber(cells[at+1])
	return !isSecondCup
}

// cupsByHeader takes the column of patterns, or else the series, if no other numbers could be cups too.
func cupsByHeader(names []string, rows []row) ([]int, error) {
	cups := seriesIn(names)
	if at := patternColumn(names); at >= 0 {
		hasBoardInstead := cups == nil && slices.Contains(names, "board") // as in the program's own tables
		if hasBoardInstead || slices.ContainsFunc(columnOf(rows, at), isWholePattern) {
			return []int{at}, nil
		}
		cups = []int{at}
	}
	unknown := unknownNumbers(names, rows)
	header := strings.Join(trimEnd(names), ",")
	switch {
	case cups == nil && len(unknown) == 0:
		return nil, fmt.Errorf("no column holds cups in %.100q: name one of them pattern, or add --cups", header)
	case cups != nil && containsAll(cups, unknown):
		return cups, nil
	}
	likely := likelyCups(names, unknown, rows)
	return nil, fmt.Errorf("the header %.100q does not say which columns are cups: add them, as in %s, "+
		"or put a # before it if it is a title", header, flagFor(names, likely[0], likely[len(likely)-1]))
}

func isWholePattern(cell string) bool { return isPatternLike(cell) && !isNumber(cell) && !isDate(cell) }

func containsAll(columns, others []int) bool {
	return !slices.ContainsFunc(others, func(i int) bool { return !slices.Contains(columns, i) })
}

// unknownNumbers returns the columns that have numbers in them, and no known name.
func unknownNumbers(names []string, rows []row) []int {
	var columns []int
	for _, r := range rows {
		for i, cell := range r.columns() {
			if isPatternLike(cell) && !isDate(cell) {
				columns = append(columns, i)
			}
		}
	}
	slices.Sort(columns)
	hasSeries := seriesIn(names) != nil
	return slices.DeleteFunc(slices.Clone(slices.Compact(columns)), func(i int) bool {
		switch cellAt(names, i) {
		case "": // only an index goes without a name
			return i == columns[0]
		case "x": // as R reads its row names back
			return hasSeries
		}
		return isKnown(names[i])
	})
}

// likelyCups guesses, for a message only: a series, whole patterns, or all but an index and a total.
func likelyCups(names []string, columns []int, rows []row) []int {
	if series := seriesIn(names); series != nil {
		return series
	}
	if len(columns) > 1 && isIndex(rows, columns[0]) {
		columns = columns[1:]
	}
	cells, sum := rows[0].columns(), 0
	for i, column := range columns {
		cell := cellAt(cells, column)
		if isWholePattern(cell) {
			return []int{column}
		}
		if isLast := i == len(columns)-1; isLast && i > 1 && valueOf(cell) == sum {
			return columns[:i]
		}
		sum += valueOf(cell)
	}
	return columns
}

func columnOf(rows []row, column int) (cells []string) {
	for _, r := range rows {
		cells = append(cells, cellAt(r.columns(), column))
	}
	return cells
}
