package patternfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// delimiterOf returns the first of tab, semicolon and comma that stands outside quotes.
func delimiterOf(line string) rune {
	if strings.Contains(line, `"`) {
		line = quoted.ReplaceAllString(line, "")
	}
	for _, d := range "\t;" {
		if strings.ContainsRune(strings.Trim(line, " \t"), d) {
			return d
		}
	}
	return ','
}

var quoted = regexp.MustCompile(`"[^"]*"`)

func newCSVReader(text io.Reader, delimiter rune) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma = delimiter
	r.LazyQuotes = true
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = delimiter != '\t'
	return r
}

var spreadsheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)

// uncommented cuts text at its #, unless that begins an error value such as #DIV/0!,
// which must be refused and not passed over.
func uncommented(text string) string {
	if at := strings.IndexByte(text, '#'); at >= 0 && !spreadsheetError.MatchString(text[at:]) {
		return text[:at]
	}
	return text
}

// split returns the cells of one line.
func split(line string) []string {
	line = uncommented(line)
	delimiter := delimiterOf(line)
	if !strings.Contains(line, `"`) {
		return tidy(strings.Split(line, string(delimiter)))
	}
	cells, _ := newCSVReader(strings.NewReader(line), delimiter).Read() // lazy quotes never fail
	return tidy(cells)
}

var quoteMarks = strings.NewReplacer(`"`, " ", "“", " ", "”", " ")

// tidy strips cells of quotes and spaces, and drops the empty ones at the end.
func tidy(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(quoteMarks.Replace(cell), func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune("'‘’\ufeff\u200b", r)
		})
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func filled(cell string) bool { return cell != "" }

var splitThousands = regexp.MustCompile(`^[1-9]\d{0,2},0\d\d$`)

// cupsIn joins cells that hold a cup each, or returns the one that holds a whole pattern.
func cupsIn(cells []string) (string, error) {
	cells = cells[slices.IndexFunc(cells, filled):]
	if len(cells) == 1 {
		return cells[0], nil
	}
	for i, cell := range cells {
		cup, _, _ := strings.Cut(cell, "@")
		cup = strings.Trim(cup, "[](){} ")
		switch {
		case cell == "":
			return "", fmt.Errorf("empty cell after %.40q: type 0 there, or remove it", cells[i-1])
		case cup == "":
		case strings.ContainsFunc(cup, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }):
			return "", fmt.Errorf("%.40q is not one whole number: put a cup in each cell, or name the pattern's column in a header", cell)
		case i > 0 && cup[0] == '0' && splitThousands.MatchString(cells[i-1]+","+cup):
			return "", fmt.Errorf("%q reads as thousands: leave the separator out for one number, or the leading 0 for two", cells[i-1]+","+cup)
		case strings.Trim(cup, "-–−") == "":
			return "", errors.New(`"-" is not a number: type 0 for an empty cup`)
		}
	}
	return strings.Join(cells, " "), nil
}
