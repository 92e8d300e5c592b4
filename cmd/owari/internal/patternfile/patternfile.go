// Package patternfile reads patterns as editors, spreadsheets and data frames save them.
//
// Each question about a file is answered in one place:
//
//   - top.go: where the rows begin, and whether the line above them is a header.
//   - columns.go: which columns hold the cups, by the names in a header or the keys in JSON.
//   - rows.go and json.go: which cells each row has.
//   - entry.go: what pattern those cells make, as cups or as piles.
//
// What fits two readings is refused, and the message names both. Nothing chooses the likelier.
package patternfile

import (
	"fmt"
	"iter"
	"strings"

	"example.org/owari/automaton"
)

// MaxSize is the limit of a file, in bytes.
const MaxSize = 256 << 20

// A File is a pattern file whose titles and header have been read.
type File struct {
	// Notes say what is skipped, and which columns are read. JSON adds to them as it is read.
	Notes []string
	// Delimiter parts the names of the header. It is 0 without one.
	Delimiter rune

	columns
	body     string // all that follows the titles and the header
	bodyLine int    // the number of its first line
}

// Names returns the names in the header, in lower case.
func (f *File) Names() []string { return f.names }

// A Row is a pattern, and what the file calls it, if anything.
type Row struct {
	automaton.Reading
	Label string
}

// Open decodes the bytes of a file, and finds where its patterns begin.
func Open(data string) (*File, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(text) { // before a split takes the memory
		if strings.Count(line, ",")+strings.Count(line, ";")+strings.Count(line, "\t") > automaton.MaxCups && !isJSON(text) {
			return nil, fmt.Errorf("a line has too many cups: the limit is %d, so use fewer", automaton.MaxCups)
		}
	}
	f := &File{body: text, bodyLine: 1}
	if err := f.readTop(); err != nil {
		return nil, err
	}
	return f, nil
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[Row, error] {
	unit, entries := "line", f.rows
	if isJSON(f.body) {
		unit, entries = "item", f.items
	} else if f.names == nil {
		entries = f.lines
	}
	return func(yield func(Row, error) bool) {
		for e, err := range entries {
			row := Row{Label: e.label}
			if err == nil {
				row.Reading, err = e.read(parser)
			}
			if err != nil {
				yield(Row{}, fmt.Errorf("%s %d: %w", unit, e.number, err))
				return
			}
			if !yield(row, nil) {
				return
			}
		}
	}
}
