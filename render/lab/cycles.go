package lab

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// drawCycles lists every cycle if they fit, and else how many each period has.
func (m *View) drawCycles(c ui.Canvas) {
	const indent = 8
	g, isGroup := m.run().Now().Group()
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
	at := -1
	board := m.run().Now().Board()
	for _, f := range m.families {
		cycles, err := automaton.CyclesOfPeriod(board, f.Pebbles, f.Period)
		if err != nil || !listed {
			if m.isKnown(f.Pebbles, f.Period) {
				rows = append(rows, row{f.Period, 0, howMany(f.Cycles), f.Period == m.period() && !m.timeline.IsHidden})
			}
			continue
		}
		for place, cycle := range slices.Collect(cycles) {
			rows = append(rows, row{f.Period, place, nameOrExtras(cycle, c.W-indent), isGroup && cycle == g.Name()})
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
			if listed && (m.timeline.IsHidden || m.timeline.IsQuiz && !rows[i].present) { // each cycle is a question of its own
				period = "?"
			}
			return []string{m.timeline.Loop.Either("", "period ") + period, rows[i].text}
		},
		Pick: func(i int) { m.openCycle(m.run().Now().Pebbles(), rows[i].period, rows[i].place) },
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
