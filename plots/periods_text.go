package plots

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// DrawText draws the chart in ASCII, in about that many columns and rows. Of the page it takes only the words.
func (c PeriodChart) DrawText(w io.Writer, page figure.Page, columns, rows int) error {
	if err := c.check(); err != nil {
		return err
	}
	title := look.Plain(c.textTitle(page))
	if strings.ContainsFunc(title, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		return fmt.Errorf("the title %q has a control character, which a terminal cannot show: type a --title without it", title)
	}
	g := c.newTextGrid(columns, rows)
	cells := make([][]byte, g.rows)
	for y := range cells {
		cells[y] = bytes.Repeat([]byte{' '}, g.columns)
	}
	markCells := c.markPeriods
	switch {
	case c.patterns != nil:
		markCells = c.markPatterns
	case c.Board.Motion() == automaton.TypedPasses:
		markCells = c.markSpeeds
	}
	legend := markCells(g, cells)
	if page.NoLegend {
		legend = ""
	}
	if g.logarithmic {
		legend = strings.TrimSpace(legend + "   (the scale is logarithmic)")
	}

	out := bufio.NewWriter(w)
	if !page.Bare {
		out.WriteString(title + "\n")
	}
	for y, row := range slices.Backward(cells) {
		fmt.Fprintf(out, "%*s |%s\n", g.margin-len(" |"), g.labelOf(y), bytes.TrimRight(row, " "))
	}
	out.WriteString(g.axis())
	if legend != "" {
		out.WriteString(legend + "\n")
	}
	if c.unknown > 0 {
		out.WriteString(c.doubt() + "\n")
	}
	return out.Flush()
}

// textTitle also names the axes, which have no room for labels.
func (c PeriodChart) textTitle(page figure.Page) string {
	axes := cmp.Or(figure.LabelOr(page.YLabel, ""), "Period") + " against " + cmp.Or(figure.LabelOr(page.XLabel, ""), c.across().String())
	switch {
	case page.Title != "":
		return page.Title
	case c.patterns != nil:
		return axes + " for " + c.subject(c.patterns.name)
	}
	return axes + " on " + c.Board.Describe()
}

// markPeriods puts a glyph in the cell of each point, and returns the legend.
func (c PeriodChart) markPeriods(g textGrid, cells [][]byte) (legend string) {
	glyphs := []byte{shorterPeriod: '+', longestPeriod: 'o', marchingGroup: '^'}
	for kind, glyph := range glyphs {
		for i, p := range c.Points {
			if c.kindOf(i) == periodKind(kind) {
				cells[g.rowOf(p.Period)][g.columnOf(p.Pebbles)] = glyph
			}
		}
	}
	switch {
	case len(c.Points) == 0:
		return nothingToMark
	case c.Board.HasLaw():
		return "o longest period   + shorter periods   ^ marching group"
	}
	return "o longest period   + shorter periods"
}

// markSpeeds is markPeriods for a typed rule. Where two classes of speed meet in a cell, the later goes in the cell before.
func (c PeriodChart) markSpeeds(g textGrid, cells [][]byte) (legend string) {
	for _, p := range c.Points {
		row, column, glyph := cells[g.rowOf(p.Period)], g.columnOf(p.Pebbles), speedClasses[p.speedClass()].glyph
		if row[column] != ' ' && row[column] != glyph && column > 0 {
			column--
		}
		row[column] = glyph
	}
	var entries []string
	for _, class := range c.speedClassesShown() {
		entries = append(entries, fmt.Sprintf("%c %s", class.glyph, class.label))
	}
	for _, pebbles := range c.withoutGroup {
		cells[0][g.columnOf(pebbles)] = 'x'
	}
	if len(c.withoutGroup) > 0 {
		entries = append(entries, "x all starts split")
	}
	return textLegend(entries)
}

// textLegend is empty for a glyph that has no other to be told from.
func textLegend(entries []string) string {
	if len(entries) == 1 {
		return ""
	}
	return strings.Join(entries, "   ")
}

// A textGrid is the cells of a chart in a terminal. Row 0 is the lowest.
type textGrid struct {
	from, to, highest     int
	margin, columns, rows int
	logarithmic           bool
}

func (c PeriodChart) newTextGrid(columns, rows int) textGrid {
	const otherRows, mostPerCount = 6, 4
	g := textGrid{from: c.From, to: c.To, highest: c.highest(), logarithmic: c.isLogarithmic() && c.highest() > 1}
	g.margin = len(strconv.Itoa(g.highest)) + len(" |")
	g.rows = min(max(rows-otherRows, 5), g.highest)
	g.columns = max(columns-g.margin-1, 10)
	if perCount := g.columns / g.counts(); perCount > 0 {
		g.columns = g.counts() * min(perCount, mostPerCount)
	}
	return g
}

func (g textGrid) counts() int { return g.to - g.from + 1 }

// columnOf returns the middle of the columns that belong to a count.
func (g textGrid) columnOf(pebbles int) int {
	return int((float64(pebbles-g.from) + 0.5) * float64(g.columns) / float64(g.counts()))
}

func (g textGrid) rowOf(period int) int {
	if g.logarithmic {
		return int(math.Round(math.Log(float64(period)) / math.Log(float64(g.highest)) * float64(g.rows-1)))
	}
	return rescale(period-1, g.highest-1, g.rows-1)
}

func (g textGrid) periodOf(row int) int {
	if row == g.rows-1 {
		return g.highest
	}
	if g.logarithmic {
		return int(math.Round(math.Pow(float64(g.highest), float64(row)/float64(g.rows-1))))
	}
	return 1 + rescale(row, g.rows-1, g.highest-1)
}

// labelOf returns the period of a row. It is empty if no period falls in the row, as happens low on a logarithmic scale.
func (g textGrid) labelOf(row int) string {
	period := g.periodOf(row)
	if g.rowOf(period) != row {
		return ""
	}
	return strconv.Itoa(period)
}

// rescale maps n from 0..from to the nearest of 0..to.
func rescale(n, from, to int) int {
	return int(math.Round(float64(n) * float64(to) / float64(max(from, 1))))
}

// axis returns the rule under the cells, and the labels of its ticks.
func (g textGrid) axis() string {
	rule := bytes.Repeat([]byte{'-'}, g.columns)
	labels := ""
	mostTicks := max(g.columns/(len(words.Grouped(int64(g.to)))+2), 1)
	for _, tick := range figure.WholeTicks("")(float64(g.from), float64(g.to), mostTicks) {
		x := g.columnOf(int(tick.Value))
		rule[x] = '+'
		end := g.margin + min(x+1+len(tick.Label)/2, g.columns+1)
		labels += fmt.Sprintf("%*s", max(end-len(labels), len(tick.Label)+1), tick.Label)
	}
	return fmt.Sprintf("%*s%s\n%s\n", g.margin, "+", rule, labels)
}
