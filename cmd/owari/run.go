package main

import (
	"fmt"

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
