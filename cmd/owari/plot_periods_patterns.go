package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

var (
	// bareCounts matches a count or a range of counts, also one with a mistake in it.
	bareCounts   = regexp.MustCompile(`^[\d.eE+-]*$|^[^\s.@]*$`)
	heapsOnBoard = regexp.MustCompile(`^[\d.eE+]+ *@`)
)

// chartsPatterns tells a family or a file from a range of counts.
func (in periodsInput) chartsPatterns(arguments []string) bool {
	if in.file.Given {
		return true
	}
	isSum := *in.patterns.piles && strings.Contains(strings.Join(arguments, ""), "+")
	if len(arguments) == 1 && bareCounts.MatchString(arguments[0]) && !isSum {
		return false
	}
	return len(arguments) > 0
}

// namedPatterns returns the patterns to chart, and what they are called together.
func (in periodsInput) namedPatterns(arguments []string) (patterns patternStream, name string, err error) {
	typed := strings.Join(arguments, " ")
	switch {
	case in.boards.Value.isSeveral():
		return patterns, "", errors.New("a range of rings goes with a range of counts: for patterns type one board, such as ring:12")
	case in.file.Given && len(arguments) > 0:
		return patterns, "", errPatternAndFile
	case in.file.Value == "-":
		patterns, err = in.patterns.fileStream("-")
		return patterns, "some patterns", err
	case in.file.Given:
		patterns, err = in.patterns.fileStream(in.file.Value)
		return patterns, "the patterns in " + filepath.Base(in.file.Value), err
	case !in.patterns.isFamily(arguments):
		return patterns, "", fmt.Errorf("%.40q has no range: type counts such as 1..100, a family such as 2x2..14, or --file", typed)
	}
	patterns, err = in.patterns.family(arguments)
	if err == nil && heapsOnBoard.MatchString(typed) {
		in.Note("with a board after @, these are single heaps: for every period of each count, put the board in --board")
	}
	cups, _, _ := strings.Cut(typed, "@")
	if *in.patterns.piles {
		return patterns, "the piles " + strings.TrimSpace(cups), err
	}
	return patterns, "the family " + strings.TrimSpace(cups), err
}

// drawPatterns follows each pattern to its cycle. Its data has a row for each that has one, in their order.
func (in periodsInput) drawPatterns(arguments []string) error {
	in.patterns.board.Value, in.patterns.board.Given = in.boards.Value.last(), in.boards.Given
	patterns, name, err := in.namedPatterns(arguments)
	if err != nil {
		return err
	}
	search := orbitSearch{Call: in.Call}
	if in.groups.maxSteps.Given {
		search.maxSteps = in.groups.maxSteps.Value
	}
	periods, fates := plots.PatternPeriods{Name: name}, map[automaton.Fate]int64{}
	for o, err := range search.orbits(patterns) {
		if err != nil {
			return err
		}
		periods.Add(o.member, o.Orbit)
		fates[o.Fate]++
	}
	if leftOut := patterns.total - fates[automaton.FateCycle]; leftOut > 0 {
		in.Note(fmt.Sprintf("left out %d of %s, with no period to mark: %s", leftOut, words.Count(patterns.total, "pattern"), whyLeftOut(fates, search)))
	}
	across := periods.SuitedAcross()
	if in.across.Given {
		across = in.across.Value
	}
	chart, err := periods.Chart(across)
	if err != nil {
		return err
	}
	if across == plots.AcrossPebbles && chart.From == chart.To && len(periods.Periods) > 1 {
		in.Note(fmt.Sprintf("all the patterns have %s, so the marks stand in one column: orbit says which is which", words.Count(chart.From, "pebble")))
	}
	return in.write([]plots.PeriodChart{chart}, func(w io.Writer) error {
		return table.Write(in.Context(), w, table.CSV, periodsOfPatterns(patterns.isFamily), table.WithoutErrors(slices.Values(periods.Periods)))
	})
}

func periodsOfPatterns(isFamily bool) table.Layout[plots.MemberPeriod] {
	type row = plots.MemberPeriod
	columns := []table.Column[row]{
		table.IntColumn("pebbles", func(r row) int { return r.Pebbles }),
		table.IntColumn("period", func(r row) int { return r.Period }),
	}
	if isFamily {
		columns = append(columns, table.TextColumn("member", func(r row) string { return r.Name }), table.IntColumn("k", func(r row) int { return r.K }))
	}
	return table.Layout[row]{Columns: columns}
}

// whyLeftOut counts the patterns that have no period, by their fates.
func whyLeftOut(fates map[automaton.Fate]int64, search orbitSearch) string {
	var reasons []string
	add := func(count int64, reason string) {
		if count > 0 {
			reasons = append(reasons, fmt.Sprint(count, " ", reason))
		}
	}
	add(fates[automaton.FateRest], "came to rest")
	add(fates[automaton.FateApart], "parted for ever")
	add(search.tooLong, "with a period past 2^63, which orbit gives")
	add(search.unsettled, "not settled by pass 10^15")
	add(search.unknown, fmt.Sprintf("unknown after %s (raise --max-steps to look further)", search.shortest))
	return strings.Join(reasons, "; ")
}
