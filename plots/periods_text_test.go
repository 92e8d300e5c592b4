package plots

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

// marksOfText returns the column, the glyph and the row's label of each mark, and the column of each labelled tick.
func marksOfText(text string) (marks map[int][]string, ticks map[int]int) {
	marks, ticks = map[int][]string{}, map[int]int{}
	lines := strings.Split(text, "\n")
	for y, row := range lines {
		if label, cells, isRow := strings.Cut(row, " |"); isRow {
			for x, glyph := range cells {
				if glyph != ' ' {
					marks[x] = append(marks[x], strings.TrimSpace(label)+string(glyph))
				}
			}
		} else if corner := strings.Index(row, "+-"); corner >= 0 {
			for _, span := range regexp.MustCompile(`\d+`).FindAllStringIndex(lines[y+1], -1) {
				if at := strings.Index(row[span[0]:min(span[1], len(row))], "+"); at >= 0 {
					ticks[must(strconv.Atoi(lines[y+1][span[0]:span[1]]))] = span[0] + at - corner - 1
				}
			}
		}
	}
	return marks, ticks
}

func TestTheTextChartHasEachPeriodOverTheTickOfItsCount(t *testing.T) {
	var text strings.Builder
	must(0, must(FindPeriods(t.Context(), line, 6, 18, nil)).DrawText(&text, figure.Page{}, 80, 24))
	marks, ticks := marksOfText(text.String())
	for pebbles, want := range map[int]string{6: "[1^]", 8: "[4o 2+]", 10: "[1^]", 12: "[5o]", 17: "[6o 3+]", 18: "[6o 2+]"} {
		if column, hasTick := ticks[pebbles]; !hasTick || fmt.Sprint(marks[column]) != want {
			t.Errorf("%d pebbles should have %s:\n%s", pebbles, want, &text)
		}
	}
}

func TestTheTextChartNamesEachPeriodOnce(t *testing.T) {
	c := must(FindPeriods(t.Context(), must(automaton.ParseBoard("ring:4:relay")), 1, 30, nil))
	var text strings.Builder
	must(0, c.DrawText(&text, figure.Page{}, 80, 24))
	if strings.Count(text.String(), " 1 |") != 1 {
		t.Errorf("the chart is\n%s", &text)
	}
}

func TestATextChartFitsItsTerminal(t *testing.T) {
	for board, to := range map[string]int{"line": 5000, "ring:4:relay": 30} {
		var text strings.Builder
		must(0, must(FindPeriods(t.Context(), boardOf(board), 1, to, nil)).DrawText(&text, figure.Page{}, 70, 20))
		rows := strings.Split(text.String(), "\n")
		widest := slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) })
		saysLogarithmic := strings.Contains(text.String(), "logarithmic")
		if len(rows) > 20 || len(rows) < 17 || len(widest) > 70 || len(widest) < 55 || saysLogarithmic != (board != "line") {
			t.Errorf("the chart is\n%s", &text)
		}
	}
}

func TestTheTitleInATerminalIsAsTypedOrRefused(t *testing.T) {
	chart := must(FindPeriods(t.Context(), line, 1, 9, nil))
	var out strings.Builder
	if err := chart.DrawText(&out, figure.Page{Title: "pe\u00adriod\n播种"}, 80, 24); err != nil || !strings.HasPrefix(out.String(), "period\n播种\n") {
		t.Errorf("%v, and the chart is\n%s", err, &out)
	}
	if chart.DrawText(&out, figure.Page{Title: "a\x1b[2J"}, 80, 24) == nil {
		t.Error("an escape reaches the terminal")
	}
}
