package render

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// A lawChart is the periods of some neighbouring pebble counts.
type lawChart struct {
	first   int     // count
	periods [][]int // of each count
	rows    []int   // the period of each row, from the lowest
}

// newLawChart grows outwards from a count, for as long as each period can have a row of its own.
func newLawChart(board automaton.Board, pebbles, columns, rows int) (lawChart, error) {
	own, err := automaton.Periods(board, pebbles)
	chart := lawChart{first: pebbles, periods: [][]int{own}, rows: own}
	for grew := err == nil; grew; {
		grew = false
		for _, n := range []int{chart.first - 1, chart.first + len(chart.periods)} {
			periods, err := automaton.Periods(board, n)
			all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(chart.rows, periods))))
			if err != nil || len(all) > rows || len(chart.periods) == columns {
				continue
			}
			chart.periods = slices.Insert(chart.periods, max(n-chart.first, 0), periods)
			chart.first = min(chart.first, n)
			chart.rows = all
			grew = true
		}
	}
	return chart, err
}

// drawLawChart plots the periods of the pebble counts round that of g.
func (m *lab) drawLawChart(c ui.Canvas, g automaton.Group) {
	left, height := ui.Digits(g.Slots()+1)+1, c.H-1
	chart, err := newLawChart(m.run().now().Board(), g.Pebbles(), c.W-left, height)
	if err != nil {
		c.Sentence(ui.Bad, ui.Sentence(err))
		return
	}
	// A count with more periods than rows shows those round the present one.
	lowest := max(min(slices.Index(chart.rows, g.Period())-height/2, len(chart.rows)-height), 0)
	pitch := min((c.W-left)/len(chart.periods), 3)
	plot := c.Sub(0, 0, c.W, height)
	plot.Sub(left-1, 0, 1, height).Fill(ui.Faint, "│")
	for row, period := range chart.rows[lowest:] {
		y := height - 1 - row
		plot.Text(0, y, ui.Faint, fmt.Sprintf("%*d", left-1, period))
		for i, periods := range chart.periods {
			switch x := left + i*pitch; {
			case !slices.Contains(periods, period), !m.isKnown(chart.first+i, period):
			case chart.first+i == g.Pebbles() && period == g.Period():
				plot.Text(x, y, ui.Chosen, "×")
			case period == 1:
				plot.Text(x, y, ui.Pebble, "▲")
			default:
				plot.Text(x, y, ui.Plain, "•")
			}
		}
	}
	chart.drawCounts(c.Sub(left, height, c.W-left, 1), pitch, g.Pebbles())
}

// drawCounts names the present count, and the first and the last where there is room.
func (chart lawChart) drawCounts(c ui.Canvas, pitch, present int) {
	last := chart.first + len(chart.periods) - 1
	here := min((present-chart.first)*pitch, c.W-ui.Digits(present))
	c.Text(here, 0, ui.Strong, strconv.Itoa(present))
	if here > ui.Digits(chart.first) {
		c.Text(0, 0, ui.Faint, strconv.Itoa(chart.first))
	}
	if end := min((last-chart.first)*pitch, c.W-ui.Digits(last)); end > here+ui.Digits(present) {
		c.Text(end, 0, ui.Faint, strconv.Itoa(last))
	}
}
