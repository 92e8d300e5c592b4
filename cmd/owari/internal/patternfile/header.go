package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// spacedName matches a name where spaces part them, so that "cup 1" is still one.
	spacedName = regexp.MustCompile(`"[^"]*"|\pL\S*( \d+\b)?|\S+`)
	// isMistypedRow matches a number without any word, or numbers together that are no year.
	isMistypedRow = regexp.MustCompile(`^\PL*\pL?\PL*\b\d+\b\PL*$|\b\d{1,3} +\d{1,3}( |$)|\b\d+ +\d+ +\d+\b`).MatchString
	isSentence    = regexp.MustCompile(`^\p{Lu}\S* [\p{Ll}\d]|, `).MatchString
)

// readHeader passes the titles, and takes the last of them for the header if it is one.
func (f *File) readHeader() error {
	top, _ := f.sample()
	top = append(top, row{}, row{})
	var last row
	for ; !f.namesCups(last, top[0]) && f.isTitle(top); top = top[1:] {
		last = top[0]
		f.body, f.above = last.rest, last.number
		f.Notes = []string{fmt.Sprintf("skipped the title or header up to line %d, %.40q", last.number, last.phrases()[0])}
	}
	f.heading = strings.ToLower(cellAt(last.phrases(), 0)) // a title may be the name of the only column
	switch first := top[0]; {
	case f.namesCups(last, first) || f.heads(last, first):
		f.Names, f.Delimiter = last.names(), last.delimiter
		f.cups = []int{patternColumn(f.Names)} // for now, so that a # before it is a label
	case isJSON(first.text):
		return f.readJSON(first.text)
	case f.span.isIn([]string{f.heading}) || f.span == Span{"1", "1"} && slices.Contains(patternNames, f.heading):
		f.span = Span{}
	}
	if last.delimiter == ' ' && strings.Contains(strings.TrimSpace(last.text), "  ") && patternColumn(last.names()) >= 0 && f.span == (Span{}) {
		return fmt.Errorf("line %d: only spaces part these columns: save the table with --format csv, or put a # before a title", last.number)
	}
	return nil
}

// isTitle reports whether the first of some lines is no row. A row with a mistake in it is still one.
func (f *File) isTitle(lines []row) bool {
	cells := lines[0].phrases()
	switch {
	case len(cells) == 0 || isJSON(lines[0].text):
		return false
	case f.namesCups(lines[0], lines[1]) || lines[0].couldBeTitle() && f.namesCups(lines[1], lines[2]):
		return true
	}
	return !slices.ContainsFunc(cells, isPatternLike) && !isError(cells[0]) && !isMistypedRow(cells[0])
}

// phrases returns the cells from the first full one to the last, but not parted by spaces.
func (r row) phrases() []string {
	if r.delimiter == ' ' {
		return []string{strings.Join(r.cells, " ")}
	}
	return trimFront(trimEnd(r.cells))
}

// couldBeTitle is true of a row such as "Heap" or "Year,2026".
func (r row) couldBeTitle() bool {
	cells := r.phrases()
	return len(cells) == 1 && isNamedPattern(cells[0]) || len(cells) == 2 && isWords(cells[0]) && (isNumber(cells[1]) || isDate(cells[1]))
}

// names reads a row as a header.
func (r row) names() (names []string) {
	cells := r.cells
	if r.delimiter == ' ' {
		cells = spacedName.FindAllString(strings.Split(r.text, "#")[0], -1)
	}
	for _, cell := range cells {
		names = append(names, strings.ToLower(unquoted(cell)))
	}
	return names
}

// isNumbered is true of "0,1,2", "x,1,2,3" and ",0". With nothing before it, 1,2,3 is just a pattern.
func (r row) isNumbered() bool {
	at := slices.IndexFunc(r.cells, isNumber)
	from, count := valueOf(cellAt(r.cells, at)), 0
	for isNumber(cellAt(r.cells, at+count)) && valueOf(r.cells[at+count]) == from+count {
		count++
	}
	isLongEnough := count > 1 || at > 0 && (r.cells[0] == "" || isKnown(strings.ToLower(r.cells[0])))
	return isLongEnough && !isNumber(cellAt(r.cells, at+count)) && (from == 0 || from == 1 && at > 0)
}

// namesCups reports whether a line has a column of patterns or a series, and so is surely the header.
func (f *File) namesCups(line, below row) bool {
	if line.isNumbered() {
		isCorner := (line.cells[0] == "" || isKnown(line.names()[0])) && line.cells[0] != cellAt(below.cells, 0)
		return isCorner || f.span.isIn(line.names())
	}
	if named := line.phrases(); len(named) < 2 || !slices.ContainsFunc(named[1:], isWords) {
		return false // it is a title, or a label and its cups
	}
	return patternColumn(line.names()) >= 0 || seriesIn(slices.DeleteFunc(line.names(), isNumber)) != nil
}

// heads reports whether the last title is laid out as a header of the first row, whatever its names.
func (f *File) heads(title, first row) bool {
	names := trimEnd(title.names())
	if len(names) < 2 || len(trimFront(names)) < 2 && cellAt(first.cells, 0) == "" || title.delimiter != first.delimiter {
		return false
	}
	extra := len(trimEnd(first.cells)) - len(names) // R and pandas give no name to the column of row names
	isFromFrame := title.text[0] == '"' || title.text[0] == ' ' || len(seriesIn(names)) > 1
	switch {
	case f.span.isIn(names) || len(seriesIn(names)) == len(names):
		return true
	case title.delimiter != ' ':
		return extra == 0 || !isSentence(title.text)
	}
	return extra == 0 && !isSentence(title.text) || isFromFrame && (extra == 0 || extra == 1)
}
