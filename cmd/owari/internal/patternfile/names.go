package patternfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// patternNames are the names of a column of whole patterns, in order of preference.
	patternNames = strings.Fields(`pattern pattern_piles start start_piles cycle cycle_piles
		slowest slowest_piles group group_piles cups piles`)
	// isKnown matches the names whose numbers are surely no cups. It only ever spares a question.
	isKnown = regexp.MustCompile(`^(|name|label|notes?|comments?|id|index|row|no\.?|nr\.?|number|trial|.*#` +
		`|unnamed: 0.*|level_0|\.\.\.1|pebbles|total|sum|step|period|transient|shift)$`).MatchString
	beginsSeries = regexp.MustCompile(`^\D*0*[01](\.0)?$|^(\D*[ _.])?a$`).MatchString
	isLoneCup    = regexp.MustCompile(`^((cup|pile)[ _.]?[01a]|[vx]?[01])$`).MatchString
)

func isPatternName(name string) bool { return slices.Contains(patternNames, name) }

// patternColumn returns the column of whole patterns, or else -1.
func patternColumn(names []string) int {
	for _, name := range patternNames {
		if at := slices.Index(names, name); at >= 0 {
			return at
		}
	}
	return -1
}

// seriesIn returns the columns of the first series that has its beginning, in the order of the series.
func seriesIn(names []string) (series []int) {
	columns := map[string]int{}
	for i, name := range slices.Backward(names) {
		columns[name] = i
	}
	has := func(name string) bool { _, found := columns[name]; return found }
	first := slices.IndexFunc(names, func(name string) bool {
		return isLoneCup(name) || beginsSeries(name) && has(successor(name))
	})
	if first < 0 {
		return nil
	}
	for name := names[first]; has(name); name = successor(name) {
		series = append(series, columns[name])
	}
	return series
}

// successor counts a name's number up, or else its last letter.
func successor(name string) string {
	if number := digits.FindString(name); number != "" {
		return strings.Replace(name, number, fmt.Sprintf("%0*d", len(number), valueOf(number)+1), 1)
	}
	return name[:len(name)-1] + string(rune(name[len(name)-1]+1))
}
