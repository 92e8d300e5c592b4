package patternfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/words"
)

// readTop passes the titles and the header, and chooses the columns.
func (f *File) readTop() error {
	var first, last string
	var titles, lastLine int
	var isSure bool
	for ; f.body != "" && !isSure && !isJSON(f.body); f.bodyLine++ {
		line, rest, _ := strings.Cut(f.body, "\n")
		names := namesIn(line)
		isSure = isSureHeader(names, split(firstRow(rest)))
		if !isSure && isRow(line) {
			break
		}
		if len(names) > 0 {
			titles++
			first, last, lastLine = cmp.Or(first, line), line, f.bodyLine
		}
		f.body = rest
	}
	if titles > 0 {
		f.Notes = []string{fmt.Sprintf("skipped %s of title or header, from %.40q", words.Count(titles, "line"), first)}
	}
	f.meaning = meaningOf(cellAt(trimFront(namesIn(last)), 0), nil) // a title may be the name of the only column
	if isJSON(f.body) {
		return nil
	}
	if err := f.readHeader(last, isSure); err != nil {
		return fmt.Errorf("line %d: %w", lastLine, err)
	}
	if titles > 0 {
		f.Notes = append(f.Notes, f.describe())
	}
	return f.checkFirstRow()
}

// namesIn returns the cells of a line in lower case, without its comment.
func namesIn(line string) []string {
	line = strings.ToLower(line)
	if namesWithHash.MatchString(line) {
		return split(line)
	}
	return split(uncommented(line))
}

// firstRow returns the first line that is neither blank nor a comment.
func firstRow(text string) string {
	for line := range strings.SplitSeq(text, "\n") {
		if len(split(uncommented(line))) > 0 {
			return line
		}
	}
	return ""
}

// isLoneName is true of a single name, unless an index stands before it. It may head any number of cells.
func isLoneName(names, row []string) bool {
	return len(names) < 2 || len(trimFront(names)) < 2 && cellAt(row, 0) == ""
}

// isSureHeader reports whether names say where the cups are. Bare numbers do so only after a label, as in ",0,1,2".
func isSureHeader(names, row []string) bool {
	if isLoneName(names, row) {
		return false
	}
	isLabelled := (isLabel(names[0]) || isIndex(names[0])) && names[0]+cellAt(row, 0) != ""
	if numbers := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isNumber(name) }); len(numbers) > 0 {
		return isLabelled && (countsFrom(0, numbers) || countsFrom(1, numbers)) || slices.ContainsFunc(names, isPatternName)
	}
	return slices.ContainsFunc(names, namesCups) || seriesStem(names) != "" && !isPatternLike(names[0]) || isLabelled && isTotal(names[1])
}

// readHeader takes the last title for the header if it is sure to be one, or fits the first row.
func (f *File) readHeader(line string, isSure bool) error {
	below := firstRow(f.body)
	delimiter := delimiterOf(line)
	_, written, _ := nextRecord(line, delimiter) // an open quote is reported with its row
	_, cells, _ := nextRecord(below, delimiter)
	names, row := namesIn(line), tidy(cells)
	// R's write.table quotes the name of each row, and gives their column none.
	if strings.HasPrefix(line, `"`) && strings.HasPrefix(below, `"`) && len(cells) == len(written)+1 {
		names = slices.Insert(names, 0, "")
	}
	unnamed := make([]string, max(0, len(written)-len(names)))
	c := chooseColumns(slices.Concat(names, unnamed), row)
	_, needsHeader := joinCups(row)
	leftOut := withNumbers(c.leftOut(), row)
	// Prose has a space after each comma. A header has one only if its rows have.
	fits := len(cells) == len(names) && strings.Contains(line, ", ") == strings.Contains(below, ", ")
	isUnexplained := func(i int) bool { return !isIndex(c.names[i]) && !isTotal(c.names[i]) }
	switch {
	case isSure:
	case strings.Contains(line, "  ") && slices.ContainsFunc(tidy(strings.Split(line, "  ")), isResult):
		return errors.New("only spaces part these columns: save the table with --format csv, or put a # before a title")
	case isLoneName(names, row) || len(cells) < 2 || len(row) > len(c.names) || len(c.cups) == len(c.names) && !fits:
		return nil
	case needsHeader == nil && leftOut != nil && (!fits || len(c.cups) < 2 || slices.ContainsFunc(leftOut, isUnexplained)):
		return fmt.Errorf("cannot tell whether %.40q is a title, or a header that leaves out %s: put a # before a title, or %s",
			line, c.list(leftOut), nameTheCups)
	}
	f.columns, f.Delimiter = c, delimiter
	return nil
}

// checkFirstRow refuses a first row that may as well be a title or a header.
func (f *File) checkFirstRow() error {
	line, rest, _ := strings.Cut(f.body, "\n")
	switch cells, next := trimFront(namesIn(line)), trimFront(namesIn(firstRow(rest))); {
	case f.names != nil || len(next) == 0:
	case len(cells) == 1 && isNamedPattern(cells[0]) && !isNamedPattern(next[0]):
		return fmt.Errorf("line %d: cannot tell whether %.40q is a title or the pattern of that name: "+
			"put a # before a title, or move the pattern further down", f.bodyLine, line)
	case len(cells) > 1 && countsFrom(0, cells):
		return fmt.Errorf("line %d: cannot tell whether %.40q is a header or a pattern: "+
			"put a # before a header, or leave out the pattern's first 0", f.bodyLine, line)
	}
	return nil
}
