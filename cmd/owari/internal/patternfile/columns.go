package patternfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// patternNames are the names of a column of whole patterns, in order of preference.
	patternNames = strings.Fields("pattern pattern_piles start start_piles cycle cycle_piles slowest slowest_piles group group_piles cups piles")
	// isKnown matches the names whose numbers are surely no cups. It only ever spares a question.
	isKnown = regexp.MustCompile(`^(name|label|notes?|comments?|id|index|row|no\.?|nr\.?|number|trial|unnamed: 0.*|level_0|\.\.\.1|.*#|` +
		`pebbles|total|sum|step|period|transient|shift)$`).MatchString
	beginsSeries = regexp.MustCompile(`^\D*0*[01](\.0)?$|^(\D*[ _.])?a$`).MatchString
	isLoneCup    = regexp.MustCompile(`^((cup|pile)[ _.]?[01a]|[vx]?[01])$`).MatchString
)

// A Span is the columns of --cups, by the names or the numbers of the first and the last. The zero Span leaves them to the header.
type Span struct{ First, Last string }

func (s Span) isIn(names []string) bool {
	return s != Span{} && slices.Contains(names, s.First) && slices.Contains(names, s.Last)
}

// columns returns those of the span in a table of some width. Names come before numbers, and a series keeps its own order.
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

// chooseCups takes the columns of --cups, or else those of the header, or else whole rows.
func (f *File) chooseCups() (err error) {
	rows, width := f.sample()
	if f.Names != nil && hasRowNames(f.Names, rows) {
		f.Names = slices.Insert(f.Names, 0, "")
	}
	if at := slices.Index(f.Names, "rule"); at >= 0 && !slices.Contains(f.Names, "board") {
		f.Names[at] = "board"
	}
	if f.span != (Span{}) {
		f.cups, err = f.span.columns(f.Names, max(width, len(f.Names)))
	} else if f.Names != nil {
		f.cups, err = cupsByHeader(f.Names, rows)
	}
	if f.Names == nil || err != nil {
		return cmp.Or(err, f.doubtRows(rows, width-1))
	}
	f.heading = cellAt(f.Names, f.cups[0])
	f.Notes = append(f.Notes, "reading the columns of "+flagFor(f.Names, f.cups[0], f.cups[len(f.cups)-1]))
	return nil
}

// hasRowNames reports whether each row is one cell longer than the header, as R writes it, and not by a pattern's second cup.
func hasRowNames(names []string, rows []row) bool {
	isFilled := slices.ContainsFunc(rows, func(r row) bool { return cellAt(r.cells, len(names)) != "" })
	if !isFilled || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(names)+1 }) {
		return false
	}
	at := patternColumn(names)
	return at < 0 || !isNumber(rows[0].cells[at]) || !isNumber(rows[0].cells[at+1])
}

// cupsByHeader takes the column of patterns, or the series, or whole patterns beside nothing but words.
// Unless they are whole patterns or have a board, all other numbers need a known name.
func cupsByHeader(names []string, rows []row) ([]int, error) {
	numbers, at, series := columnsWith(rows, isPatternLike), patternColumn(names), seriesIn(names)
	unknown := slices.DeleteFunc(slices.Clone(numbers), func(i int) bool {
		name := cellAt(names, i)
		return isKnown(name) || name == "" && i == numbers[0] || name == "x" && series != nil // R reads row names back as X
	})
	whole := columnsWith(rows, func(cell string) bool { return isPatternLike(cell) && !isNumber(cell) })
	cups := series
	switch {
	case at >= 0 && (slices.Contains(whole, at) || slices.Contains(names, "board") && series == nil):
		return []int{at}, nil
	case at >= 0 && (series == nil || slices.Contains(numbers, at)):
		cups = []int{at}
	case series == nil && len(unknown) == 0:
		return nil, fmt.Errorf("no column holds cups in %.100q: name one of them pattern, or add --cups", strings.Join(names, ","))
	case series == nil && len(numbers) == 1 && whole != nil:
		cups = numbers
	}
	cupsOrUnknown := slices.Compact(slices.Sorted(slices.Values(slices.Concat(cups, unknown))))
	if cups != nil && len(cupsOrUnknown) == len(cups) {
		return cups, nil
	}
	if cups = series; series == nil {
		cups = likelyCups(unknown, rows)
	}
	return nil, fmt.Errorf("the header %.100q does not say which columns are cups: add them, as in %s, or remove it if it is a title",
		strings.Join(trimEnd(names), ","), flagFor(names, cups[0], cups[len(cups)-1]))
}

func patternColumn(names []string) int {
	preferred := slices.IndexFunc(patternNames, func(name string) bool { return slices.Contains(names, name) })
	if preferred < 0 {
		return -1
	}
	return slices.Index(names, patternNames[preferred])
}

// seriesIn returns the columns of the first series that has its beginning, in the order of the series.
func seriesIn(names []string) (series []int) {
	places := map[string]int{} // from 1
	for i, name := range slices.Backward(names) {
		places[name] = i + 1
	}
	first := slices.IndexFunc(names, func(name string) bool { return isLoneCup(name) || beginsSeries(name) && places[successor(name)] > 0 })
	for name := cellAt(names, first); first >= 0 && places[name] > 0; name = successor(name) {
		series = append(series, places[name]-1)
	}
	return series
}

// successor counts a name's number up, or else its last letter.
func successor(name string) string {
	if digits := number.FindString(name); digits != "" {
		return strings.Replace(name, digits, fmt.Sprintf("%0*d", len(digits), valueOf(digits)+1), 1)
	}
	return name[:len(name)-1] + string(rune(name[len(name)-1]+1))
}

// columnsWith returns the columns in which some row has a cell of a kind.
func columnsWith(rows []row, isOfKind func(string) bool) (columns []int) {
	for _, r := range rows {
		for i, cell := range r.cells {
			if at, found := slices.BinarySearch(columns, i); !found && isOfKind(cell) && !isDate(cell) {
				columns = slices.Insert(columns, at, i)
			}
		}
	}
	return columns
}
