package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

// runBudget is about how many numbers run writes when it is not told how many steps.
const runBudget = 1_000_000

type moment struct {
	step    int64
	pattern automaton.Pattern
}

func runCommand() command {
	return command{
		name: "run", arguments: "PATTERN", summary: "print its steps, one under another",
		details:  "By default it goes through the first repeat, or to about a million numbers.",
		examples: []string{"run 3 4 2 1", "run 1000 --from 1e15 --steps 3", "run 9 0 1 @ring:4 --format csv"},
		words:    patternNames(),
		setup: func(c *call) action {
			in := c.patternFlags()
			from, steps := c.stepFlags()
			c.writesTable()
			return func(arguments []string) error {
				start, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				return writeRun(c, start, from.value, steps.value)
			}
		},
	}
}

func writeRun(c *call, start automaton.Pattern, from, steps int64) error {
	orbit, err := start.Orbit(c.ctx, c.progress("sowing"))
	if err != nil {
		return err
	}
	p, err := start.After(c.ctx, from, c.progress("sowing"))
	if err != nil {
		return err
	}
	last := from + steps
	if steps < 0 {
		last = max(from, orbit.Transient) + orbit.Period
	}
	d := newDiagram(c, orbit, moment{from, p}, last)
	layout := table.Layout[moment]{
		Columns: []table.Column[moment]{
			intColumn("step", func(m moment) int64 { return m.step }),
			cupsColumn("pattern", func(m moment) automaton.Pattern { return m.pattern }),
			boardColumn(func(m moment) automaton.Board { return m.pattern.Board() }),
		},
		Prose: d.row,
	}
	step, progress := from, c.progress("run")
	err = writeTable(c, layout, func(yield func(moment) bool) {
		for numbers := 0; yield(moment{step, p}) && step < last; step, p = step+1, p.Step() {
			next := p.Len()
			if !p.Board().IsRing() {
				next = max(next, p.Cup(0))
			}
			if numbers += next; steps < 0 && numbers > runBudget {
				return
			}
			progress(step-from, last-from)
		}
	})
	if err == nil && step < last {
		c.note(fmt.Sprintf("cut after step %d, at about a million numbers; the first repeat is at step %d: choose steps with --from and --steps",
			step, orbit.Transient+orbit.Period))
	}
	return err
}

// A diagram lines the cups up, so that a march shows as a slant. When the slant
// reaches the edge, it begins again at the left.
type diagram struct {
	orbit        automaton.Orbit
	first, left  int64 // the first step, and the step whose rear is in the first column
	gutter       int
	pitch, width int
	clip         bool // rows are cut at the edge, as they are on a terminal
}

func newDiagram(c *call, orbit automaton.Orbit, first moment, last int64) *diagram {
	// Every cup is at its fullest when it is scooped.
	fullest, sower := first.pattern.Fullest(), automaton.NewSower(first.pattern)
	for range min(last-first.step+int64(first.pattern.Len()), runBudget) {
		_ = sower.Advance(context.Background(), 1, nil) // one sowing cannot fail
		fullest = max(fullest, sower.Hand())
	}
	d := &diagram{orbit: orbit, first: first.step, left: first.step}
	d.gutter, d.pitch = len(strconv.FormatInt(last, 10)), len(strconv.Itoa(fullest))+1
	if first.pattern.Board().IsRing() {
		d.pitch++ // for the mark on the rear cup
	}
	d.width, _, d.clip = c.size()
	return d
}

func (d *diagram) row(m moment) string {
	var out strings.Builder
	p, columns := m.pattern, max((d.width-1-d.gutter-1)/d.pitch, 4)
	indent, turn := int(m.step-d.left), 0
	if ring := p.Board().Cups(); ring > 0 {
		indent, turn = 0, int(m.step%int64(ring))
	} else if indent > max(columns-p.Len(), columns/3) {
		fmt.Fprintf(&out, "%*s  (the view moves on %d cups)\n", d.gutter, "", indent)
		d.left, indent = m.step, 0
	}

	begin := out.Len()
	fmt.Fprintf(&out, "%*d %s", d.gutter, m.step, strings.Repeat(fmt.Sprintf("%*s", d.pitch, "."), indent))
	if !d.clip && p.Len() > runBudget { // no one reads that many, and CSV has them all
		return out.String() + " " + p.Abridged(d.width) + "\n"
	}
	for i := range p.Len() {
		if d.clip && indent+p.Len() > columns && out.Len()-begin+d.pitch+len(" ...") >= d.width {
			return out.String() + " ...\n"
		}
		cup := strconv.Itoa(p.Cup((i - turn + p.Len()) % p.Len()))
		if p.Board().IsRing() && i == turn {
			cup = ">" + cup
		}
		fmt.Fprintf(&out, "%*s", d.pitch, cup)
	}

	remark := ""
	switch entry := max(d.orbit.Transient, d.first); m.step {
	case d.orbit.Transient:
		remark = "   the cycle begins"
	case entry + d.orbit.Period:
		remark = fmt.Sprintf("   as step %d: period %d", entry, d.orbit.Period)
	}
	if !d.clip || out.Len()-begin+len(remark) < d.width {
		out.WriteString(remark)
	}
	return out.String() + "\n"
}
