package patternfile

import (
	"encoding/csv"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// A row is one line, or more if a quoted cell runs on.
type row struct {
	number     int
	text, rest string // its own, and all that follows
	delimiter  rune
	cells      []string // spaces part them only in a line with quotes
	err        error    // why it has no cells
}

func (r row) isSpaced() bool { return r.delimiter == ' ' && !strings.Contains(r.text, `"`) }

// columns returns the cells, parted by spaces if nothing else parts them.
func (r row) columns() []string {
	if !r.isSpaced() {
		return r.cells
	}
	return slices.DeleteFunc(strings.Split(cellAt(r.cells, 0), " "), func(cell string) bool { return cell == "" })
}

func (r row) width() int { return len(trimEnd(r.columns())) }

func (r row) line() string { return strings.TrimSpace(r.text) }

// rows returns the body without its blanks and comments.
func (f *File) rows() iter.Seq[row] {
	return func(yield func(row) bool) {
		for rest, number := f.body, f.above+1; rest != ""; {
			r := firstRow(rest, f.Delimiter)
			r.number, r.rest = number, rest[len(r.text):]
			r.cells = f.withoutComment(r)
			rest, number = r.rest, number+strings.Count(r.text, "\n")
			if !f.isSkipped(r) && !yield(r) {
				return
			}
		}
	}
}

// isSkipped is true of a blank row, and of the header again where two tables were joined.
func (f *File) isSkipped(r row) bool {
	cells := trimEnd(r.cells)
	if len(cells) == 0 {
		return r.err == nil
	}
	return slices.EqualFunc(cells, trimEnd(f.Names), strings.EqualFold) && !isNumber(cells[0])
}

// sample returns the first rows, which decide on the header and the columns.
func (f *File) sample() (rows []row) {
	const enoughBytes = 100_000
	for r := range f.rows() {
		rows = append(rows, r)
		if len(rows) > 1 && len(f.body)-len(r.rest) > enoughBytes {
			break
		}
	}
	return rows
}

// width returns the number of columns in the whole file.
func (f *File) width() int {
	width := len(f.Names)
	for r := range f.rows() {
		width = max(width, r.width())
	}
	return width
}

// firstRow parts the first row of a text into cells. Without a header, each line has its own delimiter.
func firstRow(text string, delimiter rune) row {
	line, _, _ := strings.Cut(text, "\n")
	if delimiter == 0 {
		if isJSON(text) {
			return row{text: text, cells: []string{text}}
		}
		delimiter = delimiterOf(line)
	}
	r := row{text: text[:min(len(line)+1, len(text))], delimiter: delimiter}
	switch {
	case strings.Count(line, string(delimiter)) > 2*automaton.MaxCups: // before a split takes the memory
		r.err = fmt.Errorf("it has too many cups: the limit is %d, so use fewer", automaton.MaxCups)
	case strings.Contains(line, `"`) && !strings.HasPrefix(line, "# "):
		r.readQuoted(text)
	case delimiter == ' ':
		r.cells = []string{line}
	default:
		r.cells = strings.Split(line, string(delimiter))
	}
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimFunc(cell, isInvisible)
	}
	return r
}

// isInvisible is also true of the marks that joined files keep.
func isInvisible(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b' }

// readQuoted reads a row as CSV. A stray quote is harmless within its line, but may not swallow the next.
func (r *row) readQuoted(text string) {
	reader := r.csvReader(text)
	reader.LazyQuotes = true
	cells, err := reader.Read()
	if int(reader.InputOffset()) > len(r.text) {
		cells, err = r.csvReader(text).Read()
	}
	if err != nil {
		r.err = fmt.Errorf(`a quote (") in %.40q is not closed at the end of its cell: `+
			"remove it, or write it twice within quotes", r.line())
		return
	}
	r.cells, r.text = cells, text[:reader.InputOffset()]
}

func (r *row) csvReader(text string) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = r.delimiter
	reader.TrimLeadingSpace = r.delimiter != '\t'
	return reader
}

var quotedOrComment = regexp.MustCompile(`"[^"]*"|[^\s,;] +# .*`)

// delimiterOf returns the first of tab, semicolon and comma that stands outside quotes, or else a space.
func delimiterOf(line string) rune {
	line = strings.TrimRight(line, " \t")
	if strings.ContainsAny(line, `"#`) {
		line = quotedOrComment.ReplaceAllString(line, "")
	}
	for _, delimiter := range "\t;," {
		if strings.ContainsRune(line, delimiter) {
			return delimiter
		}
	}
	return ' '
}

// withoutComment cuts a row at the first # that begins a comment.
func (f *File) withoutComment(r row) []string {
	for i, cell := range r.cells {
		if at := strings.IndexByte(cell, '#'); at >= 0 && f.isComment(cell[at:], r, i) {
			return append(r.cells[:i], strings.TrimSpace(cell[:at]))
		}
	}
	return r.cells
}

// isComment judges the end of a cell, from its #.
func (f *File) isComment(end string, r row, column int) bool {
	switch {
	case isError(end):
		return false
	case len(trimEnd(r.cells)) == 1:
		return true
	case strings.Trim(end, "#") == "": // a name such as "Trial #", or a spreadsheet's ###
		return false
	case f.holdsFreeText(column): // a label such as #1, if a pattern stands beside it
		return !slices.ContainsFunc(r.cells, isPatternLike)
	}
	return true
}

func (f *File) holdsFreeText(column int) bool {
	return column < len(f.Names) && f.Names[column] != "board" && !slices.Contains(f.cups, column)
}
