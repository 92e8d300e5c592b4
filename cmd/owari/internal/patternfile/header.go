package patternfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
)

var (
	// patternColumns hold whole patterns. They are in order of preference.
	patternColumns = []string{"pattern", "start", "cycle", "slowest"}
	// labelColumns name a row. A data frame's index is one too.
	labelColumns = []string{"name", "id", "index"}
	// resultColumns hold numbers that are not cups.
	resultColumns = []string{"period", "transient", "longest_transient", "gapless"}
)

// skipTitles moves on to the first pattern, and learns from a header what to read.
func (f *File) skipTitles() error {
	var last []string
	for ; f.body != "" && f.column == ""; f.bodyLine++ {
		line, rest, _ := strings.Cut(f.body, "\n")
		if cells := split(strings.ToLower(line)); len(cells) > 0 {
			if !f.takeHeader(line, cells) && !isTitle(cells) && !isDataFrameHeader(cells) {
				break
			}
			f.Skipped++
			f.Title = cmp.Or(f.Title, strings.TrimSpace(line))
			last = cells
		}
		f.body = rest
	}
	if f.column != "" || last == nil {
		return nil
	}
	if len(last) == 1 { // perhaps a table that is aligned with spaces
		last = tidy(strings.SplitN(last[0], "  ", 1000))
	} else {
		f.labelled = slices.Contains(labelColumns, last[0]) || isDataFrameHeader(last)
	}
	if at := slices.IndexFunc(last, func(name string) bool { return slices.Contains(resultColumns, name) }); at >= 0 && len(last) > 1 {
		return fmt.Errorf("the column %s would be read as a cup: remove it, or use CSV with a column named pattern", last[at])
	}
	return nil
}

// takeHeader reports whether the cells name a column of patterns, and if there are
// other columns too, settles on reading that one.
func (f *File) takeHeader(line string, cells []string) bool {
	at := slices.IndexFunc(patternColumns, func(name string) bool { return slices.Contains(cells, name) })
	if at >= 0 && slices.IndexFunc(cells, filled) < len(cells)-1 {
		f.column = patternColumns[at]
		f.header = cells
		f.delimiter = delimiterOf(line)
	}
	return at >= 0
}

// isDataFrameHeader recognises ",0,1,2", which pandas writes over an index and unnamed columns.
func isDataFrameHeader(cells []string) bool {
	for i, cell := range cells[1:] {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 2 && cells[0] == ""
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
