package plots

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
)

// PeriodsText draws the chart of [Periods] in ASCII, in about that many columns and rows.
func PeriodsText(ctx context.Context, w io.Writer, b automaton.Board, from, to, columns, rows int) error {
	points, highest, err := periodPoints(ctx, b, from, to)
	if err != nil {
		return err
	}
	const glyphs, otherRows = "+o^", 6
	margin, counts := len(strconv.Itoa(highest))+2, to-from+1
	columns, rows = max(columns-margin-1, 10), min(max(rows-otherRows, 5), highest)
	columns = min(columns, counts*min(max(columns/counts, 1), 4))
	columnOf := func(n int) int { return int((2*int64(n-from) + 1) * int64(columns) / int64(2*counts)) }
	rowOf := func(period int) int { return ((period-1)*(rows-1) + (highest-1)/2) / max(highest-1, 1) }

	grid := make([][]byte, rows)
	for y := range grid {
		grid[y] = []byte(strings.Repeat(" ", columns))
	}
	slices.SortStableFunc(points, func(a, b periodPoint) int { return int(a.kind) - int(b.kind) })
	for _, p := range points {
		grid[rowOf(p.period)][columnOf(p.pebbles)] = glyphs[p.kind]
	}

	var out strings.Builder
	fmt.Fprintf(&out, "Period against pebbles on %s\n", b.Describe())
	for y, row := range slices.Backward(grid) {
		period := 1 + (y*(highest-1)+(rows-1)/2)/max(rows-1, 1)
		fmt.Fprintf(&out, "%*d |%s\n", margin-2, period, strings.TrimRight(string(row), " "))
	}
	rule, labels := []byte(strings.Repeat("-", columns)), ""
	for _, tick := range wholeTicks(max(columns/(len(grouped(int64(to)))+2), 1), "").Ticks(float64(from), float64(to)) {
		x := columnOf(int(tick.Value))
		rule[x] = '+'
		labels += fmt.Sprintf("%*s", max(margin+min(x+1+len(tick.Label)/2, columns+1)-len(labels), len(tick.Label)+1), tick.Label)
	}
	fmt.Fprintf(&out, "%*s%s\n%s\n", margin, "+", rule, labels)
	fmt.Fprintf(&out, "o longest period   + shorter periods   ^ marching group\n")
	_, err = io.WriteString(w, out.String())
	return err
}
