package patternfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// patternColumns hold whole patterns. They are in order of preference.
	patternColumns = []string{"pattern", "start", "cycle", "slowest"}
	// totalColumns count the pebbles of a row. Alone, such a column is the one cup.
	totalColumns = []string{"pebbles", "total", "sum"}
	// resultColumns are those of the program's own tables that are not cups.
	resultColumns = []string{"period", "transient", "longest_transient", "longest_period", "gapless", "cycles", "starts"}

	labelName = regexp.MustCompile(`^(|name|label|id|index|row|no\.?|nr\.?|number|trial|notes?|comments?|unnamed: 0|\.\.\.1|(.* )?#)$`)
	cupName   = regexp.MustCompile(`cup|pit|hole|house|rear|front|first|last`)
	// memberName is that of one column in a series: cup 1, V2, 3, or a single letter.
	memberName = regexp.MustCompile(`^(\D*\d+\D{0,6}|\pL)$`)
)

func isLabel(name string) bool { return labelName.MatchString(name) }

// checkAligned refuses one of the program's own tables for people, whose columns only spaces part.
func checkAligned(title []string) error {
	names := tidy(strings.SplitN(strings.Join(title, ""), "  ", 1000))
	if at := slices.IndexFunc(names, isResult); at >= 0 && len(names) > 1 {
		return notACup(names[at])
	}
	return nil
}

func isKnown(name string) bool {
	return isLabel(name) || isResult(name) || name == "board" || slices.Contains(totalColumns, name) || cupName.MatchString(name)
}

func isResult(name string) bool { return slices.Contains(resultColumns, name) }

func notACup(name string) error {
	return fmt.Errorf("the column %.40s would be read as a cup: remove it, or use CSV with a column named pattern", name)
}

// chooseCups takes the columns that are not known to hold something else. Beside a series
// of names, such as cup 1 and cup 2, it guesses nothing about a stranger with numbers.
func (h *header) chooseCups(firstRow []string) error {
	var strangers, totals []int
	var inSeries bool
	for i, name := range h.names {
		switch {
		case name == "" && i > 0:
			strangers = append(strangers, i)
		case isLabel(name) || name == "board" || h.isIndexReadBack(i):
		case slices.Contains(totalColumns, name):
			totals = append(totals, i)
		case memberName.MatchString(name) || cupName.MatchString(name):
			h.cups = append(h.cups, i)
			inSeries = inSeries || memberName.MatchString(name)
		default:
			strangers = append(strangers, i)
		}
	}
	for _, i := range strangers {
		name := h.names[i]
		switch holdsNumbers := i < len(firstRow) && isPatternLike(firstRow[i]); {
		case !inSeries && isResult(name):
			return notACup(name)
		case !inSeries || name == "" && i > h.cups[0]:
			h.cups = append(h.cups, i)
		case holdsNumbers && !isResult(name) && name != "":
			return fmt.Errorf("cannot tell whether the column %.40s is a cup: name it like the others, or call it id or total", name)
		}
	}
	if len(h.cups) == 0 {
		h.cups = totals
	}
	if len(h.cups) == 0 {
		return errors.New("no column holds cups: name one pattern, or name them cup 1, cup 2 and so on")
	}
	slices.Sort(h.cups)
	h.open = slices.Max(h.cups) == len(h.names)-1
	h.orderCups()
	return nil
}

// isIndexReadBack knows R's name for the row names of a table that it has read and written again.
func (h *header) isIndexReadBack(column int) bool {
	return h.names[column] == "x" && column <= 1 && len(h.names) > 2 && !slices.Contains(h.names, "y")
}

// orderCups goes by the numbers of a series, whose columns may have been sorted as text.
func (h *header) orderCups() {
	var names []string
	places := map[int]int{}
	for _, column := range h.cups {
		place, err := strconv.Atoi(number.FindString(h.names[column]))
		if err != nil {
			return
		}
		places[column] = place
		names = append(names, h.names[column])
	}
	if len(stemsOf(names)) == 1 {
		slices.SortStableFunc(h.cups, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	}
}
