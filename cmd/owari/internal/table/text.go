package table

import (
	"bufio"
	"slices"
	"strings"
)

const (
	// WidestAligned is the most that a cell widens its column to. A wider one sticks out.
	WidestAligned = 64
	mostHeldBack  = 256 << 10 // bytes of rows that wait to be aligned with each other
)

// A textEncoder writes for people: prose, or columns that are aligned over as many
// rows as it can hold back.
type textEncoder[R any] struct {
	out    *bufio.Writer
	layout Layout[R]

	widths  []int
	numeric []bool     // for each column, whether it is aligned at the right
	held    [][]string // rows that are not yet written
	size    int        // the bytes of the held rows
}

func newTextEncoder[R any](out *bufio.Writer, layout Layout[R]) *textEncoder[R] {
	if layout.Head != nil {
		out.WriteString(layout.Head())
	}
	layout.Columns = slices.DeleteFunc(slices.Clone(layout.Columns), func(c Column[R]) bool { return c.Obvious })
	return &textEncoder[R]{out: out, layout: layout}
}

func (e *textEncoder[R]) row(row R) {
	if e.layout.Prose != nil {
		e.out.WriteString(e.layout.Prose(row))
		return
	}
	first := e.widths == nil
	var names, texts []string
	for _, c := range e.layout.Columns {
		cell := c.Cell(row)
		if first {
			names = append(names, c.Name)
			e.widths = append(e.widths, c.Width)
			e.numeric = append(e.numeric, cell.kind != words && cell.kind != numberRow)
		}
		texts = append(texts, cell.forPeople())
	}
	if first {
		e.hold(names)
	}
	e.hold(texts)
	if e.size > mostHeldBack {
		e.release()
	}
}

func (e *textEncoder[R]) hold(texts []string) {
	for i, text := range texts {
		e.size += len(text) + 1
		if len(text) <= WidestAligned {
			e.widths[i] = max(e.widths[i], len(text))
		}
	}
	e.held = append(e.held, texts)
}

func (e *textEncoder[R]) release() {
	for _, texts := range e.held {
		for i, text := range texts {
			padding := strings.Repeat(" ", max(e.widths[i]-len(text), 0))
			if e.numeric[i] {
				texts[i] = padding + text
			} else {
				texts[i] = text + padding
			}
		}
		e.out.WriteString(strings.TrimRight(strings.Join(texts, "  "), " "))
		e.out.WriteByte('\n')
	}
	e.held, e.size = e.held[:0], 0
}

func (e *textEncoder[R]) end(complete bool) {
	if complete && e.layout.Foot != nil {
		e.out.WriteString(e.layout.Foot())
	}
}
