package patternfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A header says which cells of each row hold what.
type header struct {
	delimiter rune
	written   []string // as the file has it
	names     []string // in lower case, and with one for a column of row names that has none

	whole int   // the column of whole patterns, or -1
	cups  []int // or else those of the cups
	// open lets cups go on past the last name.
	open         bool
	board, label int
}

// header returns nil if the last title is no header.
func (t top) header() (*header, error) {
	line := t.lastTitle
	if !isHeader(split(line), t.body) {
		line = uncommented(line)
	}
	h := &header{delimiter: delimiterOf(line), written: split(line), whole: -1}
	h.names = lowered(h.written)
	firstRow := split(firstLine(t.body))
	// R's write.table quotes the name of each row, and gives their column none.
	if strings.HasPrefix(line, `"`) && strings.HasPrefix(t.body, `"`) && h.width(firstLine(t.body)) == h.width(line)+1 {
		h.names = slices.Insert(h.names, 0, "")
	}
	named := slices.DeleteFunc(slices.Clone(h.names), func(name string) bool { return name == "" })
	// Under one name alone there is a list, unless an index stands before it.
	if len(named) == 0 || len(named) == 1 && !isHeader(h.names, t.body) {
		return nil, checkAligned(named)
	}
	h.board = slices.Index(h.names, "board")
	h.label = slices.Index(h.names, "name")
	if h.label < 0 && isLabel(h.names[0]) {
		h.label = 0
	}
	for _, name := range slices.Backward(patternColumns) {
		if at := slices.Index(h.names, name); at >= 0 {
			h.whole = at
		}
	}
	if h.whole >= 0 && len(named) > 1 {
		return h, nil
	}
	h.whole = -1
	// A title may have a comma in it. Then it fits neither the row below, nor any name known here.
	if h.width(firstLine(t.body)) != len(h.names) && !slices.ContainsFunc(h.names, isKnown) {
		return nil, nil
	}
	return h, h.chooseCups(firstRow)
}

// width counts the cells of a line, the empty ones too.
func (h *header) width(line string) int {
	cells, err := newCSVReader(line, h.delimiter).Read()
	if err != nil {
		return 0
	}
	return len(cells)
}

// reads says in words which part of a row is taken as its pattern.
func (h *header) reads() string {
	switch {
	case h == nil:
		return "each whole row as a pattern"
	case h.whole >= 0:
		return "the column " + h.names[h.whole]
	}
	const mostNamed = 6
	var names []string
	for _, i := range h.cups {
		names = append(names, cmp.Or(h.names[i], fmt.Sprint("column ", i+1)))
	}
	if len(names) > mostNamed {
		names = slices.Replace(names, 2, len(names)-1, "...")
	}
	return fmt.Sprintf("the cups from %.120s", strings.Join(names, ", "))
}
