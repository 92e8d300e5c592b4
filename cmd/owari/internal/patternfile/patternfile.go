// Package patternfile reads one pattern a line, as editors and spreadsheets save them.
package patternfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
)

// MaxSize is the limit of a file, in bytes.
const MaxSize = 256 << 20

// patternColumns are the names of a column that holds patterns, in order of preference.
var patternColumns = []string{"pattern", "start", "cycle", "slowest"}

// A File is a pattern file whose titles and header have been read.
type File struct {
	// Skipped counts the title and header lines above the first pattern, and Title is
	// the first of them.
	Skipped int
	Title   string
	// Column names the column that is read, if there are several.
	Column string

	body      string
	bodyLine  int // the number of its first line
	delimiter rune
	header    []string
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
	for ; f.body != "" && f.Column == ""; f.bodyLine++ {
		line, rest, _ := strings.Cut(f.body, "\n")
		if cells := split(strings.ToLower(line)); len(cells) > 0 {
			if !f.takeHeader(line, cells) && !isTitle(cells) {
				break
			}
			f.Skipped, f.Title = f.Skipped+1, cmp.Or(f.Title, strings.TrimSpace(line))
		}
		f.body = rest
	}
	return f, nil
}

// checkWidth refuses a line of more cells than a pattern has cups, before it is split.
func checkWidth(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > automaton.MaxCups && strings.Count(line, ",")+strings.Count(line, ";")+strings.Count(line, "\t") > automaton.MaxCups {
			return fmt.Errorf("line %d: too many cups: the limit is %d, so use fewer", number, automaton.MaxCups)
		}
	}
	return nil
}

// takeHeader reports whether the cells name a column of patterns, and if there are
// other columns too, settles on reading that one.
func (f *File) takeHeader(line string, cells []string) bool {
	at := slices.IndexFunc(patternColumns, func(name string) bool { return slices.Contains(cells, name) })
	if at >= 0 && slices.IndexFunc(cells, filled) < len(cells)-1 {
		f.Column, f.header, f.delimiter = patternColumns[at], cells, delimiterOf(line)
	}
	return at >= 0
}

var (
	word        = regexp.MustCompile(`\pL{2,}`)
	number      = regexp.MustCompile(`\d+`)
	letterFirst = regexp.MustCompile(`^[^\d\pL]*\pL`)
	notation    = regexp.MustCompile(`^(marching|augmented|random):\S|@(ring|line)`)
)

// isTitle tells words for people from a pattern, even from one with a mistake in it.
func isTitle(cells []string) bool {
	text := strings.TrimSpace(strings.Join(cells, " "))
	text = text[:min(len(text), 1000)]
	isName := func(n automaton.Named) bool { return n.Name == text }
	numbers := 0
	for _, cell := range cells {
		if _, err := automaton.ParseCount(cell, 0, automaton.MaxStep); err == nil {
			numbers++
		}
	}
	if numbers >= 2 || notation.MatchString(text) || slices.ContainsFunc(automaton.NamedPatterns(), isName) {
		return false
	}
	return letterFirst.MatchString(text) || len(word.FindAllString(text, -1)) >= len(number.FindAllString(text, -1))
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[automaton.Reading, error] {
	rows, read := f.lines, readCups
	if f.Column != "" {
		rows, read = f.records, f.readColumn
	}
	return func(yield func(automaton.Reading, error) bool) {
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

func readCups(parser automaton.Parser, cells []string) (automaton.Reading, error) {
	text, err := cupsIn(cells)
	if err != nil {
		return automaton.Reading{}, err
	}
	return parser.Read(text)
}

func (f *File) readColumn(parser automaton.Parser, cells []string) (automaton.Reading, error) {
	cell := func(column string) string {
		if at := slices.Index(f.header, column); at >= 0 && at < len(cells) {
			return uncommented(cells[at])
		}
		return ""
	}
	switch {
	case len(cells) > len(f.header) && !strings.HasPrefix(cells[len(f.header)], "#"):
		return automaton.Reading{}, fmt.Errorf("%.40q stands past the header's last column: keep each pattern in one cell, with spaces between its cups", cells[len(f.header)])
	case cell(f.Column) == "":
		return automaton.Reading{}, fmt.Errorf("the column %s is empty: fill it in, or remove the row", f.Column)
	case cell("board") != "":
		board, err := automaton.ParseBoard(cell("board"))
		if err != nil {
			return automaton.Reading{}, err
		}
		if parser.OnlyBoard && board != parser.Board {
			return automaton.Reading{}, fmt.Errorf("the row's board is %v, but %v was asked for: name only one of them", board, parser.Board)
		}
		parser.Board, parser.OnlyBoard = board, true
	}
	return parser.Read(cell(f.Column))
}
