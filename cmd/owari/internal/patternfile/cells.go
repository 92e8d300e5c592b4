package patternfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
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

func newCSVReader(text string, delimiter rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = delimiter
	r.LazyQuotes = true
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = delimiter != '\t'
	return r
}

// split returns the cells of one line, which has its own delimiter.
func split(line string) []string {
	delimiter := delimiterOf(line)
	if strings.Contains(line, `"`) {
		if cells, err := newCSVReader(line, delimiter).Read(); err == nil {
			return tidy(cells)
		}
	}
	return tidy(strings.Split(line, string(delimiter)))
}

// errorValue matches the start of what a spreadsheet writes in a cell that it could not
// work out or fit, in any language: #DIV/0!, #N/A, #NV, ###.
var errorValue = regexp.MustCompile(`^(#[\p{Lu}¡¿/0]+[!?]|#N[/.]?[A-Z]{1,2}\b|#+"?([,;\t][,;\t" ]*(#|\d)))`)

// uncommented cuts text at its comment. A # begins one unless it may be a cell of its own,
// which must be refused and not passed over.
func uncommented(text string) string {
	at := strings.IndexByte(text, '#')
	if at < 0 {
		return text
	}
	before := strings.TrimRight(text[:at], ` "`)
	tooNarrow := strings.LastIndexAny(before, ",;\t") == len(before)-1 && before != "" && strings.Trim(text[at:], `#",; `) == ""
	if tooNarrow && strings.HasPrefix(text[at:], "##") || errorValue.MatchString(text[at:]) {
		return text
	}
	return text[:at]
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
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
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
		case letterFirst.MatchString(cup) && isPatternLike(cup) && !missing.MatchString(cup):
			return "", fmt.Errorf("%.40q is a pattern, and stands beside other cells: name the columns in a header", cell)
		case isDate(cup):
			return "", dateError(cup)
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

// date is what a spreadsheet makes of 4-3-1.
var date = regexp.MustCompile(`^((19|20)\d\d-\d\d-\d\d|\d\d?-\d\d?-(19|20)\d\d|\d+[/.]\d\d?[/.]\d+|\d\d?-[A-Z][a-z]{2}(-\d+)?)([ T]\d\d?:.*)?$`)

func isDate(text string) bool {
	const shortest, longest = 5, 40
	return len(text) >= shortest && len(text) <= longest && date.MatchString(text)
}

func dateError(text string) error {
	return fmt.Errorf("%q looks like a date, which a spreadsheet makes of 4-3-1: type the cups with spaces", text)
}
