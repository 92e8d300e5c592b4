// Package patternfile reads patterns as editors, spreadsheets and data frames save them.
//
// No column is a cup because nothing else claims it: the header or the user must say so.
// What fits two readings is refused, with the --cups or the edit that settles it.
// JSON is turned into CSV, so one set of rules serves both.
package patternfile

import (
	"fmt"
	"iter"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// MaxSize is the limit of a file in bytes.
const MaxSize = 256 << 20

// A File is a table of patterns whose cups have been found.
type File struct {
	Notes     []string // what is skipped, and which columns are read
	Names     []string // those of the header, in lower case
	Delimiter rune     // what parts those names

	body    string // all that follows the titles and the header
	above   int    // the lines before it
	unit    string // what a row is called: a line or an item
	span    Span
	cups    []int  // their columns; nil if each whole row is a pattern
	heading string // the name over the first of them
}

// A Row is a pattern, and what the file calls it, if anything.
type Row struct {
	automaton.Reading
	Label string
}

// Open decodes a file, and finds its cups. If it refuses the columns, the File still has their Names.
func Open(data string, cups Span) (*File, error) {
	body, err := decode(data)
	f := &File{body: body, unit: "line", span: cups}
	if err != nil {
		return f, err
	}
	if err := f.readHeader(); err != nil {
		return f, err
	}
	return f, f.chooseCups()
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var last row // only if it has words, for a row of 10^7 numbers is too large to keep
		for r := range f.rows() {
			number := r.number
			last = row{}
			if strings.ContainsFunc(r.text, unicode.IsLetter) {
				last = r
			}
			pattern, err := f.read(r, parser)
			if err != nil {
				yield(Row{}, fmt.Errorf("%s %d: %w", f.unit, number, err))
				return
			}
			if !yield(pattern, nil) {
				return
			}
		}
		if f.mayBeTotal(last) {
			yield(Row{}, f.doubt(last, "may be a total: remove the row, or move it up if it is a pattern"))
		}
	}
}
