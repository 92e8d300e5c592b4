package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// spacedName matches a name where spaces part them, so that "cup 1" is still one.
	spacedName = regexp.MustCompile(`\pL\S*( \d+\b)?|\S+`)
	// isMistypedRow matches a number without any word, or numbers together that are no year.
	isMistypedRow = regexp.MustCompile(`^\PL*\pL?\PL*\b\d+\b\PL*$|\b\d{1,3} +\d{1,3}( |$)|\b\d+ +\d+ +\d+\b`).MatchString
	// isPrinted matches names that a program has indented, quoted or aligned.
	isPrinted  = regexp.MustCompile(`^[ "]|\S  +\S`).MatchString
	isSentence = regexp.MustCompile(`^\p{Lu}\S* [\p{Ll}\d]`).MatchString
)

// readHeader passes the titles. The header is the first line that names the cups,
// or else the last title if it is laid out as the rows are.
func (f *File) readHeader() error {
	rows := f.sample()
	var title row
	for len(rows) > 0 && rows[0].isTitle() && !f.namesCups(rows) {
		title, rows = rows[0], rows[1:]
		f.skip(title)
	}
	f.heading = strings.ToLower(cellAt(trim(title.cells), 0))
	switch {
	case len(rows) == 0:
		return nil
	case isJSON(rows[0].text):
		return f.readJSON(rows[0].text)
	case f.namesCups(rows):
		return f.takeHeader(rows[0])
	case title.isLaidOutAs(rows):
		return f.takeHeader(title)
	case f.span.isOnlyColumn(f.heading):
		f.span = Span{} // each line is a pattern
	}
	return nil
}

func (f *File) skip(r row) {
	f.body, f.above = r.rest, r.number
	f.Notes = []string{fmt.Sprintf("skipped the title or header up to line %d, %.40q", r.number, trim(r.cells)[0])}
}

func (f *File) takeHeader(r row) error {
	f.skip(r)
	f.Names, f.Delimiter = r.names(), r.delimiter
	patternsRunTogether := r.isSpaced() && patternColumn(f.Names) >= 0
	if patternsRunTogether && !f.span.isGiven() {
		return f.doubt(r, "has only spaces between its columns: save the table with --format csv, or put a # before a title")
	}
	return nil
}

// isTitle reports whether a line holds no pattern, not even one with a mistake in it.
func (r row) isTitle() bool {
	if r.err != nil || isJSON(r.text) || slices.ContainsFunc(r.cells, isPatternLike) {
		return false
	}
	return !isError(r.cells[0]) && !isMistypedRow(r.cells[0])
}

// namesCups reports whether the first of some rows is surely the header.
func (f *File) namesCups(rows []row) bool {
	r := rows[0]
	if r.isNumbered() {
		return hasCorner(rows) || f.span.isIn(r.names())
	}
	if cells := trim(r.columns()); len(cells) < 2 || !slices.ContainsFunc(cells[1:], isWords) {
		return false // it is one name, or a label and its cups
	}
	names := slices.DeleteFunc(r.names(), isNumber)
	if r.delimiter == ' ' { // any sentence may have the word "pattern", or "a"
		return f.span.isIn(names) || len(seriesIn(names)) > 1
	}
	return f.span.isIn(names) || seriesIn(names) != nil || patternColumn(names) >= 0
}

// isNumbered reports whether a row's numbers could number columns: from 0, or from 1 after another cell.
func (r row) isNumbered() bool {
	cells := r.columns()
	from := slices.IndexFunc(cells, isNumber)
	if from < 0 {
		return false
	}
	for !isNumber(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	numbers := cells[from:]
	if len(numbers) == 1 && !isKnown(strings.ToLower(r.cells[0])) {
		return false
	}
	return countsFrom(0, numbers) || from > 0 && countsFrom(1, numbers)
}

// hasCorner reports whether the first cell of a table is blank or a known name, over some other cell.
func hasCorner(rows []row) bool {
	corner := rows[0].cells[0]
	isRepeated := len(rows) > 1 && cellAt(rows[1].cells, 0) == corner
	return isKnown(strings.ToLower(corner)) && !isRepeated
}

// isLaidOutAs reports whether a title has the shape of a header over some rows, whatever its names.
func (r row) isLaidOutAs(rows []row) bool {
	names, below := trimEnd(r.names()), rows[0]
	switch {
	case len(names) < 2 || r.delimiter != below.delimiter:
		return false
	case r.delimiter != ' ':
		return len(trim(names)) > 1 || cellAt(below.cells, 0) != "" // or else both just have a margin
	}
	if isSentence(r.text) { // which is a header only of a whole table
		isTable := len(rows) > 1 && !slices.ContainsFunc(rows, func(other row) bool { return other.width() != len(names) })
		return isPrinted(r.text) || isTable
	}
	return isPrinted(r.text) || below.width() == len(names)
}

// names reads a row as a header.
func (r row) names() (names []string) {
	cells := r.columns()
	if r.isSpaced() && !r.isNumbered() {
		cells = spacedName.FindAllString(r.cells[0], -1)
	}
	for _, cell := range cells {
		names = append(names, strings.ToLower(unquoted(cell)))
	}
	return names
}
