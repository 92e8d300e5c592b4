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

// A top is what stands above the first pattern of a file, and the body that follows.
type top struct {
	titles                int
	firstTitle, lastTitle string
	lastTitleLine         int
	body                  string
	bodyLine              int // the number of its first line
}

// readTop goes on to the first row. A header that it knows for one ends the titles too.
func readTop(text string) top {
	t := top{body: text, bodyLine: 1}
	for t.body != "" {
		line, rest, _ := strings.Cut(t.body, "\n")
		cells := split(uncommented(line))
		if named := split(line); isHeader(named, rest) {
			cells = named
		} else if len(cells) > 0 && !isTitle(cells) {
			break
		}
		t.body = rest
		t.bodyLine++
		if len(cells) == 0 {
			continue
		}
		t.titles++
		t.firstTitle = cmp.Or(t.firstTitle, strings.TrimSpace(line))
		t.lastTitle, t.lastTitleLine = line, t.bodyLine-1
		if isHeader(cells, rest) {
			break
		}
	}
	return t
}

// isHeader knows one for sure: by a column of patterns, or by the names of cups over a row.
func isHeader(cells []string, rest string) bool {
	if len(cells) < 2 || len(cells[0]) > 1 && cells[0][0] == '#' {
		return false
	}
	names := lowered(cells[:min(len(cells), automaton.MaxRingCups)])
	if isPatternLike(strings.TrimSpace(uncommented(names[0]))) {
		return false
	}
	next := split(firstLine(rest))
	if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(patternColumns, name) }) {
		return true
	}
	numbered := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isPatternLike(name) })
	namesCups := slices.ContainsFunc(names, func(name string) bool { return memberName.MatchString(name) || slices.Contains(totalColumns, name) })
	switch {
	case len(numbered) == 0:
		return namesCups && (isLabel(names[0]) || hasNumbers(next) && len(stemsOf(names)) <= 1)
	case !isLabel(names[0]):
		return false
	case countsFrom(0, numbered):
		return true
	}
	// After an empty cell, 1,2,3 is also a pattern in a table that begins in the second column.
	return countsFrom(1, numbered) && (names[0] != "" || len(next) > 1 && next[0] != "")
}

// stemsOf returns what the numbered names are without their numbers, each once.
func stemsOf(names []string) []string {
	var stems []string
	for _, name := range names {
		if stem := number.ReplaceAllString(name, ""); stem != name && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

func hasNumbers(cells []string) bool {
	return slices.ContainsFunc(cells[:min(len(cells), 100)], isPatternLike)
}

func lowered(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ToLower(cell)
	}
	return names
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
	return line
}

func countsFrom(first int, cells []string) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

var (
	word        = regexp.MustCompile(`\pL{2,}`)
	number      = regexp.MustCompile(`\d+`)
	letterFirst = regexp.MustCompile(`^[^\d\pL]*\pL`)
	missing     = regexp.MustCompile(`\b(NA|NaN|nan)\b`)
	notation    = regexp.MustCompile(`(?i)^(marching|augmented|random) ?: ?\d|^(marching|augmented|random):\S|@(ring|line)`)
)

// isTitle tells words for people from a row, even from one with a mistake in it. A row
// begins with a pattern, or has several numbers in cells of their own.
func isTitle(cells []string) bool {
	first := slices.IndexFunc(cells, filled)
	if first < 0 {
		return true
	}
	numbers := 0
	for _, cell := range cells[:min(len(cells), first+100)] {
		if isPatternLike(cell) {
			numbers += len(number.FindAllString(cell, 2))
		}
	}
	return numbers < 2 && !isPatternLike(cells[first]) && !strings.HasPrefix(cells[first], "#")
}

// isPatternLike reports whether a cell is a form or a name, or more numbers than words.
func isPatternLike(cell string) bool {
	cell = missing.ReplaceAllString(cell[:min(len(cell), 1000)], "0")
	isName := func(n automaton.Named) bool { return strings.EqualFold(n.Name, cell) }
	if notation.MatchString(cell) || slices.ContainsFunc(automaton.NamedPatterns(), isName) || isDate(cell) {
		return true
	}
	return !letterFirst.MatchString(cell) && len(word.FindAllString(cell, -1)) < len(number.FindAllString(cell, -1))
}

// lines reads a body that has no header: each whole line is a pattern.
func (t top) lines(yield func(entry, error) bool) {
	e := entry{where: "line", number: t.bodyLine}
	for line := range strings.SplitSeq(t.body, "\n") {
		if cells := split(uncommented(line)); len(cells) > 0 {
			var err error
			e.pattern, err = cupsIn(cells)
			if !yield(e, err) {
				return
			}
		}
		e.number++
	}
}

func (t top) note(h *header) string {
	if t.titles > 0 {
		lines := "1 line"
		if t.titles > 1 {
			lines = fmt.Sprint(t.titles, " lines")
		}
		return fmt.Sprintf("skipped %s of title or header, from %.40q; reading %s", lines, t.firstTitle, h.reads())
	}
	line, rest, _ := strings.Cut(t.body, "\n")
	if cells := split(line); len(cells) > 1 && countsFrom(0, cells) && strings.TrimSpace(rest) != "" {
		return fmt.Sprintf("line %d is read as a pattern, but it may be a header: if so, put a # before it", t.bodyLine)
	}
	return ""
}
