// Package patternfile reads one pattern a line, as editors and spreadsheets save them.
package patternfile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"example.org/owari/automaton"
)

// MaxSize is the limit of a file, in bytes.
const MaxSize = 256 << 20

// A File is a pattern file whose titles and header have been read.
type File struct {
	// Skipped counts the title and header lines above the first pattern, and Title is
	// the first of them.
	Skipped int
	Title   string

	body     string
	bodyLine int // the number of its first line

	labelled  bool   // a row's first cell is no cup
	column    string // of the patterns, if it is one of several in the header
	header    []string
	delimiter rune
}

// A Row is a pattern, and what the file calls it, if anything.
type Row struct {
	automaton.Reading
	Label string
}

// Open decodes the bytes of a file, and finds where its patterns begin.
func Open(data string) (*File, error) {
	text, err := decode(data)
	if err == nil {
		err = checkWidth(text)
	}
	if err != nil {
		return nil, err
	}
	f := &File{body: text, bodyLine: 1}
	return f, f.skipTitles()
}

// checkWidth refuses a line of more cells than a pattern has cups, before it is split.
func checkWidth(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > automaton.MaxCups && strings.Count(line, ",")+strings.Count(line, ";")+strings.Count(line, "\t") > automaton.MaxCups {
			return fmt.Errorf("line %d: too many cups: the limit is %d, so use fewer", number, automaton.MaxCups)
		}
	}
	return nil
}

// Reads says in words which part of a row is taken as its pattern.
func (f *File) Reads() string {
	switch {
	case f.column != "":
		return "the column " + f.column
	case f.labelled:
		return "all columns but the first as cups"
	}
	return "each whole row as a pattern"
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[Row, error] {
	rows, read := f.lines, f.readCups
	if f.column != "" {
		rows, read = f.records, f.readColumn
	}
	return func(yield func(Row, error) bool) {
		for line, cells := range rows {
			if len(cells) == 0 {
				continue
			}
			r, err := read(parser, cells)
			if err != nil {
				err = fmt.Errorf("line %d: %w", line, err)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

func (f *File) lines(yield func(line int, cells []string) bool) {
	number := f.bodyLine
	for line := range strings.SplitSeq(f.body, "\n") {
		if !yield(number, split(line)) {
			return
		}
		number++
	}
}

// records is lines for a table with a header, where a quoted cell may run over several lines.
func (f *File) records(yield func(line int, cells []string) bool) {
	r := newCSVReader(strings.NewReader(f.body), f.delimiter)
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		line, _ := r.FieldPos(0)
		cells = tidy(cells)
		first := slices.IndexFunc(cells, filled)
		if first < 0 || uncommented(cells[first]) == "" || slices.EqualFunc(cells, f.header, strings.EqualFold) {
			continue // a comment, or the header again where two tables were joined
		}
		if !yield(f.bodyLine+line-1, cells) {
			return
		}
	}
}

func (f *File) readCups(parser automaton.Parser, cells []string) (row Row, err error) {
	if f.labelled {
		row.Label, cells = cells[0], cells[1:]
		if len(cells) == 0 {
			return Row{}, fmt.Errorf("%.40q has no cups: fill them in, or remove the row", row.Label)
		}
	}
	text, err := cupsIn(cells)
	if err != nil {
		return Row{}, err
	}
	row.Reading, err = parser.Read(text)
	return row, err
}

func (f *File) readColumn(parser automaton.Parser, cells []string) (row Row, err error) {
	cell := func(column string) string {
		if at := slices.Index(f.header, column); at >= 0 && at < len(cells) {
			return uncommented(cells[at])
		}
		return ""
	}
	switch {
	case len(cells) > len(f.header) && !strings.HasPrefix(cells[len(f.header)], "#"):
		return Row{}, fmt.Errorf("%.40q stands past the header's last column: keep each pattern in one cell, with spaces between its cups", cells[len(f.header)])
	case cell(f.column) == "":
		return Row{}, fmt.Errorf("the column %s is empty: fill it in, or remove the row", f.column)
	case cell("board") != "":
		board, err := automaton.ParseBoard(cell("board"))
		if err != nil {
			return Row{}, err
		}
		if parser.OnlyBoard && board != parser.Board {
			return Row{}, fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board)
		}
		parser.Board, parser.OnlyBoard = board, true
	}
	row.Label = cell("name")
	row.Reading, err = parser.Read(cell(f.column))
	return row, err
}
