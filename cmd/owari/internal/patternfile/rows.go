package patternfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/cmd/internal/kept"
)

// lines reads a body that has no header: each whole line is a pattern.
func (f *File) lines(yield func(entry, error) bool) {
	number := f.bodyLine
	for line := range strings.SplitSeq(f.body, "\n") {
		cells := split(uncommented(line))
		if len(cells) > 0 && !yield(entry{number: number, cups: cells, meaning: f.meaning}, nil) {
			return
		}
		number++
	}
}

// rows reads the body of a table, where a quoted cell may run over several lines.
func (f *File) rows(yield func(entry, error) bool) {
	for rest, number := f.body, f.bodyLine; rest != ""; {
		text, cells, err := nextRecord(rest, f.Delimiter)
		if err != nil {
			yield(entry{number: number}, err)
			return
		}
		if !f.isPassedOver(text, tidy(cells)) && !yield(f.entry(number, cells)) {
			return
		}
		number += strings.Count(text, "\n")
		rest = rest[len(text):]
	}
}

// isPassedOver is true of a blank row, the header again where two tables were joined, and a
// comment. A label may begin with a #, so a row with a pattern after its # is no comment.
func (c columns) isPassedOver(text string, cells []string) bool {
	if len(cells) == 0 || slices.EqualFunc(cells, trimEnd(c.names), strings.EqualFold) {
		return true
	}
	first := len(cells) - len(trimFront(cells))
	hasPattern := len(c.cups) > 0 && first < c.cups[0] && isPatternLike(cellAt(cells, c.cups[0]))
	return strings.HasPrefix(cells[first], "#") && !strings.Contains(uncommented(text), "#") && !hasPattern
}

// summaryLabel matches the label of a row which a spreadsheet has worked out from those above it.
var summaryLabel = regexp.MustCompile(`(?i)^(grand )?(totals?|sums?|mean|average)\W*$`)

// entry reads one row of a table.
func (c columns) entry(number int, written []string) (entry, error) {
	cells := tidy(written)
	for i, cell := range cells {
		isComment := uncommented(cell) != cell && !strings.HasPrefix(cell, "##") // ### is a number that did not fit
		if isComment && (i >= len(c.names) || slices.Contains(c.cups, i)) {      // but a label may hold a #
			cells = trimEnd(append(cells[:i], uncommented(cell)))
			break
		}
	}
	e := entry{number: number, board: uncommented(cellAt(cells, slices.Index(c.names, "board"))), meaning: c.meaning}
	if at := slices.Index(c.names, "name"); at >= 0 || isLabel(cellAt(c.names, 0)) || isIndex(cellAt(c.names, 0)) {
		e.label = kept.Name(cellAt(written, max(at, 0)))
	}
	for _, i := range c.cups {
		e.cups = append(e.cups, cellAt(cells, i))
	}
	switch doubtful := withNumbers(c.doubtful, cells); {
	case c.cups == nil:
		return e, errors.New("no column holds cups: name one pattern, or " + nameTheCups)
	case doubtful != nil:
		return e, fmt.Errorf("cannot tell whether the cups are only under %s, or under %s: %s, and other numbers id, total or note",
			c.list(c.cups), c.list(doubtful), nameTheCups)
	case len(cells) > len(c.names):
		return e, fmt.Errorf("%.40q stands past the header's last column: name each column, or put a # before a title", cells[len(cells)-1])
	case !isPatternName(c.names[c.cups[0]]) && slices.ContainsFunc(cells[:min(c.cups[0], len(cells))], summaryLabel.MatchString):
		return e, errors.New("this row is a total or an average of the others: remove it, or give it another name")
	case len(trimEnd(e.cups)) == 0:
		return e, fmt.Errorf("the column %s is empty: fill it in, or remove the row", c.list(c.cups[:1]))
	}
	return e, nil
}

const nameTheCups = "name the cups cup 1, cup 2 and so on"

// withNumbers returns the columns, among some, in which a row has a number.
func withNumbers(some []int, row []string) (found []int) {
	for _, i := range some {
		if isNumber(uncommented(cellAt(row, i))) {
			found = append(found, i)
		}
	}
	return found
}
