package patternfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These names mean something, as whole names. No other name does, except in a series.
var (
	// patternNames are in order of preference.
	patternNames = []string{"pattern", "pattern_piles", "start", "start_piles", "cycle", "cycle_piles", "slowest", "slowest_piles"}
	labelNames   = []string{"name", "label", "note", "notes", "comment", "comments", "board"}
	indexNames   = []string{"", "id", "index", "row", "no", "no.", "nr", "nr.", "number", "trial", "unnamed: 0", "...1"}
	totalNames   = []string{"pebbles", "total", "sum"}
	// resultNames are in the program's own tables.
	resultNames = []string{"period", "transient", "longest_transient", "longest_period", "gapless", "cycles", "starts"}
)

func isPatternName(name string) bool { return slices.Contains(patternNames, name) }
func isIndex(name string) bool {
	return slices.Contains(indexNames, name) || strings.HasSuffix(name, "#")
}
func isLabel(name string) bool  { return slices.Contains(labelNames, name) || isIndex(name) }
func isTotal(name string) bool  { return slices.Contains(totalNames, name) }
func isResult(name string) bool { return slices.Contains(resultNames, name) }

// The columns of a table say which cells of each row hold what.
type columns struct {
	names    []string // in lower case
	cups     []int    // one column of whole patterns, or one for each cup
	doubtful []int    // a number in one of these is refused, for it may or may not be a cup
}

// chooseColumns takes the pattern column; or else the series; or else all that is no label.
// A total alone is one cup. It finds no cups where there are only labels.
func chooseColumns(names, firstRow []string) columns {
	for _, name := range patternNames {
		if at := slices.Index(names, name); at >= 0 {
			return columns{names: names, cups: []int{at}}
		}
	}
	series := seriesIn(names)
	var totals, results, others []int
	for i, name := range names {
		switch {
		case isTotal(name):
			totals = append(totals, i)
		case isResult(name) || name == "n" && series == nil:
			results = append(results, i)
		case series == nil && (!isLabel(name) || name == "" && i > 0): // one name may span several columns
			others = append(others, i)
		case name == "x" && i <= 1: // R's name for an index that it has read back
		case !isLabel(name) && !slices.Contains(series, i) && !isWords(cellAt(firstRow, i)):
			others = append(others, i)
		}
	}
	switch {
	case series != nil:
		return columns{names, series, others}
	case others != nil:
		return columns{names, others, results}
	}
	return columns{names, totals, results}
}

var (
	numbered = regexp.MustCompile(`^(\D*)(\d+)(\D*)$`)
	lettered = regexp.MustCompile(`^(.*[ _])?\pL$`)
)

// memberOf splits a name such as "cup 2" or "cup b" into what its series shares, and its
// number. Letters all count as 1, and so keep their order. Any other name has no stem.
func memberOf(name string) (stem string, place int) {
	if parts := numbered.FindStringSubmatch(name); parts != nil && !isIndex(name) {
		place, _ = strconv.Atoi(parts[2]) // too great a number comes out as the greatest
		return cmp.Or(parts[1], parts[3]) + "1", place
	}
	if parts := lettered.FindStringSubmatch(name); parts != nil {
		return parts[1] + "a", 1
	}
	return "", 0
}

// seriesIn returns the columns of the longest series: names that differ only in a letter, or
// in a number from 0 or 1. Series of equal length are the rows of one board.
func seriesIn(names []string) (series []int) {
	members := map[string][]int{}
	places := make([]int, len(names))
	for i, name := range names {
		// Away from their neighbours in the alphabet, n is a count and x an index.
		if name == "n" && !slices.Contains(names, "m") || name == "x" && !slices.Contains(names, "y") && !slices.Contains(names, "w") {
			continue
		}
		stem, place := memberOf(name)
		members[stem] = append(members[stem], i)
		places[i] = place
	}
	longest := 0
	for _, stem := range slices.Sorted(maps.Keys(members)) {
		columns := members[stem]
		switch {
		case stem == "" || !slices.ContainsFunc(columns, func(i int) bool { return places[i] <= 1 }):
		case len(columns) == longest && longest > 1:
			series = slices.Sorted(slices.Values(slices.Concat(series, columns)))
		case len(columns) > longest: // a spreadsheet may have sorted cup 10 before cup 2
			series = slices.SortedStableFunc(slices.Values(columns), func(a, b int) int { return cmp.Compare(places[a], places[b]) })
			longest = len(columns)
		}
	}
	return series
}

// String names the columns that are read.
func (c columns) String() string {
	var names []string
	for _, i := range c.cups {
		names = append(names, cmp.Or(c.names[i], fmt.Sprint("column ", i+1)))
	}
	if len(names) == 1 {
		return "the column " + names[0]
	}
	return fmt.Sprintf("the cups from %.120s", strings.Join(names, ", "))
}
