package render

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// drawPanels draws the necklace, the cycles and the chart, as many as there is room for.
func (m *lab) drawPanels(c ui.Canvas, g automaton.Group) {
	necklace, rest := c.SplitLeft(max(c.W*2/5, min(c.W, 32)))
	m.drawNecklace(necklace.Panel(fmt.Sprintf("order %d, %s", g.Order(), words.Count(g.Filled(), "extra"))), g)
	if m.hidden {
		rest.Panel("quiz").Paragraph(0, ui.Plain, m.track().question())
		return
	}
	cycles, chart := rest.SplitLeft(max(rest.W*2/5, min(rest.W, 25)))
	m.drawCycles(cycles, g)
	if chart.W >= 16 {
		drawLawChart(chart.Panel("period by pebbles"), m.track().now().Board(), g)
	}
}

// drawNecklace strings the slots on a loop, with a brace over the unit that they repeat.
func (m *lab) drawNecklace(c ui.Canvas, g automaton.Group) {
	pitch := 2
	if 2*g.Slots()+3 > c.W {
		pitch = 1
	}
	shown := min(g.Slots(), c.W-4)
	width := (shown-1)*pitch + 5
	c.Sub(0, 1, width, 2).Box(ui.Faint, ui.Round)
	c.Text(width/2, 2, ui.Faint, "→")
	for i := range shown {
		bead := c.Sub(2+i*pitch, 1, 1, 1)
		switch {
		case i == shown-1 && shown < g.Slots():
			bead.Text(0, 0, ui.Plain, "…")
			continue
		case g.HasExtra(i):
			bead.Text(0, 0, ui.Extra, "◆")
		default:
			bead.Text(0, 0, ui.Plain, "◇")
		}
		bead.OnClick(func(ui.Click) { m.clickSlot(i) })
	}
	if m.hidden {
		c.Paragraph(3, ui.Plain, "A sowing turns the necklace by one place.")
		return
	}

	period, brace := g.Period(), "╷"
	if inside := (min(period, shown)-1)*pitch - 1; inside >= 0 {
		brace = "┌" + strings.Repeat("─", inside) + "┐"
	}
	if label := brace + " unit"; 2+ui.Width(label) <= c.W {
		brace = label
	}
	c.Text(2, 0, ui.Good, brace)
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
	c = c.Panel(howMany(total) + " in all")
	listed := total.Cmp(big.NewInt(int64(c.H))) < 0
	type row struct {
		period  int
		place   int // among the cycles of that period
		text    string
		present bool
	}
	var rows []row
	at := 0
	board := m.track().now().Board()
	name := g.Name().Pattern()
	for _, f := range m.families {
		cycles, err := automaton.CyclesOfPeriod(board, f.Pebbles, f.Period)
		if err != nil || !listed {
			rows = append(rows, row{f.Period, 0, howMany(f.Cycles), f.Period == g.Period()})
			continue
		}
		for place, cycle := range slices.Collect(cycles) {
			rows = append(rows, row{f.Period, place, nameOrExtras(cycle, c.W-indent), cycle.Pattern().Equal(name)})
		}
	}
	for i, r := range rows {
		if r.present {
			at = i
		}
	}
	heading, body := c.SplitTop(1)
	heading.Text(0, 0, ui.Faint, "period")
	if listed {
		heading.Text(indent, 0, ui.Faint, "cycle")
	} else {
		heading.Text(indent, 0, ui.Faint, "how many")
	}
	pick := func(i int) { m.openCycle(rows[i].period, rows[i].place) }
	list := picker{count: len(rows), at: at, pick: pick, row: func(i, _ int) string {
		return fmt.Sprintf("%-*d%s", indent-2, rows[i].period, rows[i].text)
	}}
	list.draw(body)
}

// nameOrExtras tells a cycle from the others of its count: by its cups if they fit whole.
func nameOrExtras(cycle automaton.Group, width int) string {
	cupsFit := cycle.Slots()*(ui.Digits(cycle.Order()+1)+1) <= width+1
	if cupsFit || cycle.Slots() > width { // with so many slots, a list is of one cycle alone
		return cycle.Pattern().Abridged(width)
	}
	return strings.NewReplacer("1", "◆", "0", "◇").Replace(cycle.Word())
}

// howMany counts cycles, however many there are.
func howMany(cycles *big.Int) string {
	if cycles.Cmp(big.NewInt(1e7)) < 0 {
		return words.Count(cycles.Int64(), "cycle")
	}
	return strings.Replace(new(big.Float).SetInt(cycles).Text('e', 1), "e+", "e", 1) + " cycles"
}
