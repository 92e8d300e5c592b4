package patternfile

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.org/owari/cmd/internal/kept"
)

// rows reads the body of a table, where a quoted cell may run over several lines.
func (h *header) rows(t top) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		e := entry{where: "line", number: t.bodyLine}
		for rest := t.body; rest != ""; {
			text, cells, err := h.nextRecord(rest)
			label := kept.Name(cellAt(cells, h.label)) // with its quotes, which other cells lose
			cells = tidy(cells)
			if err == nil && !h.isPassedOver(text, cells) {
				e, err = h.entry(e.number, text, cells)
				e.label = label
				if err == nil && !yield(e, nil) {
					return
				}
			}
			if err != nil {
				yield(e, err)
				return
			}
			e.number += strings.Count(text, "\n")
			rest = rest[len(text):]
		}
	}
}

// nextRecord returns the text and the cells of the first row. A stray quote is harmless
// within one line, but it may not swallow the next.
func (h *header) nextRecord(body string) (text string, cells []string, err error) {
	text = body
	if end := strings.IndexByte(body, '\n'); end >= 0 {
		text = body[:end+1]
	}
	if !strings.Contains(text, `"`) {
		return text, strings.Split(text, string(h.delimiter)), nil
	}
	if strings.HasPrefix(text, "# ") {
		return text, split(text), nil
	}
	if before, _, commented := strings.Cut(text, `" #`); commented && strings.Count(before, `"`)%2 == 1 {
		body = before + `"`
	}
	r := newCSVReader(body, h.delimiter)
	cells, err = r.Read()
	if err == nil && int(r.InputOffset()) > len(text) {
		strict := newCSVReader(body, h.delimiter)
		strict.LazyQuotes = false
		cells, err = strict.Read()
		text = body[:strict.InputOffset()]
	}
	if err != nil {
		return "", nil, errors.New(`a quote (") is not closed at the end of its cell: remove it, or write it twice within quotes`)
	}
	return text, cells, nil
}

// isPassedOver is true of a blank row, a comment, and the header again where two tables were joined.
func (h *header) isPassedOver(text string, cells []string) bool {
	first := slices.IndexFunc(cells, filled)
	switch {
	case first < 0 || slices.EqualFunc(cells, h.written, strings.EqualFold):
		return true
	case !strings.HasPrefix(cells[first], "#"):
		return false
	}
	// A label may begin with a #, so a row with a pattern after it is no comment.
	patternAt := h.whole
	if patternAt < 0 {
		patternAt = slices.Min(h.cups)
	}
	if first < patternAt && patternAt < len(cells) && isPatternLike(cells[patternAt]) {
		return false
	}
	return !strings.Contains(uncommented(text), "#")
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

func (h *header) entry(line int, text string, cells []string) (entry, error) {
	cell := func(column int) string { return cellAt(cells, column) }
	e := entry{where: "line", number: line, board: strings.TrimSpace(uncommented(cell(h.board)))}
	if beyond := cell(len(h.names)); !h.open && len(cells) > len(h.names) && !strings.HasPrefix(beyond, "#") {
		return e, fmt.Errorf("%.40q stands past the header's last column: keep each pattern in its own cells", cells[len(cells)-1])
	}
	if h.whole >= 0 {
		e.pattern = strings.TrimSpace(uncommented(cell(h.whole)))
		if e.pattern == "" {
			return e, fmt.Errorf("the column %s is empty: fill it in, or remove the row", h.names[h.whole])
		}
		return e, nil
	}
	var cups []string
	for _, column := range h.cups {
		cups = append(cups, cell(column))
	}
	if h.open && len(cells) > len(h.names) {
		cups = append(cups, cells[len(h.names):]...)
	}
	cups = withoutPadding(withoutComment(cups, text))
	if len(cups) == 0 {
		return e, errors.New("the row has no cups: fill them in, or remove it")
	}
	var err error
	e.pattern, err = cupsIn(cups)
	return e, err
}

// withoutComment cuts off a comment that follows the cups in the text of their row.
func withoutComment(cups []string, text string) []string {
	at := slices.IndexFunc(cups, func(cup string) bool { return strings.Contains(cup, "#") })
	if at < 0 {
		return cups
	}
	if rest := text[max(strings.LastIndex(text, cups[at])-1, 0):]; uncommented(rest) == rest {
		return cups
	}
	cups[at], _, _ = strings.Cut(cups[at], "#")
	return tidy(cups[:at+1])
}

// withoutPadding drops what a data frame writes after a pattern that is shorter than its row.
func withoutPadding(cups []string) []string {
	for len(cups) > 0 && slices.Contains([]string{"", "NA", "NaN", "nan"}, cups[len(cups)-1]) {
		cups = cups[:len(cups)-1]
	}
	return cups
}
