package render

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// drawPanels draws the necklace, the cycles and the chart, as many as there is room for.
func (m *lab) drawPanels(c ui.Canvas, g automaton.Group) {
	necklace, rest := c.SplitLeft(max(c.W*2/5, min(c.W, 32)))
	drawNecklace(necklace.Panel(fmt.Sprintf("order %d, %s", g.Order(), ui.Count(g.Filled(), "extra"))), g, m.hidden)
	if m.hidden {
		rest.Panel("quiz").Paragraph(0, ui.Plain, quizText)
		return
	}
	cycles, chart := rest.SplitLeft(max(rest.W*2/5, min(rest.W, 25)))
	m.drawCycles(cycles.Panel("cycles of "+ui.Count(g.Pebbles(), "pebble")), g)
	if chart.W >= 16 {
		drawLawChart(chart.Panel("period by pebbles"), m.track().now().Board(), g)
	}
}

// drawNecklace strings the slots on a loop, with a brace over the unit that they repeat.
func drawNecklace(c ui.Canvas, g automaton.Group, hidden bool) {
	pitch := 2
	if 2*g.Slots()+3 > c.W {
		pitch = 1
	}
	shown := min(g.Slots(), c.W-4)
	width := (shown-1)*pitch + 5
	c.Sub(0, 1, width, 2).Box(ui.Faint, ui.Round)
	c.Text(width/2, 2, ui.Faint, "→")
	for i := range shown {
		switch x := 2 + i*pitch; {
		case i == shown-1 && shown < g.Slots():
			c.Text(x, 1, ui.Plain, "…")
		case g.HasExtra(i):
			c.Text(x, 1, ui.Extra, "◆")
		default:
			c.Text(x, 1, ui.Plain, "◇")
		}
	}
	if hidden {
		c.Paragraph(3, ui.Plain, "A sowing turns the necklace by one place.")
		return
	}

	period, brace := g.Period(), "╷"
	if inside := (min(period, shown)-1)*pitch - 1; inside >= 0 {
		brace = "┌" + strings.Repeat("─", inside) + "┐"
	}
	c.Text(2, 0, ui.Good, brace+" unit")
	why := fmt.Sprintf("A sowing turns it one place. Its unit of %d repeats %d times.", period, g.Slots()/period)
	if period == g.Slots() {
		why = "A sowing turns it one place, and only a full turn fits."
	}
	c.Text(0, 3, ui.Good, fmt.Sprintf("period %d", period))
	y := c.Paragraph(4, ui.Plain, why)
	c.Text(0, y, ui.Strong, "cycle "+g.Name().Pattern().Abridged(c.W-len("cycle ")))
}

// drawCycles lists every cycle if they fit, and else how many each period has.
func (m *lab) drawCycles(c ui.Canvas, g automaton.Group) {
	const indent = 8
	total := new(big.Int)
	for _, f := range m.families {
		total.Add(total, f.Cycles)
	}
	type row struct {
		period  int
		text    string
		present bool
	}
	var rows []row
	at := 0
	board := m.track().now().Board()
	name := g.Name().Pattern()
	for _, f := range m.families {
		cycles, err := automaton.CyclesOfPeriod(board, f.Pebbles, f.Period)
		if err != nil || total.Cmp(big.NewInt(int64(c.H))) >= 0 {
			rows = append(rows, row{f.Period, howMany(f.Cycles), f.Period == g.Period()})
			continue
		}
		for cycle := range cycles {
			rows = append(rows, row{f.Period, cycle.Pattern().Abridged(c.W - indent), cycle.Pattern().Equal(name)})
		}
	}
	for i, r := range rows {
		if r.present {
			at = i
		}
	}
	heading, body := c.SplitTop(1)
	heading.Text(0, 0, ui.Faint, "period  "+howMany(total))
	list := picker{count: len(rows), at: at, row: func(i, _ int) string {
		return fmt.Sprintf("%-*d%s", indent-2, rows[i].period, rows[i].text)
	}}
	list.draw(body)
}

// howMany counts cycles, however many there are.
func howMany(cycles *big.Int) string {
	if cycles.Cmp(big.NewInt(1e7)) < 0 {
		return ui.Count(cycles.Int64(), "cycle")
	}
	return strings.Replace(new(big.Float).SetInt(cycles).Text('e', 1), "e+", "e", 1) + " cycles"
}

// drawLawChart plots the periods of the pebble counts round that of g, a column for each.
func drawLawChart(c ui.Canvas, board automaton.Board, g automaton.Group) {
	columns := c.W - ui.Digits(g.Slots()+1) - 1
	first := max(g.Pebbles()-columns*2/3, 1)
	periods, longest := make([][]int, columns), 1
	for x := range periods {
		allowed, err := automaton.Periods(board, first+x)
		if err != nil {
			c.Paragraph(0, ui.Bad, ui.Sentence(err))
			return
		}
		periods[x] = allowed
		longest = max(longest, slices.Max(allowed))
	}
	left, rows := c.W-columns, c.H-1
	rowOf := func(period int) int {
		if longest <= rows {
			return rows - period
		}
		return rows - 1 - ((period-1)*(rows-1)+(longest-1)/2)/(longest-1)
	}
	c.Sub(left-1, 0, 1, rows).Fill(ui.Faint, "│")
	for _, period := range []int{1, longest, g.Period()} {
		c.Text(0, rowOf(period), ui.Faint, fmt.Sprintf("%*d", left-1, period))
	}
	for x, all := range periods {
		for _, period := range all {
			if period == 1 {
				c.Text(left+x, rowOf(period), ui.Pebble, "▲")
			} else {
				c.Text(left+x, rowOf(period), ui.Plain, "•")
			}
		}
	}
	here := left + g.Pebbles() - first
	label := strconv.Itoa(g.Pebbles())
	c.Text(here, rowOf(g.Period()), ui.Chosen, "×")
	if last := strconv.Itoa(first + columns - 1); here+len(label) < c.W-len(last) {
		c.Text(c.W-len(last), rows, ui.Faint, last)
	}
	if here-left > ui.Digits(first)+len(label)/2 {
		c.Text(left, rows, ui.Faint, strconv.Itoa(first))
	}
	c.Text(here-len(label)/2, rows, ui.Strong, label)
}
