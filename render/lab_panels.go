package render

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A labRoom is the room for the parts of the lab. In a quiz, the question takes that of the cycles and the chart.
type labRoom struct{ cups, necklace, cycles, chart, question ui.Canvas }

const questionRows = 4

func labRoomIn(c ui.Canvas, quiz bool) (r labRoom) {
	switch {
	case c.IsNarrow():
		return stackedLabRoomIn(c, quiz)
	case c.HasShapes():
		return pageLabRoomIn(c, quiz)
	}
	cups, panels := splitStage(c)
	r.cups = cups
	r.necklace, r.question = panels.SplitLeft(max(c.W*2/5, min(c.W, 32)))
	r.cycles, r.chart = r.question.SplitLeft(max(r.question.W*2/5, min(r.question.W, 25)))
	return r
}

// pageLabRoomIn has two rows of two, so that the chart is large enough for a finger.
func pageLabRoomIn(c ui.Canvas, quiz bool) (r labRoom) {
	upper, lower := c.SplitTop(c.H * 11 / 20)
	if quiz {
		upper, lower = c.SplitTop(c.H - questionRows)
	}
	left := c.W - max(c.W/3, 32)
	r.cups, r.necklace = upper.SplitLeft(left)
	r.chart, r.cycles = lower.SplitLeft(left)
	r.question = lower
	return r
}

// stackedLabRoomIn leaves out the list of cycles, and on a low screen the chart.
func stackedLabRoomIn(c ui.Canvas, quiz bool) (r labRoom) {
	const necklaceRows, leastForChart = 7, 6
	leastForCups := 10
	if c.HasShapes() { // whose pebbles need no whole rows
		leastForCups = 7
	}
	chartRows := min(c.H-necklaceRows-leastForCups, c.H/3)
	switch {
	case quiz:
		chartRows = questionRows
	case chartRows < leastForChart:
		chartRows = 0
	}
	upper, chart := c.SplitTop(c.H - chartRows)
	r.cups, r.necklace = upper.SplitTop(upper.H - min(necklaceRows, upper.H/2))
	r.chart, r.question = chart, chart
	return r
}

// drawPanels draws the necklace, the cycles and the chart, as many as there is room for.
func (m *lab) drawPanels(room labRoom, g automaton.Group) {
	necklace := room.necklace.Panel(fmt.Sprintf("order %d, %s", g.Order(), words.Count(g.Filled(), "extra")))
	if necklace.HasShapes() {
		m.paintNecklace(necklace, g)
	} else {
		m.drawNecklace(necklace, g)
	}
	if m.hidden {
		room.question.Panel("quiz").Sentence(ui.Plain, m.run().question())
		return
	}
	if room.cycles.H > 0 {
		m.drawCycles(room.cycles, g)
	}
	switch chart := room.chart; {
	case chart.W < 16 || chart.H == 0:
	case chart.HasShapes():
		m.paintLawChart(chart.Panel(m.chartTitle()), g)
	default:
		m.drawLawChart(chart.Panel(m.chartTitle()), g)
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
	_, below := c.SplitTop(3)
	if m.hidden {
		below.Sentence(ui.Plain, howItTurns)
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
	explainPeriod(below, g)
}

const howItTurns = "A sowing turns the necklace by one place."

func explainPeriod(c ui.Canvas, g automaton.Group) {
	period := g.Period()
	why := fmt.Sprintf("A sowing turns it one place. Its unit of %d repeats %d times.", period, g.Slots()/period)
	if period == g.Slots() {
		why = "A sowing turns it one place, and only a full turn fits."
	}
	c.Prose(
		ui.Paragraph{Style: ui.Good, Text: fmt.Sprint("period ", period)},
		ui.Paragraph{Text: why},
		ui.Paragraph{Style: ui.Strong, Text: "cycle " + g.Name().Pattern().Abridged(c.W-len("cycle "))})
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
	board := m.run().now().Board()
	name := g.Name().Pattern()
	for _, f := range m.families {
		cycles, err := automaton.CyclesOfPeriod(board, f.Pebbles, f.Period)
		if err != nil || !listed {
			if m.isKnown(f.Pebbles, f.Period) {
				rows = append(rows, row{f.Period, 0, howMany(f.Cycles), f.Period == g.Period()})
			}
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
	list := ui.List{
		Count: len(rows), At: at, Pitches: []int{indent - 2},
		Row: func(i, _ int) []string {
			period := strconv.Itoa(rows[i].period)
			if m.settings.Quiz && listed && !rows[i].present { // each cycle is a question of its own
				period = "?"
			}
			return []string{m.loop.Either("", "period ") + period, rows[i].text}
		},
		Pick: func(i int) { m.openCycle(g.Pebbles(), rows[i].period, rows[i].place) },
	}
	if c.HasShapes() { // whose rows name their columns
		c.List(list)
		return
	}
	heading, body := c.SplitTop(1)
	heading.Text(0, 0, ui.Faint, "period")
	if listed {
		heading.Text(indent, 0, ui.Faint, "cycle")
	} else {
		heading.Text(indent, 0, ui.Faint, "how many")
	}
	body.List(list)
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
