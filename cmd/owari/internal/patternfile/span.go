package patternfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Span is the columns of --cups, by the names or the numbers of the first and the last.
// The zero Span leaves them to the header.
type Span struct{ First, Last string }

func (s Span) isGiven() bool { return s != Span{} }

func (s Span) isIn(names []string) bool {
	return s.isGiven() && slices.Contains(names, s.First) && slices.Contains(names, s.Last)
}

// isOnlyColumn reports whether the span means a file's only column, which has some heading.
func (s Span) isOnlyColumn(heading string) bool {
	return s == Span{heading, heading} || s == Span{"1", "1"} && isPatternName(heading)
}

// columns returns those of the span. Names come before numbers, and a series keeps its own order.
func (s Span) columns(names []string, width int) (all []int, err error) {
	from, to := slices.Index(names, s.First), slices.Index(names, s.Last)
	series := seriesIn(names)
	if i, j := slices.Index(series, from), slices.Index(series, to); 0 <= i && i <= j {
		return series[i : j+1], nil
	}
	if !s.isIn(names) && isNumber(s.First) && isNumber(s.Last) {
		from, to = valueOf(s.First)-1, min(valueOf(s.Last), width)-1
	}
	if min(from, to) < 0 || from >= width {
		return nil, fmt.Errorf("it has no such columns: give --cups names from the header, or numbers from 1 to %d", width)
	}
	for i := from; i != to; i += cmp.Compare(to, from) {
		all = append(all, i)
	}
	return append(all, to), nil
}

var isEasyToType = regexp.MustCompile(`^[\pL\d][\pL\d_ ]*$`).MatchString

// flagFor returns the --cups for some columns, as it is typed in a shell.
func flagFor(names []string, from, to int) string {
	goesByName := func(column int) bool {
		name := cellAt(names, column)
		return isEasyToType(name) && slices.Index(names, name) == column
	}
	ends := []string{fmt.Sprint(from + 1), fmt.Sprint(to + 1)}
	if goesByName(from) && goesByName(to) {
		ends = []string{names[from], names[to]}
	}
	span := strings.Join(slices.Compact(ends), "..")
	if strings.Contains(span, " ") {
		span = `"` + span + `"`
	}
	return "--cups " + span
}
