package patternfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These expressions tell what a column is by its whole name, in lower case.
var (
	isLabel = regexp.MustCompile(`^(name|label|notes?|comments?|board)$`).MatchString
	isIndex = regexp.MustCompile(`^(|id|index|row|no\.?|nr\.?|number|trial|unnamed: 0|\.\.\.1|.*#)$`).MatchString
	isTotal = regexp.MustCompile(`^(pebbles|total|sum)$`).MatchString
	// isFirstOfFrame matches what pandas and R call their first column, if it was given no name.
	isFirstOfFrame = regexp.MustCompile(`^[vx]?[01]$`).MatchString
	// isResult matches the other columns of numbers in the program's own tables.
	isResult = regexp.MustCompile(`^(step|(longest_)?(period|transient)|gapless|cycles|starts|basin|extras|shift|return|groups|resting)$`).MatchString
	// seriesMember matches "cup 2", "v2", "cup b" and "b". It stops before the letters n and x, which name a count and an index.
	seriesMember = regexp.MustCompile(`^(\D*)\d+$|^(.*[ _])?[a-m]$`)
	// patternNames are the names of a column of whole patterns, in order of preference.
	patternNames = []string{"pattern", "pattern_piles", "start", "start_piles", "cycle", "cycle_piles", "slowest", "slowest_piles"}
)

func isPatternName(name string) bool { return slices.Contains(patternNames, name) }

// namesCups is true of a name that only a column of cups or piles has.
func namesCups(name string) bool {
	return isPatternName(name) || cupsOrPiles.MatchString(name) || isFirstOfFrame(name)
}

// The columns of a table say which cells of each row hold what.
type columns struct {
	names    []string // in lower case
	cups     []int    // one column of whole patterns, or one for each cup
	doubtful []int    // a number in one of these is refused, for it may or may not be a cup
	meaning  meaning
}

// chooseColumns takes the pattern column; or else the series; or else all that is no label. A total alone is one cup.
func chooseColumns(names, firstRow []string) columns {
	stem := seriesStem(names)
	var series, totals, results, unknown []int
	for i, name := range names {
		switch {
		case stem != "" && stemOf(name) == stem:
			series = append(series, i)
		case isTotal(name):
			totals = append(totals, i)
		case isResult(name) || isPatternName(name) || name == "n" && stem == "":
			results = append(results, i)
		case name == "x" && i <= 1 && stem != "": // R's name for an index that it has read back
		case name == "" && i > 0 || !isLabel(name) && !isIndex(name):
			unknown = append(unknown, i)
		}
	}
	c := columns{names: names, cups: totals, doubtful: results}
	switch preferred := slices.IndexFunc(patternNames, func(name string) bool { return slices.Contains(names, name) }); {
	case preferred >= 0:
		at := slices.Index(names, patternNames[preferred])
		c.cups, c.doubtful = []int{at}, series
		// Outside the program's own tables, one number there may as well be an index, or one cup of several.
		if !slices.Contains(names, "board") {
			c.doubtful = slices.Concat(series, unknown)
		}
		if !isNumber(cellAt(firstRow, at)) {
			c.doubtful = nil
		}
	case series != nil:
		// A spreadsheet may have sorted cup 10 before cup 2.
		slices.SortStableFunc(series, func(a, b int) int { return cmp.Compare(numberIn(names[a]), numberIn(names[b])) })
		c.cups, c.doubtful = series, unknown
	case unknown != nil:
		c.cups = unknown
	}
	if c.cups != nil {
		c.meaning = meaningOf(names[c.cups[0]], names)
	}
	return c
}

// numberIn returns the number in a name. It is 0 if there is none, so that letters keep their order.
func numberIn(name string) int {
	n, _ := strconv.Atoi(number.FindString(name))
	return n
}

// stemOf returns what a name shares with the others of its series, if it can be in one.
func stemOf(name string) string {
	if !seriesMember.MatchString(name) || isIndex(name) {
		return ""
	}
	return seriesMember.ReplaceAllString(name, "${1}#${2}")
}

// seriesStem returns the first stem that two names share, or that of a lone "cup 1".
func seriesStem(names []string) string {
	seen := map[string]bool{}
	for _, name := range names {
		stem := stemOf(name)
		if stem != "" && (seen[stem] || namesCups(name)) {
			return stem
		}
		seen[stem] = true
	}
	return ""
}

// leftOut returns the columns that are read neither as cups nor as the board.
func (c columns) leftOut() (others []int) {
	cups := slices.Sorted(slices.Values(c.cups))
	for i, name := range c.names {
		if _, isCup := slices.BinarySearch(cups, i); !isCup && name != "board" {
			others = append(others, i)
		}
	}
	return others
}

// list names some columns.
func (c columns) list(some []int) string {
	var names []string
	for _, i := range some {
		names = append(names, cmp.Or(c.names[i], fmt.Sprint("column ", i+1)))
	}
	return fmt.Sprintf("%.1000s", strings.Join(names, ", "))
}

// describe names the columns that are read, and those that are not.
func (c columns) describe() string {
	note := "reading " + cmp.Or(c.list(c.cups), "each whole row") + phrases[c.meaning]
	if others := c.leftOut(); others != nil {
		note += ", and leaving out " + c.list(others)
	}
	return note
}
