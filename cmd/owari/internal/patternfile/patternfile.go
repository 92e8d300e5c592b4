// Package patternfile reads patterns as editors, spreadsheets and data frames save them.
//
// A file is JSON, or it is lines. Each question about it is answered in one place:
//
//   - titles.go: where the rows begin, and whether the line above them is a header.
//   - columns.go: which columns hold the cups, by the names in a header or the keys in JSON.
//   - rows.go: what a row holds. Each is read or reported, except blank rows, comments and
//     a repeat of the header.
//   - piles.go: whether its numbers are cups or piles.
//
// What these rules leave open is refused with its cause.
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
	// Note says what was skipped and what is read, unless that goes without saying.
	Note string
	// Names are those of the header in lower case, and Delimiter parts them. A file may have none.
	Names     []string
	Delimiter rune

	titles  int
	unit    string // what a message counts: "line" or "item"
	entries iter.Seq2[entry, error]
}

// An entry is the text of one pattern, with what stands beside it.
type entry struct {
	number                int
	pattern, board, label string
	meaning               meaning
}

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
	if isJSON(text) {
		return &File{unit: "item", entries: jsonEntries(text)}, nil
	}
	if err := checkWidth(text); err != nil {
		return nil, err
	}
	top := readTop(text)
	h, err := top.header()
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", top.lastTitleLine, err)
	}
	f := &File{Note: top.note(h), titles: top.titles, unit: "line", entries: top.lines}
	if h != nil {
		f.Names, f.Delimiter = h.names, h.delimiter
		f.entries = h.rows(top)
	}
	return f, nil
}

// checkWidth refuses a line of more cells than a pattern has cups, before it is split.
func checkWidth(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.Count(line, ",")+strings.Count(line, ";")+strings.Count(line, "\t") > automaton.MaxCups {
			return fmt.Errorf("line %d: too many cups: the limit is %d, so use fewer", number, automaton.MaxCups)
		}
	}
	return nil
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for e, err := range f.entries {
			row := Row{Label: e.label}
			if err == nil {
				row.Reading, err = e.read(parser)
			}
			if err != nil {
				yield(Row{}, fmt.Errorf("%s %d: %w", f.unit, e.number, err))
				return
			}
			if !yield(row, nil) {
				return
			}
		}
	}
}

func (e entry) read(parser automaton.Parser) (automaton.Reading, error) {
	if e.board != "" {
		board, err := automaton.ParseBoard(e.board)
		if err != nil {
			return automaton.Reading{}, err
		}
		if parser.OnlyBoard && board != parser.Board {
			return automaton.Reading{}, fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board)
		}
		parser.Board, parser.OnlyBoard = board, true
	}
	return e.meaning.read(e.pattern, parser)
}
