package patternfile

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var quoted = regexp.MustCompile(`"[^"]*"`)

// delimiterOf returns the first of tab, semicolon and comma that stands outside quotes.
// R puts just a space between its quoted names.
func delimiterOf(line string) rune {
	bare := strings.Trim(line, " \t")
	if strings.Contains(line, `"`) {
		bare = quoted.ReplaceAllString(bare, `"`)
	}
	for _, d := range "\t;," {
		if strings.ContainsRune(bare, d) {
			return d
		}
	}
	if strings.HasPrefix(bare, `" "`) {
		return ' '
	}
	if strings.HasPrefix(line, "\t") {
		return '\t'
	}
	return ','
}

// split returns the cells of one line, which has its own delimiter.
func split(line string) []string {
	_, cells, _ := nextRecord(line, delimiterOf(line)) // only a second line can make it fail
	return tidy(cells)
}

// nextRecord returns the text and the cells of the first row. A stray quote is harmless
// within one line, but it may not swallow the next.
func nextRecord(body string, delimiter rune) (text string, cells []string, err error) {
	text = body
	if end := strings.IndexByte(body, '\n'); end >= 0 {
		text = body[:end+1]
	}
	if !strings.Contains(text, `"`) || strings.HasPrefix(text, "# ") {
		return text, strings.Split(text, string(delimiter)), nil
	}
	read := func(lazily bool) (end int64) {
		r := csv.NewReader(strings.NewReader(body))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = delimiter, lazily, delimiter != '\t'
		cells, err = r.Read()
		return r.InputOffset()
	}
	if read(true) > int64(len(text)) {
		text = body[:read(false)]
	}
	if err != nil {
		return "", nil, errors.New(`a quote (") is not closed at the end of its cell: remove it, or write it twice within quotes`)
	}
	return text, cells, nil
}

// errorValue matches what a spreadsheet writes in a cell that it could not work out or fit, in any
// language: #DIV/0!, #N/A, #NV, and ### beside other cells.
var errorValue = regexp.MustCompile(`^[^#]*(#[\p{Lu}¡¿/0]+[!?]|#N[/.]?[A-Z]{1,2}\b|#+"?[,;\t][,;\t" ]*[#\d]|[,;\t]"?##+[",;\t]*$)`)

// uncommented cuts text at its comment. A # begins one unless it is a spreadsheet's error, which must be refused.
func uncommented(text string) string {
	if before, _, found := strings.Cut(text, "#"); found && !errorValue.MatchString(text) {
		return strings.TrimRight(before, " ")
	}
	return text
}

var quoteMarks = strings.NewReplacer(`"`, " ", "“", " ", "”", " ")

// tidy strips cells of quotes and spaces, and drops the empty ones at the end.
func tidy(written []string) []string {
	cells := slices.Clone(written)
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(quoteMarks.Replace(cell), func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune("'‘’\ufeff\u200b", r)
		})
	}
	return trimEnd(cells)
}

// trimEnd drops the empty cells after the last full one.
func trimEnd(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// trimFront drops the empty cells before the first full one.
func trimFront(cells []string) []string {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	return cells
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}
