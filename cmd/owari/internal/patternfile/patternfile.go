// Package patternfile reads patterns as editors, spreadsheets and data frames save them.
//
// No column is a cup because nothing else claims it: the header or the user must say so. What fits two readings
// is refused, with the --cups or the edit that settles it. JSON is turned into CSV, so one set of rules serves both.
package patternfile

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
)

// MaxSize is the limit of a file in bytes, and sampleSize is how many of them decide on its header and its columns.
const MaxSize, sampleSize = 256 << 20, 100_000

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

// Open decodes the bytes of a file, and finds its cups. If it refuses the columns, the File still has their Names.
func Open(data string, cups Span) (f *File, err error) {
	f = &File{span: cups, unit: "line"}
	f.body, err = decode(data)
	return f, cmp.Or(err, f.readHeader(), f.chooseCups())
}

// Patterns reads the patterns in order. An error names its line, and ends the sequence.
func (f *File) Patterns(parser automaton.Parser) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var last row
		for last = range f.rows(f.cups != nil) {
			r, err := f.read(last, parser)
			if err != nil {
				err = fmt.Errorf("%s %d: %w", f.unit, last.number, err)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
		if err := f.doubtTotal(last); err != nil {
			yield(Row{}, err)
		}
	}
}

// A row is the cells of one line, or of more if a quoted cell runs on, or else the reason why it has none.
type row struct {
	number     int
	text, rest string // its own, and all that follows
	delimiter  rune
	cells      []string
	err        error
}

// rows returns all of the body but blanks, comments, and the header again where two tables were joined.
// Without a header each line has its own delimiter, and spaces are one only if asked for.
func (f *File) rows(bySpaces bool) iter.Seq[row] {
	return func(yield func(row) bool) {
		for rest, number := f.body, f.above+1; rest != ""; {
			r := split(rest, f.Delimiter, bySpaces)
			r.number, r.rest, r.cells = number, rest[len(r.text):], f.withoutComment(r)
			isHeader := slices.EqualFunc(trimEnd(r.cells), trimEnd(f.Names), strings.EqualFold) && !isNumber(cellAt(r.cells, 0))
			isWanted := r.err != nil || len(trimEnd(r.cells)) > 0 && !isHeader
			if isWanted && !yield(r) || r.err != nil {
				return
			}
			number, rest = number+strings.Count(r.text, "\n"), r.rest
		}
	}
}

// sample returns the first rows, and the width of the widest row of all.
func (f *File) sample() (first []row, width int) {
	for r := range f.rows(true) {
		width = max(width, len(trimEnd(r.cells)))
		if r.err == nil && (len(first) < 3 || len(f.body)-len(r.rest) < sampleSize) {
			first = append(first, r)
		}
	}
	return first, width
}

var quotedOrComment = regexp.MustCompile(`"[^"]*"|[^\s,;] +# .*`)

// delimiterOf returns the first of tab, semicolon and comma that stands outside quotes, or else a space.
func delimiterOf(line string) rune {
	bare := strings.TrimRight(line, " \t")
	if strings.ContainsAny(bare, `"#`) {
		bare = quotedOrComment.ReplaceAllString(bare, "")
	}
	for _, delimiter := range "\t;," {
		if strings.ContainsRune(bare, delimiter) {
			return delimiter
		}
	}
	return ' '
}

// split returns the first row of a text. A stray quote is harmless within one line, but it may not swallow the next.
func split(text string, delimiter rune, bySpaces bool) row {
	line, _, _ := strings.Cut(text, "\n")
	if delimiter == 0 && isJSON(text) {
		return row{text: text, cells: []string{"["}}
	} else if delimiter == 0 {
		delimiter = delimiterOf(line)
	}
	r := row{text: text[:min(len(line)+1, len(text))], delimiter: delimiter, cells: []string{line}}
	readCSV := func(lazily bool) (end int) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, lazily, delimiter != '\t'
		r.cells, r.err = reader.Read()
		return int(reader.InputOffset())
	}
	switch {
	case strings.Count(line, string(delimiter)) > 2*automaton.MaxCups: // before a split takes the memory
		return row{err: fmt.Errorf("it has too many cups: the limit is %d, so use fewer", automaton.MaxCups)}
	case strings.Contains(line, `"`) && !strings.HasPrefix(line, "# "):
		if readCSV(true) > len(r.text) {
			r.text = text[:readCSV(false)]
		}
	case delimiter != ' ':
		r.cells = strings.Split(line, string(delimiter))
	case bySpaces:
		r.cells = slices.DeleteFunc(strings.Split(line, " "), func(cell string) bool { return cell == "" })
	}
	if r.err != nil {
		return row{err: fmt.Errorf(`a quote (") in %.40q is not closed at the end of its cell: remove it, or write it twice within quotes`, line)}
	}
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(strings.TrimPrefix(strings.TrimSuffix(cell, "\u200b"), "\ufeff")) // joined files keep their marks
	}
	return r
}

// namesWithHash matches a header in which a # is no comment: "#,cup 1" or "trial #,pattern".
var namesWithHash = regexp.MustCompile(`^([^#]*#[" ]*[,;\t])+([^#]*\pL[^#]*$|[01](\s*$|[,;\t][12]\b))|^[^#]*\pL[^#]*#[" \n]*$`)

// withoutComment cuts a row at its first #, unless that is in a header's name, a spreadsheet's error, or a label in a table.
func (f *File) withoutComment(r row) []string {
	if !strings.Contains(r.text, "#") || f.heading == "" && namesWithHash.MatchString(r.text) {
		return r.cells
	}
	for i, cell := range r.cells {
		at := strings.IndexByte(cell, '#')
		isLabel := f.Names != nil && f.cups != nil && i < f.cups[0] && isPatternLike(cellAt(r.cells, f.cups[0]))
		isRule := strings.HasPrefix(cell, "##") && len(trimEnd(r.cells)) == 1
		if at >= 0 && !isLabel && (isRule || !isError(cell[at:])) {
			return trimEnd(append(r.cells[:i], strings.TrimSpace(cell[:at])))
		}
	}
	return r.cells
}

// trimEnd and trimFront drop the empty cells outside the full ones.
func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func trimFront(cells []string) []string {
	return cells[max(slices.IndexFunc(cells, func(cell string) bool { return cell != "" }), 0):]
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}
