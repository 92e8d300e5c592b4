package patternfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton/words"
)

// A top is the titles above the first row of a file, and the body that follows.
type top struct {
	titles                int
	firstTitle, lastTitle string
	lastTitleLine         int
	body                  string
	bodyLine              int // the number of its first line
}

// readTop goes on to the first row, or past a line that is surely the header.
func readTop(text string) top {
	t := top{body: text, bodyLine: 1}
	for sure := false; t.body != "" && !sure; t.bodyLine++ {
		line, rest, _ := strings.Cut(t.body, "\n")
		above, names, cells := namesIn(t.lastTitle), namesIn(line), split(uncommented(line))
		sure = isSureHeader(names, split(firstLine(rest)))
		if !sure && isRow(cells) || namesCupIn(above, split(line)) && (!sure || len(names) <= len(above)) {
			break
		}
		t.body = rest
		if sure || len(cells) > 0 || cellAt(names, 0) == "#" && isWords(cellAt(names, 1)) {
			t.titles++
			t.firstTitle = cmp.Or(t.firstTitle, strings.TrimSpace(line))
			t.lastTitle, t.lastTitleLine = line, t.bodyLine
		}
	}
	return t
}

// namesCupIn reports whether a number stands under a series or a total, as in "Ann,20" under "name,pebbles".
func namesCupIn(names, cells []string) bool {
	cups := append(seriesIn(names), slices.IndexFunc(names, isTotal))
	return slices.ContainsFunc(cups, func(i int) bool { return isPatternLike(cellAt(cells, i)) })
}

// isRow tells a row, even one with a mistake in it, from words for people. A row begins with
// a pattern or a spreadsheet's error, or has several numbers.
func isRow(cells []string) bool {
	cells = trimFront(cells)
	numbers := 0
	for _, cell := range cells[:min(len(cells), 100)] {
		if isPatternLike(cell) {
			numbers += len(number.FindAllString(cell, 2))
		}
	}
	return len(cells) > 0 && (numbers >= 2 || isPatternLike(cells[0]) || strings.HasPrefix(cells[0], "#"))
}

// namesIn returns the cells of a line in lower case. A # may end a name, as in "Trial #".
func namesIn(line string) []string {
	names := split(strings.ToLower(line))
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "#") && !strings.HasSuffix(name, "#") }) {
		return split(strings.ToLower(uncommented(line)))
	}
	return names
}

// isSureHeader knows a header by a pattern column, or by a label before a series.
func isSureHeader(names, next []string) bool {
	if len(names) < 2 || isPatternLike(uncommented(names[0])) {
		return false
	}
	numbers := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isPatternLike(name) })
	switch {
	case slices.ContainsFunc(names, isPatternName):
		return true
	case len(numbers) == 0:
		return isLabel(names[0]) && len(seriesIn(names)) > 1
	case names[0] == "" && cellAt(next, 0) == "": // in a table that begins in the second column, 1,2,3 is a pattern
		return countsFrom(0, numbers)
	}
	return isLabel(names[0]) && (countsFrom(0, numbers) || countsFrom(1, numbers))
}

func countsFrom(first int, cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// header returns nil if the last title is no header.
func (t top) header() (*header, error) {
	line, below := t.lastTitle, firstLine(t.body)
	h := &header{delimiter: delimiterOf(line)}
	names, row := namesIn(line), split(below)
	// R's write.table quotes the name of each row, and gives their column none.
	if strings.HasPrefix(line, `"`) && strings.HasPrefix(below, `"`) && h.width(below) == h.width(line)+1 {
		names = slices.Insert(names, 0, "")
	}
	if len(trimFront(names)) < 2 && !isSureHeader(names, row) && (len(names) < 2 || !namesCupIn(names, row)) {
		return nil, checkAligned(line)
	}
	h.columns = chooseColumns(names, row)
	if slices.ContainsFunc(names, isPatternName) || len(seriesIn(names)) > 1 || slices.ContainsFunc(row, isWords) {
		return h, nil
	}
	// Three signs tell a header such as "No.,left,right" from a title such as "Notes, Monday".
	leftOut, borneOut := h.leavesOut(row)
	asWide := len(row) <= len(names) && len(names) <= h.width(below)
	punctuatedAlike := separator.FindString(line) == separator.FindString(below)
	signs := len(slices.DeleteFunc([]bool{borneOut, asWide, punctuatedAlike}, func(holds bool) bool { return !holds }))
	surelyLabelled := slices.Contains([]string{"name", "id", "index"}, names[0])
	switch {
	case signs == 3, signs == 2 && (leftOut == "" || surelyLabelled), surelyLabelled && punctuatedAlike:
		return h, nil
	case signs == 2, signs == 1 && surelyLabelled:
		return nil, fmt.Errorf("%w; or if this line is a title, put a # before it", doubt(leftOut))
	}
	return nil, nil
}

// leavesOut names a column whose number in a row is no cup. It reports whether each such
// number is what its name says: an index that begins with 0 or 1, or a true total.
func (c columns) leavesOut(row []string) (column string, borneOut bool) {
	var pebbles float64
	for _, i := range c.cups {
		held, _ := strconv.ParseFloat(cellAt(row, i), 64) // what is no number counts as 0
		pebbles += held
	}
	borneOut = true
	for i, name := range slices.Backward(c.names) {
		if !slices.Contains(c.cups, i) && isPatternLike(cellAt(row, i)) {
			value, _ := strconv.ParseFloat(row[i], 64)
			column = cmp.Or(name, "without a name")
			borneOut = borneOut && (isIndex(name) && (row[i] == "0" || row[i] == "1") || isTotal(name) && value == pebbles)
		}
	}
	return column, borneOut
}

// checkAligned refuses one of the program's own tables for people, whose columns only spaces part.
func checkAligned(title string) error {
	names := trimFront(tidy(strings.SplitN(strings.ToLower(title), "  ", 1000)))
	if at := slices.IndexFunc(names, isResult); at >= 0 && len(names) > 1 {
		return fmt.Errorf("%w; or if owari wrote this table, save it with --format csv", doubt(names[at]))
	}
	return nil
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
	return line
}

func (t top) note(h *header) string {
	reading := "each whole row as a pattern"
	if h != nil {
		reading = h.String()
	} else if t.meaning() == arePiles {
		reading = "each whole row as piles"
	}
	line, rest, _ := strings.Cut(t.body, "\n")
	switch cells := split(line); {
	case t.titles > 0:
		return fmt.Sprintf("skipped %s of title or header, from %.40q; reading %s", words.Count(t.titles, "line"), t.firstTitle, reading)
	case len(cells) > 1 && countsFrom(0, cells) && strings.TrimSpace(rest) != "":
		return fmt.Sprintf("line %d is read as a pattern, but it may be a header: if so, put a # before it", t.bodyLine)
	}
	return ""
}
