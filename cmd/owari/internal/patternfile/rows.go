package patternfile

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/cmd/internal/kept"
)

// lines reads a body that has no header: each whole line is a pattern.
func (t top) lines(yield func(entry, error) bool) {
	number, meaning := t.bodyLine, t.meaning()
	for line := range strings.SplitSeq(t.body, "\n") {
		if cells := split(uncommented(line)); len(cells) > 0 {
			pattern, err := cupsIn(cells)
			if !yield(entry{number: number, pattern: pattern, meaning: meaning}, err) {
				return
			}
		}
		number++
	}
}

// A header is the line that names the columns of a table.
type header struct {
	columns
	delimiter rune
}

// rows reads the body of a table, where a quoted cell may run over several lines.
func (h *header) rows(t top) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for rest, number := t.body, t.bodyLine; rest != ""; {
			text, cells, err := nextRecord(rest, h.delimiter)
			if err != nil {
				yield(entry{number: number}, err)
				return
			}
			if !h.isPassedOver(text, tidy(cells)) && !yield(h.entry(number, cells)) {
				return
			}
			number += strings.Count(text, "\n")
			rest = rest[len(text):]
		}
	}
}

// width counts the cells of a line, the empty ones too.
func (h *header) width(line string) int {
	_, cells, _ := nextRecord(line, h.delimiter)
	return len(cells)
}

// isPassedOver is true of a blank row, the header again where two tables were joined, and a
// comment. A label may begin with a #, so a row with a pattern after its # is no comment.
func (h *header) isPassedOver(text string, cells []string) bool {
	if len(cells) == 0 || slices.EqualFunc(cells, h.names, strings.EqualFold) {
		return true
	}
	first := len(cells) - len(trimFront(cells))
	hasPattern := len(h.cups) > 0 && first < h.cups[0] && isPatternLike(cellAt(cells, h.cups[0]))
	return strings.HasPrefix(cells[first], "#") && !strings.Contains(uncommented(text), "#") && !hasPattern
}

// summaryLabel is that of a row which a spreadsheet has worked out from those above it.
var summaryLabel = regexp.MustCompile(`(?i)^(grand )?(totals?|sums?|mean|average)\W*$`)

func doubt(column string) error {
	return fmt.Errorf("cannot tell whether the column %.40s is a cup: remove it, or name the cups cup 1, cup 2 and other numbers id or total", column)
}

// entry reads one row of a table.
func (c columns) entry(number int, written []string) (entry, error) {
	cells := tidy(written)
	e := entry{number: number, board: strings.TrimSpace(uncommented(cellAt(cells, slices.Index(c.names, "board"))))}
	if at := slices.Index(c.names, "name"); at >= 0 || isLabel(cellAt(c.names, 0)) {
		e.label = kept.Name(cellAt(written, max(at, 0)))
	}
	for _, i := range c.doubtful {
		if isPatternLike(uncommented(cellAt(cells, i))) {
			return e, doubt(c.names[i])
		}
	}
	cups, err := c.cupsOf(cells)
	if err == nil {
		e.pattern, err = cupsIn(cups)
		e.meaning = meaningOf(c.names[c.cups[0]], c.names)
	}
	return e, err
}

// cupsOf returns the cells that hold the pattern. If the last name is a cup's, more cups may follow it.
func (c columns) cupsOf(cells []string) (cups []string, err error) {
	if len(c.cups) == 0 {
		return nil, errors.New("no column holds cups: name one pattern, or name them cup 1, cup 2 and so on")
	}
	for _, i := range c.cups {
		cups = append(cups, cellAt(cells, i))
	}
	before, beyond := cells[:min(c.cups[0], len(cells))], cells[min(len(c.names), len(cells)):]
	isWhole := isPatternName(c.names[c.cups[0]]) && len(trimFront(c.names)) > 1
	switch {
	case !isWhole && slices.ContainsFunc(before, summaryLabel.MatchString):
		return nil, errors.New("this row is a total or an average of the others: remove it, or give it another name")
	case !isWhole && slices.Max(c.cups) == len(c.names)-1:
		cups = append(cups, beyond...)
	case len(beyond) > 0 && !strings.HasPrefix(beyond[0], "#"):
		return nil, fmt.Errorf("%.40q stands past the header's last column: keep each pattern in its own cells", beyond[len(beyond)-1])
	}
	cups = tidy(strings.Split(uncommented(strings.Join(cups, "\t")), "\t"))
	// A data frame pads a pattern that is shorter than its row.
	for len(cups) > 0 && slices.Contains([]string{"", "NA", "NaN", "nan"}, cups[len(cups)-1]) {
		cups = cups[:len(cups)-1]
	}
	if len(cups) == 0 {
		return nil, fmt.Errorf("the column %.40s is empty: fill it in, or remove the row", c.names[c.cups[0]])
	}
	return cups, nil
}
